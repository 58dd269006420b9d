chase-nearest-node = Nearest node
    .help = Each search starts at the node nearest to the monster. This is the bug.
chase-forced-advance = Forced advance
    .help = If a fresh path points back, the monster finishes its edge first. This is the patch.
chase-flow-field = Flow field
    .help = One search from the target gives every node an arrow. All monsters that repath in a frame share it.
chase-smoothed-path = Smoothed path
    .help = Replan from the edge, and drop each waypoint that the monster can see past.
chase-more-ways-to-repath = More ways to repath
    .help = Show the flow field and smoothing.
chase-share-a-flow-field = Share a flow field
    .help = Give the crowd one flow field in place of a search each.
chase-field-or-astar = Field or A*?
    .help = One flow field's work beside that of a search for each monster, and from how many monsters it pays.
chase-replan-from-edge = Replan from edge
    .help = Each search starts at both ends of the monster's edge. This is the cure.
chase-close-up-key = Close-up (V)
    .help = Show the edge that the monster is on, and its track against time.
chase-close-up = Close-up
    .help = Show the edge that the monster is on, and its track against time.
chase-break-on = Break on
    .help = Pause at the very step of the next such event.
chase-timing = Timing
    .help = The timer, the monster's speed and the spacing of the nodes.
chase-sight = Sight
    .help = What the monster can see, and when it charges.
chase-crowd = Crowd
    .help = Many monsters, and the work that they make.
chase-repath-period = Repath period
    .help = The time between two searches. At 0, it searches in every frame.
chase-monster-speed = Monster speed
    .help = How far the monster walks in a second.
chase-node-spacing = Node spacing
    .help = The length of a straight edge.
chase-must-see-the-target = Must see the target
    .help = The monster patrols until it has the target in sight.
chase-sees = Sees
    .help = How far it sees, where no wall is in the way.
chase-charges-direct = Charges (Direct)
    .help = Close to a target in clear sight, it runs straight, with no search.
chase-charges-from = Charges from
    .help = How close the target must be.
chase-flags-the-bug = Flags (the bug)
    .help = It turns once for each waypoint, by a list of flags that can fall out of step with its path.
chase-movement = Movement
    .help = It faces the way that it moves.
chase-monsters = Monsters
    .help = How many chase the target.
chase-repath-every-frame = Repath every frame
    .help = Every monster of the crowd searches in every frame.
chase-one-shared-timer = One shared timer
    .help = They all search in the same frame, once a period.
chase-staggered-timers = Staggered timers
    .help = Each searches once a period, in a different frame.
chase-budget = Budget
    .help = How many nodes one frame can afford to expand. It is a line on the plot, and limits nothing.
chase-move-the-target = Move the target
    .help = Drag on the stage to put the target somewhere else.
chase-draw-its-route = Draw its route
    .help = Drag on the stage to draw the way that the target will go.
chase-a-lattice-of-nodes = A lattice of nodes
    .help = Replace the nodes with even rows.
chase-a-scatter-of-nodes = A scatter of nodes
    .help = Replace the nodes with random ones.
chase-try = Try { $name }
    .help = Apply this remedy to the monster, where it is now.
chase-restart-on-its-route = Restart on its route
    .help = Start again, with the target following the scene's route and not where you put it.
chase-tab-distance = Distance
chase-tab-search-work = Search work
chase-tab-open-list = Open list
chase-tab-bug-map = Bug map
chase-tab-remedies = Remedies
chase-tab-states = States
chase-tab-path-and-flags = Path and flags
chase-tab-frame-budget = Frame budget
chase-tab-how-often = How often?

## Headings, values and hints of the control panel

chase-heading-compare = Compare
chase-heading-theory = Theory, for nearest node
chase-heading-facing = Facing comes from
chase-heading-generate = Generate
chase-one-frame = 1 frame
chase-budget-nodes = { $nodes } nodes
chase-hint-crowd = The crowd takes the policy of the pane that you follow when you move the slider.
chase-hint-seed = A seed above 0 sends the target wandering.

## What play can break on. Two of them also name marks on the timeline.

chase-break-on-event = Break on { $event }
chase-event-nothing = nothing
chase-event-repath = repath
chase-event-reversal = reversal
chase-event-lock = lock
chase-event-unlock = unlock
chase-event-state-change = state change
chase-event-catch = catch

## The card that predicts the bug. $edges says how the lengths of the edges differ.

chase-theory-short-edge = { $edges ->
        [alike] an edge
        [lattice] a straight edge
       *[mixed] the shortest edge
    }
chase-theory-long-edge = { $edges ->
        [alike] an edge
        [lattice] a diagonal
       *[mixed] the longest
    }
chase-theory-no-edges = Nothing to trap it
    .why = The level has no edges.
chase-theory-always = Always stuck
chase-theory-short-of-halfway = { $stride } px per period does not pass the middle of { chase-theory-short-edge } ({ $half } px).
chase-theory-in-the-end = Sticks in the end
chase-theory-short-of-an-edge = { $stride } px per period is short of { chase-theory-short-edge } ({ $shortest } px), which traps it { $times } times in 100.
chase-theory-never = No edge traps it
chase-theory-covers-all = { $stride } px per period covers any edge (up to { $longest } px). A node beside an edge still could.
chase-theory-only-long = { $edges ->
        [alike] { chase-theory-in-the-end }
        [lattice] Only diagonals trap
       *[mixed] Only long edges trap
    }
chase-theory-long-traps-sometimes = { $stride } px per period covers { chase-theory-short-edge }, but not { chase-theory-long-edge } ({ $longest } px), which traps it { $times } times in 100.
chase-theory-long-traps-always = { $stride } px per period covers { chase-theory-short-edge }, but not { chase-theory-long-edge } ({ $longest } px), which traps it always.
