panel-enlarge-this-view = Enlarge this view
    .help = Give this view half of the window.
panel-shrink-this-view = Shrink this view
    .help = Bring the pseudocode back.
panel-view = View
    .help = Choose which plot or table to show.
panel-play = Play
    .help = Start time.
panel-pause = Pause
    .help = Stop time, so that you can step through this frame.
panel-speed-of-play = Speed of play
    .help = How fast time runs, compared with real time.
panel-play-the-steps-slowly = Play the steps slowly
    .help = Go through the steps one after another.
panel-pause-the-steps = Pause the steps
    .help = Stop at this step.
panel-steps-per-second = Steps per second
    .help = How fast the steps are played.
panel-previous-frame = Previous frame
    .help = Go back by 1/60 s.
panel-next-frame = Next frame
    .help = Go forward by 1/60 s.
panel-previous-event = Previous event
    .help = Go back to the last event, such as a prune, a hit or a repath.
panel-next-event = Next event
    .help = Go to the next event, such as a prune, a hit or a repath.
panel-previous-test = Previous test
    .help = Go back to the last line that called collide.
panel-next-test = Next test
    .help = Go on to the next line that calls collide.
panel-test-timeline = Test timeline
    .help = Every line of your code that called collide. Drag to move through them.
panel-previous-expansion = Previous expansion
    .help = Go back to the node that was expanded before.
panel-next-expansion = Next expansion
    .help = Go on to the next node that is expanded.
panel-previous-step = Previous step
    .help = Go back by one step of the algorithm.
panel-next-step = Next step
    .help = Do one step of the algorithm.
panel-previous-phase = Previous phase
    .help = Go back to the start of a phase, such as the sort.
panel-next-phase = Next phase
    .help = Go on to the start of the next phase.
panel-frame-timeline = Frame timeline
    .help = Every frame played so far. Drag to go to one.
panel-expansion-timeline = Expansion timeline
    .help = Every expansion of the search. Drag to go to one.
panel-step-timeline = Step timeline
    .help = The steps of this frame or search, in named phases. Drag to go to one.
panel-next-mark = Next mark: { $name }
    .help = Go to the next frame with this mark. If there is none, go to the latest one.
panel-go-inside-the-sort = Step through the sort
    .help = Step through each comparison and move.
panel-finish-the-sort = Finish the sort
    .help = Skip to the sorted list.
panel-edit-by-touch = Edit by touch
    .help = While this is on, one finger draws and drags, like a mouse. Two fingers zoom and move the picture.
panel-panel = Panel { $name }
    .help = Show or hide this panel.

## The stage, the tabbed slot and the banners

# What the switch panel-edit-by-touch shows
panel-edit = Edit
panel-view-hidden = Hidden until the answer.
panel-slowed = Running at { $percent }% speed, because this computer cannot keep up.

## The row of panels on a phone

panel-code = Code
panel-plot = Plot
panel-controls = Controls
panel-time = Time

## Between a back button and a forward button, in about seven letters

panel-frame = Frame
panel-event = Event
panel-expansion = Expansion
panel-test = Test
panel-step = Step
panel-phase = Phase

## Beside and on the timelines

panel-event-timeline = Event timeline
panel-at-frame = Frame { $position }
panel-at-event = Event { $position }
panel-at-expansion = Expansion { $position }
panel-at-test = Test { $position }
# Also on the button that plays them slowly
panel-steps = Steps
panel-step-count = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
panel-step-count-so-far = { $steps }+ steps
# $steps ends in + while more are to come.
panel-at-step = Step { $step } of { $steps }
panel-steps-hidden = Hidden until the answer
panel-pause-to-step = Pause to step through a frame

## The phases of a frame of meteors. Each should be a word or two.

panel-phase-gather = list
panel-phase-sort = sort
panel-phase-deal = assign
panel-phase-build = build
panel-phase-find-strays = check boxes
panel-phase-look-up = update
panel-phase-sweep = sweep
panel-phase-test-pairs = test pairs
panel-phase-bounce = bounce
panel-phase-draw = draw

## The phases of a search

panel-phase-start = start
panel-phase-expand-nodes = expand nodes
panel-phase-walk-back = walk back
panel-phase-result = result

## The phases of a frame of the chase

panel-phase-look = look
panel-phase-timer = timer
panel-phase-nearest-node = nearest node
panel-phase-search = A* search
panel-phase-flow-field = flow field
panel-phase-smooth = smooth
panel-phase-decide = decide
panel-phase-walk = walk

## The phases of a student's code

panel-phase-your-lines = your lines
panel-phase-no-run-yet = no steps yet
panel-phase-round = limit { $limit }
