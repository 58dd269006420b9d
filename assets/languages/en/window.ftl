window-meteors-lab = Meteors lab
    .help = A game whose collisions are found by sweep and prune.
window-search-lab = A* search lab
    .help = A* and its relatives, one expansion at a time.
window-your-code = Your code
    .help = Write the sweep, A* or the repath yourself, in Python, and step through it.
window-chase-lab = Chase lab
    .help = A monster that follows A* paths, and can get stuck between two nodes.
window-lessons = Lessons
    .help = Seven lectures of live slides, and practice questions.
window-presets = Presets
    .help = Ready-made scenes for this lab.
window-choose-a-lesson = Choose a lesson
    .help = Go to another lesson, or back to the list.
window-menu = Menu
    .help = Open, save, export, links and more.
window-restart = Restart
    .help = Go back to the first frame, with the controls as they are.
window-present = Present
    .help = Fill the screen, with large text and no controls.
window-switch-theme = Switch theme
    .help = Change between dark and light.
window-list-the-keys = List the keys
    .help = Show what every key does.
window-start-lesson-1 = Start lesson 1
    .help = Slides that explain this screen from the beginning.
window-all-controls = All controls
    .help = Show every setting, both timelines, the pseudocode and the plots.
window-spotlight = Spotlight
    .help = Darken all but what the pointer is on.
window-blank = Blank
    .help = Turn the screen black, until the next key.
window-zoom-in = Zoom in
    .help = Magnify the stage, or a page that has none.
window-zoom-out = Zoom out
    .help = Show more again.
window-leave = Leave
    .help = Stop presenting.
window-qr-code = QR code
    .help = Show a link to this moment, for the room to scan.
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
window-by-hand = Work it through by hand
window-link = Share a link…
window-add-slide = Add this moment as a slide…
window-larger = Larger text
window-smaller = Smaller text
window-motion-off = Turn motion off
window-motion-on = Turn motion on
window-own-code = Write your own code

## The opening screen

window-new-here = New here?
window-invitation = Every frame, this game must find out what touches what. Pause it, and step through the very code that does so.
window-first-lesson = Lesson 1: { $title }

## Presenting

window-code-too-long = The link is too long for a QR code of this size.

## Messages

window-slide-form-is-open = first add the new slide, or cancel it
window-link-not-copied = The link could not be copied.
window-link-copied = The link is on the clipboard.
window-pasted-title = Pasted
window-what-was-pasted = what was pasted
window-queries-too-soon = open these queries again once their map is on show
window-frames-renumbered = This was saved at frame { $frame }. It counts from 0 here, without the frames before.
window-no-scene = open a lab or a slide first
