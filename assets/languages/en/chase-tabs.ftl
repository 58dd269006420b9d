## In place of a view

chase-too-large-to-study = This view plays hundreds of chases, so it works only for levels with up to { $most } nodes.
chase-open-list-of-field = A flow field's search is shown in the picture, one arrow at a time.
chase-open-list-not-searching = Go to the next repath, and then step into its search.
# Beside a progress bar
chase-job-simulating = Simulating

## Plots over time

chase-plot-distance = distance to the target, px
chase-plot-expanded = nodes expanded so far
chase-plot-per-frame = nodes expanded in each frame
chase-plot-budget = budget
chase-plot-crowd = { $monsters ->
        [one] { $monsters } monster
       *[other] { $monsters } monsters
    }

## Field or A*?

chase-plot-monsters = monsters
chase-plot-flow-field = flow field
chase-plot-if-all-repath = nodes expanded at frame { $frame }
chase-plot-pays-from = cheaper with { $count } or more

## How often?

chase-plot-time-to-catch = seconds to catch, average of { $routes } chases
chase-plot-nodes-per-second = nodes/s
chase-plot-every = every { $seconds } s

## The bug map

chase-map-from-start = { $policy }: speed against repath period
chase-map-from-edit = { $policy }, after the edit at { $seconds } s
chase-map-arrives = arrives
chase-map-stutters = arrives late
# Also in the table of remedies
chase-stuck = stuck
chase-map-cut-short = unknown
chase-map-period-in-seconds = period, s
# L is the length of an edge. These four have the room of six syllables.
chase-map-straight = L straight
chase-map-diagonal = L diagonal
chase-map-shortest = L shortest
chase-map-longest = L longest

## A cell of the bug map, in three lines

chase-cell-setting = every { $period } s, at { $speed } px/s
chase-cell-arrives = arrives after { $seconds } s
chase-cell-stuck = still stuck after { $seconds } s
chase-cell-cut-short = too much work to simulate beyond { $seconds } s
chase-cell-reversals = { $reversals ->
        [one] { $reversals } reversal
       *[other] { $reversals } reversals
    }

## The bug map, for screen readers

chase-map-for-policy = Bug map for { $policy }
chase-map-period = period
chase-map-speed = speed
# $fate is a word of the legend
chase-map-count = { $fate } in { $count } { $count ->
        [one] setting
       *[other] settings
    }

## The table of remedies. The short names have 62 points, and the long ones 138.

chase-remedy-none = No change
    .short = none
chase-remedy-denser = Denser nodes
    .short = denser
chase-remedy-faster = Faster monster
    .short = faster
chase-remedy-forced = Forced advance
    .short = forced
chase-remedy-edge = Replan from edge
    .short = the fix
chase-column-time = time
chase-column-walked = walked
chase-column-turns = turns
chase-column-searches = searches
chase-column-nodes = nodes
chase-remedies-from-start = Each runs for { $limit } s. Click to use one now.
chase-remedies-from-edit = Each runs for { $limit } s from { $seconds } s. Click to try.

## The states. How often each searches is said in two short lines.

chase-rate-patrol =
    searches
    rarely
chase-rate-stalking =
    searches
    on a timer
chase-rate-direct =
    does not
    search
chase-searches-so-far = total: { $searches }
chase-states-starts-on-patrol = It starts on patrol, because it has not seen the target yet.
chase-states-changed = { $from } to { $to }: { $reason }
chase-states-unchanged = It has not changed its state yet.
chase-states-only-stalks = It always knows where the target is, so it only stalks. Change that in All controls, under Sight.

## The path and its flags

chase-flags-lengths = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
chase-flags-stale = { chase-flags-lengths }. The first flag is from an old path, so the monster does not turn.
chase-flags-in-step = { chase-flags-lengths }: the lists match.
chase-flags-apart = { chase-flags-lengths }: the lists do not match.
chase-flags-ignored = Facing ignores the flags.
chase-flags-path = path
chase-flags-turned = turned yet?
chase-flags-the-end = the end
chase-map-this-monster = this monster
chase-map-safe-speed = safe speed
