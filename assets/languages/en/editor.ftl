editor-finish-editing = Finish editing
    .help = Close the editor, and show the lesson.
editor-save-the-lesson = Save the lesson
    .help = Write your lesson to a file.
editor-handout = Handout…
    .help = Save the whole lesson as a PDF file.
editor-undo = Undo
    .help = Undo the last change to the lesson.
editor-redo = Redo
    .help = Make the change again.
editor-panels = Panels
    .help = Choose which parts of the lab this slide shows.
editor-stage = Stage
    .help = The picture of the scene.
editor-pseudocode = Pseudocode
    .help = The algorithm's lines, with the current line highlighted.
editor-counters = Counters
    .help = The counts so far.
editor-plot-panel = Plot panel
    .help = The plot or table under the counters. Press Controls to choose it.
editor-narration = Each step's sentence
    .help = The lab's own sentence, above the slide's words.
editor-control-panel = Control panel
    .help = The sliders and switches, for use during the lecture.
editor-timelines = Timelines
    .help = The buttons and timelines that move through time.
editor-point-at = Point at
    .help = Draw a ring around something on the slide.
editor-insert-a-number = Insert a number
    .help = Insert a number from the scene at the cursor. It changes when the scene changes.
editor-add-a-slide = Add a slide
    .help = Put a new slide after this one.
editor-duplicate-the-slide = Duplicate the slide
    .help = Put a copy of this slide after it.
editor-delete-the-slide = Delete the slide
    .help = Remove this slide. Undo brings it back.
editor-move-the-slide-up = Move the slide up
    .help = Change places with its neighbour. A thumbnail can be dragged too.
editor-move-the-slide-down = Move the slide down
    .help = Change places with its neighbour. A thumbnail can be dragged too.
editor-title = Title
    .help = Click to type. On a question slide, the title shows after the answer.
editor-words = Words
    .help = Click to type. While you type, a number from the scene shows as its name in braces.
editor-moment = Moment
    .help = Choose when the slide opens, and how far it plays.
editor-question = Question
    .help = Ask the students a built-in question, or your own.
editor-speaker-notes = Speaker notes
    .help = What to remember when you present this page.
editor-notes-for-the-speaker = Notes for the speaker
    .help = Click to type. They show with N, and in a handout with notes.
editor-open-the-slide-here = Open the slide here
    .help = Make the slide show this moment, standing still.
editor-play-from-here-until = Play from here until…
    .help = Make the slide start at this moment and play. You then choose where it stops.
editor-stop-here = Stop here
    .help = Make the slide play as far as this moment.
editor-stand-still = Do not play
    .help = Make the slide stay at the moment at which it opens.
editor-keep-it-now = Keep it now
    .help = Save the change in the slide, and show the slide again.
editor-the-words-still-hold = The words are still true
    .help = Stop checking the numbers that these words were written for.
editor-never-mind = Cancel this
    .help = Leave the slide as it was.
editor-kind-of-question = Kind of question
    .help = Your own question, or a built-in one that the program answers.
editor-your-question = Your question
    .help = Click to type. The question replaces the title until it is answered.
editor-choice = Choice { $name }
    .help = Click to type.
editor-right-answer = Right answer { $name }
    .help = Make this choice the right one.
editor-add-a-choice = Add a choice
    .help = A question can have up to six choices.
editor-remove-choice = Remove choice { $name }
    .help = A question needs at least two choices, including the right one.
editor-reason = Reason
    .help = Click to type what the slide says after the answer.

## The toolbar

editor-finish-label = Done
editor-save-label = Save…
editor-uncover-labels = Show the labels that it hides
editor-point-by-click = Something that I click…
editor-point-at-start = The start
editor-point-at-goal = The goal
editor-point-at-monster = The monster
editor-point-at-target = The target
editor-point-at-halfway = The midpoint
editor-point-at-code = The highlighted line
editor-point-at-plot = The plot
editor-point-at-counter = The counter “{ $label }”
editor-point-at-nothing = Nothing

## The list of slides

editor-duplicate-label = Duplicate
editor-delete-label = Delete
editor-up-label = Up
editor-down-label = Down
editor-opening-page = Title and aims
editor-add-only-words = Only words
editor-add-from-lab = The current scene in { $lab }
editor-presets-of-lab = { $lab } presets
editor-needs-a-slide = A lesson needs at least one slide. Add another slide before you delete this one.

## What an empty field shows

editor-hint-lesson-title = Type the lesson's title
editor-hint-slide-title = Type the slide's title
editor-hint-aims = Type the aims, one on each line
editor-hint-summary = Type the summary, with a point on each line
editor-hint-points = Type the words, with a point on each line
editor-hint-words = Type what the slide says
editor-hint-notes = Type notes for yourself. Students never see them.
editor-hint-question = Type your question
editor-hint-reason = Type why that answer is right
editor-hint-optional-reason = Type the reason, or leave this empty to use the built-in reason

## A slide's question

editor-no-question = No question
editor-own-question = My own question
editor-run-answers = The program's answer is: { $answer }

## The line on what needs doing, which shares its row with up to two buttons

editor-click-to-point = Click what the slide should point at.
editor-go-to-the-end = Now go to where it should stop.
editor-another-moment = This is not the slide's moment.
editor-change-is-kept = This change is kept when you leave the slide. Press R to undo it.
editor-plays-steps = It plays from step { $first } to step { $last }.
editor-plays-frames = It plays from frame { $first } to frame { $last }.
editor-plays-to-a-step = It plays from frame { $first } to step { $step } of frame { $last }.
editor-end-is-too-soon = Go to a later step or frame first, and then press “Stop here”.
editor-end-is-too-late = A slide can play only up to frame { $frame }.
editor-blank-question = The question or one of its choices is still blank.
editor-long-choice = A choice will not fit on the slide. Shorten it.
editor-shorten-or-split = Shorten it, or split the slide.
editor-long-heading = The heading will not fit on the slide. { editor-shorten-or-split }
editor-long-title = The title will not fit on the slide. { editor-shorten-or-split }
editor-long-text = The text will not fit on the slide. { editor-shorten-or-split }
editor-long-question = The question will not fit on the slide. { editor-shorten-or-split }
editor-long-reason = The reason will not fit on the slide. { editor-shorten-or-split }
