## Names

# The policy of a student's code, whose function is called repath
chase-your-repath = Your repath
chase-state-patrol = Patrol
chase-state-stalking = Stalking
chase-state-direct = Direct
chase-monster-of-policy = { $policy ->
        [nearest] nearest-node monster
        [forced] forced-advance monster
        [edge] replan-from-edge monster
        [flow] flow-field monster
        [smoothed] smoothed-path monster
        [own] monster with your repath
       *[unnamed] monster
    }

## Changes of state

chase-enters-state = The monster enters { $state }.
chase-from-now-patrol = From now on it searches once for each goal.
chase-from-now-stalking = From now on it searches once a period.
chase-from-now-direct = From now on it does not search at all.
chase-because-not-seen-yet = It has not seen the target yet.
chase-because-seen = It saw the target.
chase-because-seen-within = It saw the target, within { $radius } px.
chase-because-always-knows = It no longer needs to see the target.
chase-because-close = The target came into clear sight.
chase-because-close-within = The target came into clear sight, within { $radius } px.
chase-because-wall = A wall came between it and the target.
chase-because-out-of-reach = The target got too far away for a charge.
chase-because-forgotten = It has not seen the target for { $seconds } s.
chase-charges = In Direct, the path is one point: the target.
    .why = It is { $to_target } away and in clear sight, so there is nothing to search for.

## The timer. Here and below, a length comes with its unit, as "12.5 px".

chase-timer-patrolling = On patrol, no repath is due.
    .why = Its goal does not move, so one search lasts until it gets there.
chase-timer-new-goal = The patrol needs a new goal.
    .why = It has no path left to walk, so it picks a goal and searches once.
chase-timer-due = A repath is due.
    .why = The timer starts again. The next repath comes in { $period ->
            [one] { $period } frame
           *[other] { $period } frames
        }, after { $stride } of walking.
chase-timer-waiting = No repath yet: the timer has { $ticks_left ->
        [one] { $ticks_left } frame
       *[other] { $ticks_left } frames
    } to run.
chase-timer-waits-without-path = The monster has no path, so until then it waits.
chase-timer-trusts-path = The monster trusts the path from { $seconds } s ago, wherever the target has gone since.
chase-timer-locked = Repathing is locked.
    .why = A forced advance is under way, and lasts until { $node }, { $distance } away.

## The nearest nodes

chase-nearest-and-goal = { $own } is nearest to the monster, and { $goal } is its next goal.
chase-nearest-to-both = { $own } is nearest to the monster, and { $goal } to the target.
chase-stands-on-node = The monster stands on { $node }.
chase-between-ends = { $progress ->
        [short] The monster is { $distance } from { $node }, and { $to_far } from { $far }: it has not passed halfway.
        [past] The monster is { $distance } from { $node }, and { $to_far } from { $far }: it is past halfway.
       *[unknown] The monster is { $distance } from { $node }, and { $to_far } from { $far }.
    }
chase-nearest-off-its-edge = The monster is { $distance } from { $node }, which is not on its edge at all.
chase-off-the-graph = The monster is { $distance } from { $node }, and is off the graph.
chase-same-node = Both are nearest to { $node }, so there is no search.
chase-same-node-patrol = The path is that node alone.
chase-same-node-hidden = A wall hides the target, so the path goes by way of { $node }.
chase-same-node-in-sight = The path is one point: where the target is now, { $to_target } away.
chase-keeps-straight = The monster is on its last leg, so it keeps straight on.
    .why = The target is in sight, and its node is still { $goal }. Turning for a nearer node would be the bug again.

## Where the search starts, and what it finds

chase-starts-from = { $reads_a_field ->
        [yes] The path will start from { $node }.
       *[no] The search will start from { $node }.
    }
