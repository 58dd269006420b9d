## The list that ? opens. It has two columns, so a meaning has room for about 35 letters

key-list-title = Keys
key-play = play or pause
key-play-steps = play the steps slowly
key-step = one step forward or back
key-presented-step = one step, in a presented lesson
key-turn = next or previous event, or slide
key-phase = one phase forward or back
key-sort = show or hide the steps of the sort
key-frame = one frame forward or back
    .keys = ]  [   or   .  ,
key-mark = next mark on the timeline, or the latest one
key-ends = last or first step of this frame
key-steer = steer, after a click on the picture
    .keys = arrows, WASD
key-tabs = change tab
key-run = run your code; with Shift, check it
key-restart = restart, or back to the slide
key-undo = undo or redo an edit
key-close-up = close-up of a monster's edge
key-enlarge = enlarge or shrink the plot
key-theme = dark or light theme
key-present = start or stop presenting
    .keys = F5 or P, Esc
key-blank = black screen, in a presentation
    .keys = B or .
key-spotlight = spotlight, in a presentation
key-qr-code = QR code, in a presentation
key-controls = all controls, or the simple view
key-notes = speaker notes
key-add-slide = add this moment as a slide
key-files = open or save
key-export = export a picture or a table
key-links = share a link, or open one
key-zoom = zoom the picture
    .keys = plus, minus, 0
key-text-size = larger or smaller text
    .keys = Ctrl + plus, minus
key-pan = move a zoomed picture
key-focus = go to a control, and use it

## Keys whose signs would be misread, as in Ctrl + +

key-plus = plus
key-minus = minus
key-list-more = More keys
