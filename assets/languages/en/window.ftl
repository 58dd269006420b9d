window-meteors-lab = Meteors lab
    .help = A game that finds its collisions with sweep and prune.
window-search-lab = A* search lab
    .help = Step through A* and other searches.
window-your-code = Your code
    .help = Write the sweep, A* or the repath yourself, in Python, and step through it.
window-chase-lab = Chase lab
    .help = A monster that follows A* paths, and can get stuck between two nodes.
window-lessons = Lessons
    .help = Slides that explain each algorithm, and practice questions.
window-presets = Presets
    .help = Ready-made scenes for this lab.
window-choose-a-lesson = Choose a lesson
    .help = Go to another lesson, or back to the list.
window-menu = Menu
    .help = Open, save, export, links and more.
window-restart = Restart
    .help = Go back to the first frame. The controls keep their values.
window-present = Present
    .help = Fill the screen, with large text and no controls.
window-switch-theme = Switch theme
    .help = Change between dark and light.
window-list-the-keys = List the keys
    .help = Show what every key does.
window-start-lesson-1 = New here? Start a lesson
    .help = Slides that explain this screen from the beginning.
window-all-controls = All controls
    .help = Show every setting, both timelines, the pseudocode and the plots.
window-spotlight = Spotlight
    .help = Darken everything except the area around the pointer.
window-blank = Blank
    .help = Turn the screen black, until the next key.
window-zoom-in = Zoom in
    .help = Magnify the picture.
window-zoom-out = Zoom out
    .help = Show more again.
window-leave = Leave
    .help = Stop presenting.
window-qr-code = QR code
    .help = Show a link to this moment, for students to scan.
window-tabs = Tabs
    .help = Go to a lab, or to the lessons.

## The top bar

window-light = Light
window-dark = Dark
window-choose = Choose
window-scenes = Scenes
window-all-lessons = All lessons, and practice

## The menu

window-open = Open…
window-save = Save…
window-export = Export…
window-handout = Make a handout…
window-worksheet = Make a worksheet…
window-by-hand = Do the steps yourself
window-link = Share a link…
window-add-slide = Add this moment as a slide…
window-larger = Larger text
window-smaller = Smaller text
window-motion-off = Turn motion off
window-motion-on = Turn motion on

## The opening screen


## Presenting

window-code-too-long = The link is too long for a QR code of this size.

## Messages

window-slide-form-is-open = First add the new slide, or cancel it.
window-link-not-copied = The link could not be copied.
window-link-copied = The link was copied.
window-pasted-title = Pasted
window-what-was-pasted = what was pasted
window-queries-too-soon = Open the map first, and then open these queries again.
window-frames-renumbered = This was saved at frame { $frame }. The earlier frames are not included, so it starts at frame 0.
window-no-scene = Open a lab or a slide first.
window-simple-view = Simple view
    .help = Show only this scene's main controls, and one plot.
window-no-korean-fonts = The Korean fonts could not be fetched. Sweepstar is in English until they can.
window-read-the-lesson = Open the lesson on this scene
    .help = Go to the slides that explain this scene.