chase-start-is-in-sight = Off the graph, it takes the nearest node in sight, if it can from those that lead to the goal.
chase-start-is-behind = That node is straight behind the monster. The search knows nothing of the way already walked.
chase-start-is-nearest = It is the nearest node, and the search acts as if the monster stood on it.
chase-start-is-underfoot = The monster stands on it, so there is no edge to finish.
chase-start-is-ahead = The monster is already walking to that node.
chase-start-is-ahead-off-graph = The monster is off the graph, and is already walking to that node.
chase-start-costs = Each starts with the cost of getting there: { $to_a } for { $a }, and { $to_b } for { $b }.
chase-starts-from-either = The path may start from { $a } or from { $b }.
    .why = { chase-start-costs } The field knows the rest.
chase-starts-from-both = The search will start from both { $a } and { $b }.
    .why = { chase-start-costs } A* picks the better end.
chase-asks-your-repath = Your repath is asked for the way to { $goal }.
    .why = Its answer was saved with this scene. Run the code to step through its lines.
chase-searched = A* returns a path that begins at { $node }.
    .why = It expanded { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }. The monster has yet to take it.
chase-searched-in-vain = A* finds no path.
    .why = It expanded { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }.

## A flow field

chase-field-starts = The field starts at the goal, { $node }.
    .why = Dijkstra's search spreads out from there, to the cheapest node first.
chase-field-gives-arrow = { $node } gets its arrow, which points to { $next }.
    .why = That way, the rest costs { $cost }. No node without an arrow is cheaper.
chase-field-ready = The field is ready, after { $expanded ->
        [one] { $expanded } expansion
       *[other] { $expanded } expansions
    }.
    .why = That is every node that can reach the goal. { $is_patrol ->
            [yes] A patrol has a goal of its own, so no other monster can use it.
           *[no] Other monsters that repath in this frame read it for nothing.
        }
chase-field-is-read = The monster follows the arrows from { $node }.
    .why = That needs no search: each node already knows its next step.
chase-field-falls-short = The field does not reach the monster.
    .why = No node that it can start from has an arrow.

## Smoothing

chase-sees-past = The monster can see past { $node }, so { $node } is dropped.
chase-sees-past-from = From { $from }, the monster can see past { $node }, so { $node } is dropped.
chase-sight-line-clear = The line to the next waypoint meets no wall, and a straight line is never longer.
chase-cannot-see-past = The monster cannot see past { $node }, so { $node } is kept.
chase-cannot-see-past-from = From { $from }, the monster cannot see past { $node }, so { $node } is kept.
chase-sight-line-blocked = { $has_mud ->
        [yes] A wall or costly ground is
       *[no] A wall is
    } in the way of the next waypoint. The sight lines go on from { $node }.
chase-smoothing-saves-nothing = Smoothing leaves the path as long as it was: { $after }.
chase-smoothing-cuts = Smoothing cuts the path from { $before } to { $after }.
chase-smoothing-dropped = It dropped { $dropped ->
        [one] { $dropped } waypoint
       *[other] { $dropped } waypoints
    }. This path still turns only at nodes, so it need not be the shortest.

## What the monster makes of a fresh path

chase-first-stop = { $is_node ->
        [yes] { $first }
       *[no] the target's position
    }
chase-follows-the-bug = The bug: the new path leads back to { chase-first-stop } first.
    .why = From there it comes forward along this same edge again, so the walk back is pure waste.
chase-follows-back = The new path leads back, to { chase-first-stop }.
    .why = The monster takes it, and will turn round.
chase-follows-yours = The monster heads for { chase-first-stop }.
    .why = It keeps to this path until its next repath.
chase-follows = The monster takes the new path, which begins at { chase-first-stop }.
    .why = { $is_patrol ->
            [yes] A goal does not move, so this path never goes stale.
           *[no] The path ends where the target is now, and goes stale as soon as the target moves.
        }
chase-locks = The fresh path points backwards, so it is dropped.
    .why = Repathing is locked, and the monster walks on to { $node }, { $distance } away, wherever the target goes.
chase-stands = With no path, the monster stands still.
chase-stands-unanswered = Your repath has given it no node to walk to.
chase-stands-cut-off = No chain of edges leads to its goal. It will try again at the next repath.
chase-stands-without-node = No node is in clear sight of it, or of where it wants to go. It will try again at the next repath.

## Walking

