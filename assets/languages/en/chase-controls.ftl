chase-nearest-node = Nearest node
    .help = Each search starts at the node nearest to the monster. This is the bug.
chase-forced-advance = Forced advance
    .help = If a new path goes straight back, the monster first walks to the end of its edge. This is a workaround.
chase-flow-field = Flow field
    .help = One search from the target gives every node an arrow. All monsters that repath in a frame share it.
chase-smoothed-path = Smoothed path
    .help = Replan from the edge, and remove each waypoint that the monster can see past.
chase-more-ways-to-repath = More ways to repath
    .help = Show the flow field and smoothing.
chase-share-a-flow-field = Share a flow field
    .help = Give the crowd one flow field, instead of one search for each monster.
chase-field-or-astar = Field or A*?
    .help = Compare the work of one flow field with the work of one A* search for each monster.
chase-replan-from-edge = Replan from edge
    .help = Each search starts at both ends of the monster's edge. This is the fix.
chase-close-up-key = Close-up (V)
    .help = Magnify the monster's edge, and show its position over time.
chase-close-up = Close-up
    .help = Magnify the monster's edge, and show its position over time.
chase-break-on = Pause at
    .help = Pause the game at the next event of this kind.
chase-timing = Timing
    .help = The timer, the monster's speed and the spacing of the nodes.
chase-sight = Sight
    .help = What the monster can see, and when it charges.
chase-crowd = Crowd
    .help = Add many monsters, and see how much searching they need.
chase-repath-period = Repath period
    .help = The time between two searches. At the left end, the monster searches in every frame.
chase-monster-speed = Monster speed
    .help = How far the monster walks in a second.
chase-node-spacing = Node spacing
    .help = The length of a straight edge.
chase-must-see-the-target = Must see the target
    .help = The monster patrols until it has the target in sight.
chase-sees = Sight range
    .help = How far the monster can see, if no wall is in the way.
chase-charges-direct = Charges (Direct)
    .help = When the target is close and visible, the monster runs straight at it, with no search.
chase-charges-from = Charge range
    .help = How close the target must be before the monster runs straight at it.
chase-flags-the-bug = Flags (the bug)
    .help = The monster turns once for each waypoint. A list of flags records this, and the flags can get out of date.
chase-movement = Movement
    .help = The monster faces the way that it moves.
chase-monsters = Monsters
    .help = How many chase the target.
chase-repath-every-frame = Repath every frame
    .help = Every monster of the crowd searches in every frame.
chase-one-shared-timer = One shared timer
    .help = All monsters search in the same frame, once per period.
chase-staggered-timers = Staggered timers
    .help = Each monster searches once per period, but in a different frame.
chase-budget = Budget
    .help = How many nodes the game has time to expand in one frame. This only draws a line on the plot.
chase-move-the-target = Move the target
    .help = Drag on the stage to put the target somewhere else.
chase-draw-its-route = Draw its route
    .help = Drag on the stage to draw the way that the target will go.
chase-a-lattice-of-nodes = Nodes in rows
    .help = Replace the nodes with even rows.
chase-a-scatter-of-nodes = Random nodes
    .help = Replace the nodes with random ones.
chase-try = Try { $name }
    .help = Use this method for the monster, from where it is now.
chase-restart-on-its-route = Restart on its route
    .help = Start again, with the target on its original route.
chase-tab-distance = Distance
chase-tab-search-work = Search work
chase-tab-open-list = Open list
chase-tab-bug-map = Bug map
chase-tab-remedies = Workarounds and fix
chase-tab-states = States
chase-tab-path-and-flags = Path and flags
chase-tab-frame-budget = Frame budget
chase-tab-how-often = How often?

## Headings, values and hints of the control panel

chase-heading-compare = Compare
chase-heading-theory = Prediction: nearest node
chase-heading-facing = Facing comes from
chase-heading-generate = Generate
chase-one-frame = 1 frame
chase-budget-nodes = { $nodes } nodes
chase-hint-crowd = New monsters repath in the same way as the monster that is selected.
chase-hint-seed = A seed above 0 gives the target a random route.

## What play can break on. Two of them also name marks on the timeline.

chase-break-on-event = Pause at: { $event }
chase-event-nothing = (nothing)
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
       *[mixed] the longest edge
    }
chase-theory-no-edges = It cannot get stuck
    .why = The level has no edges.
chase-theory-always = Always stuck
chase-theory-short-of-halfway = The monster walks { $stride } px between repaths. That does not pass the midpoint of { chase-theory-short-edge } ({ $half } px).
chase-theory-in-the-end = It can get stuck
chase-theory-short-of-an-edge = The monster walks { $stride } px between repaths. That is less than { chase-theory-short-edge } ({ $shortest } px), so it has a { $times }% chance of getting stuck on each one.
chase-theory-never = No edge traps it
chase-theory-covers-all = The monster walks { $stride } px between repaths. No edge is longer than { $longest } px. A node beside an edge could still trap it.
chase-theory-only-long = { $edges ->
        [alike] { chase-theory-in-the-end }
        [lattice] Diagonals can trap it
       *[mixed] Long edges can trap it
    }
chase-theory-long-traps-sometimes = The monster walks { $stride } px between repaths. That is less than { chase-theory-long-edge } ({ $longest } px), so it has a { $times }% chance of getting stuck on each one.
chase-theory-long-traps-always = The monster walks { $stride } px between repaths. That is less than half of { chase-theory-long-edge } ({ $longest } px), so it always gets stuck there.
chase-role-nearest = Nearest node (the bug)
    .help = Each search starts at the node that is nearest to the monster.
chase-role-forced = Forced advance (a workaround)
    .help = If a new path goes straight back, the monster first walks to the end of its edge.
chase-role-edge = Replan from edge (the fix)
    .help = Each search starts at both ends of the monster's edge.
chase-heading-policy = How the monster repaths
chase-heading-timers = When the monsters repath
chase-next-repath = Next repath
    .help = Go to the next time that the monster searches for a new path.
chase-no-more-repaths = The monster does not repath again in the next minute.