chase-walks = The monster walks { $distance }.
chase-turns-round = The monster turns round: reversal number { $number }.
chase-walk-per-frame = At { $speed } px/s, a frame is worth { $distance }.
chase-walk-to-node = { $node } is { $distance } away.
chase-walk-no-path-left = It has no path left, and waits for the next repath.
chase-walk-last-leg = It is on the last leg of its way.
chase-walk-to-old-place = It is heading for where the target was at the last repath.
chase-unlocks = It has reached { $node }, so repathing is unlocked.
    .why = A repath is due on the next frame. From a node, no path can point back along the edge by mistake.
chase-catches = The monster has arrived.
    .why = The target is { $to_target } away, within its reach of { $reach }.
chase-rests = The target is still within reach, so the monster rests.
    .why = Move the target to start the chase again.

## Why another node is not the nearest. These lengths are bare numbers.

chase-not-nearest-hidden = A wall hides { $wrong }. The nearest node in sight is { $right }, { $least } px away.
chase-not-nearest-tie = Node { $wrong } is as near as { $right }, { $least } px away, and a tie goes to { $right }.
chase-not-nearest-further = Node { $wrong } is { $more } px away, but node { $right } is only { $least }.

## How a monster stands, during play

chase-standing-arrived = The { chase-monster-of-policy } has arrived.
chase-standing-backwards = The { chase-monster-of-policy } runs the wrong way round.
chase-standing-charging = The { chase-monster-of-policy } runs straight at the target.
chase-standing-patrolling = The { chase-monster-of-policy } is on patrol.
chase-standing-waiting = The { chase-monster-of-policy } has no path, and waits.
chase-standing-locked = The { chase-monster-of-policy } is finishing its edge.
chase-standing-chasing = The { chase-monster-of-policy } is still chasing.
chase-standing-turned = The { chase-monster-of-policy } has turned back.

## Why it stands so

chase-why-in-a-wall = The target is inside a wall, where no path leads. Walls do not stop a route or a drag.
chase-why-cut-off = No chain of edges leads to its goal. It tries again at each repath.
chase-why-no-node = It or the target has no node in clear sight. It tries again at each repath.
chase-why-backwards = Its path was replaced during a lock, but its flags were not, so it believes that it has turned.
chase-why-direct = With the target close and in clear sight, it needs no search.
chase-why-patrol = It searches once for each goal, until it sees the target.
chase-why-nearest = Each path starts at the nearest node. Short of halfway, that is the one just left.
chase-why-forced = When a fresh path points back, it locks repathing and finishes its edge.
chase-why-flow = One search from the target gives every node an arrow, and it follows those.
chase-why-smoothed = It drops each waypoint that it can see past, and so leaves the edges.
chase-why-own = It asks your code whenever it needs a search.
chase-why-edge = It searches from both ends of its edge, so it turns only when back is cheaper.

## How a crowd stands

chase-crowd-searches = { $timers ->
        [every-frame] { $monsters } monsters repath in every frame.
        [shared] { $monsters } monsters repath on one shared timer.
       *[staggered] { $monsters } monsters repath on staggered timers.
    }
chase-crowd-mean = In the last period, the average frame expanded { $mean ->
        [one] { $mean } node
       *[other] { $mean } nodes
    }.
chase-crowd-mean-under-one = In the last period, the average frame expanded under 1 node.
chase-crowd-busiest = The busiest expanded { $most }, which is { $is_over ->
        [yes] over
       *[no] within
    } the budget.
chase-crowd-reads = { $timers ->
        [every-frame] { $monsters } monsters read a flow field in every frame.
        [shared] { $monsters } monsters read a flow field on one shared timer.
       *[staggered] { $monsters } monsters read a flow field on staggered timers.
    }
chase-crowd-fields = The last period made { $fields ->
        [one] { $fields } field
       *[other] { $fields } fields
    }. Its busiest frame expanded { $most ->
        [one] { $most } node
       *[other] { $most } nodes
    }, { $is_over ->
        [yes] over
       *[no] within
    } the budget.
chase-crowd-own-timers = Those that have caught the target are on timers of their own.
