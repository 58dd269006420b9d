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

chase-enters-state = The monster changes to the { $state } state.
chase-from-now-patrol = From now on it searches once for each goal.
chase-from-now-stalking = From now on, it searches once per period.
chase-from-now-direct = From now on it does not search at all.
chase-because-not-seen-yet = It has not seen the target yet.
chase-because-seen = It saw the target.
chase-because-seen-within = It saw the target, within { $radius } px.
chase-because-always-knows = It no longer needs to see the target.
chase-because-close = The target is close and visible.
chase-because-close-within = The target is visible, and within { $radius } px.
chase-because-wall = A wall came between it and the target.
chase-because-out-of-reach = The target got too far away for a charge.
chase-because-forgotten = It has not seen the target for { $seconds } s.
chase-charges = In the Direct state, the monster runs straight at the target.
    .why = The target is visible and only { $to_target } away, so no search is needed.

## The timer. Here and below, a length comes with its unit, as "12.5 px".

chase-timer-patrolling = On patrol, the monster does not need to repath.
    .why = Its goal does not move, so one search is enough.
chase-timer-new-goal = The patrol needs a new goal.
    .why = The monster has finished its path, so it chooses a new goal and searches once.
chase-timer-due = It is time to repath.
    .why = The timer starts again. The next repath comes in { $period ->
            [one] { $period } frame
           *[other] { $period } frames
        }, after the monster has walked { $stride }.
chase-timer-waiting = No repath yet: the timer has { $ticks_left ->
        [one] { $ticks_left } frame
       *[other] { $ticks_left } frames
    } left.
chase-timer-waits-without-path = The monster has no path, so it waits.
chase-timer-trusts-path = The monster follows the path from { $seconds } s ago, even if the target has moved.
chase-timer-locked = Repathing is locked.
    .why = This is a forced advance. It lasts until the monster reaches { $node }, { $distance } away.

## The nearest nodes

chase-nearest-and-goal = { $own } is nearest to the monster, and { $goal } is its next goal.
chase-nearest-to-both = { $own } is nearest to the monster, and { $goal } is nearest to the target.
chase-stands-on-node = The monster stands on { $node }.
chase-between-ends = { $progress ->
        [short] The monster is { $distance } from { $node }, and { $to_far } from { $far }. It is before the midpoint.
        [past] The monster is { $distance } from { $node }, and { $to_far } from { $far }. It is past the midpoint.
       *[unknown] The monster is { $distance } from { $node }, and { $to_far } from { $far }.
    }
chase-nearest-off-its-edge = The monster is { $distance } from { $node }, but { $node } is not on its edge.
chase-off-the-graph = The monster is { $distance } from { $node }, and is not on any edge.
chase-same-node = The monster and the target are both nearest to { $node }, so there is no search.
chase-same-node-patrol = The path is only that node.
chase-same-node-hidden = A wall hides the target, so the path goes through { $node }.
chase-same-node-in-sight = The monster walks straight to the target, { $to_target } away.
chase-keeps-straight = The monster has passed the last node, so it keeps going straight.
    .why = The target is visible, and still nearest to { $goal }. Going back to a node would be the same bug again.

## Where the search starts, and what it finds

chase-starts-from = { $reads_a_field ->
        [yes] The path will start from { $node }.
       *[no] The search will start from { $node }.
    }
chase-start-is-in-sight = The monster is not on an edge. So it uses the nearest visible node, and prefers one that leads to the goal.
chase-start-is-behind = That node is straight behind the monster. The search does not know how far the monster has already walked.
chase-start-is-nearest = It is the nearest node, and the search acts as if the monster stood on it.
chase-start-is-underfoot = The monster is standing on that node.
chase-start-is-ahead = The monster is already walking to that node.
chase-start-is-ahead-off-graph = The monster is not on an edge, and is already walking to that node.
chase-start-costs = Each end begins with the cost of walking there: { $to_a } for { $a }, and { $to_b } for { $b }.
chase-starts-from-either = The path may start from { $a } or from { $b }.
    .why = { chase-start-costs } The flow field gives the remaining cost.
chase-starts-from-both = The search will start from both { $a } and { $b }.
    .why = { chase-start-costs } A* chooses the cheaper trip.
chase-asks-your-repath = The monster asks your repath function for a path to { $goal }.
    .why = Its answer was saved with this scene. Run the code to step through its lines.
chase-searched = A* returns a path that begins at { $node }.
    .why = It expanded { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }. The monster has not started on it yet.
chase-searched-in-vain = A* finds no path.
    .why = It expanded { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }.

## A flow field

chase-field-starts = The field starts at the goal, { $node }.
    .why = Dijkstra's search spreads out from there, to the cheapest node first.
chase-field-gives-arrow = { $node } gets its arrow, which points to { $next }.
    .why = From there, the remaining cost is { $cost }. No node without an arrow is cheaper.
chase-field-ready = The field is ready, after { $expanded ->
        [one] { $expanded } expansion
       *[other] { $expanded } expansions
    }.
    .why = It covers every node that can reach the goal. { $is_patrol ->
            [yes] A patrol has its own goal, so no other monster can use it.
           *[no] Other monsters that repath in this frame can use it with no extra work.
        }
chase-field-is-read = The monster follows the arrows from { $node }.
    .why = No search is needed, because each node already has an arrow.
chase-field-falls-short = The field does not reach the monster.
    .why = None of its possible start nodes has an arrow.

## Smoothing

chase-sees-past = The line of sight is clear, so { $node } is removed.
chase-sees-past-from = The line of sight from { $from } is clear, so { $node } is removed.
chase-sight-line-clear = The straight line to the next waypoint hits no wall, and a straight line is never longer.
chase-cannot-see-past = The line of sight is blocked, so { $node } is kept.
chase-cannot-see-past-from = The line of sight from { $from } is blocked, so { $node } is kept.
chase-sight-line-blocked = { $has_mud ->
        [yes] A wall or expensive ground is
       *[no] A wall is
    } in the way of the next waypoint. The next lines start from { $node }.
chase-smoothing-saves-nothing = Smoothing does not shorten this path, which is { $after } long.
chase-smoothing-cuts = Smoothing shortens the path from { $before } to { $after }.
chase-smoothing-dropped = It removed { $dropped ->
        [one] { $dropped } waypoint
       *[other] { $dropped } waypoints
    }. This path still turns only at nodes, so it may not be the shortest.

## What the monster makes of a fresh path

chase-first-stop = { $is_node ->
        [yes] { $first }
       *[no] the target's position
    }
chase-follows-the-bug = The bug: the new path leads back to { chase-first-stop } first.
    .why = From there, the monster returns along this same edge. So the walk back is wasted.
chase-follows-back = The new path leads back, to { chase-first-stop }.
    .why = The monster follows it, and will turn around.
chase-follows-yours = The monster walks towards { chase-first-stop }.
    .why = It follows this path until its next repath.
chase-follows = The monster takes the new path, which begins at { chase-first-stop }.
    .why = { $is_patrol ->
            [yes] A goal does not move, so this path stays correct.
           *[no] The path ends where the target is now. It is out of date as soon as the target moves.
        }
chase-locks = The new path goes straight back, so the monster ignores it.
    .why = Repathing is locked until the monster reaches { $node }, { $distance } away, even if the target moves.
chase-stands = With no path, the monster stands still.
chase-stands-unanswered = Your repath has given it no node to walk to.
chase-stands-cut-off = No path leads to its goal. It will try again at the next repath.
chase-stands-without-node = No node is visible from the monster, or from its goal. It will try again at the next repath.

## Walking

chase-walks = The monster walks { $distance }.
chase-turns-round = The monster turns around. This is reversal number { $number }.
chase-walk-per-frame = At { $speed } px/s, it walks { $distance } in each frame.
chase-walk-to-node = { $node } is { $distance } away.
chase-walk-no-path-left = It has no path left, and waits for the next repath.
chase-walk-last-leg = It is on the last part of its path.
chase-walk-to-old-place = It is walking to where the target was at the last repath.
chase-unlocks = The monster has reached { $node }, so repathing is unlocked.
    .why = It repaths in the next frame. It is standing on a node, so the new path cannot start behind it.
chase-catches = The monster has arrived.
    .why = The target is { $to_target } away, and the monster can reach { $reach }.
chase-rests = The target is still within reach, so the monster rests.
    .why = Move the target to start the chase again.

## Why another node is not the nearest. These lengths are bare numbers.

chase-not-nearest-hidden = A wall hides { $wrong }. The nearest visible node is { $right }, { $least } px away.
chase-not-nearest-tie = Nodes { $wrong } and { $right } are both { $least } px away. The tie goes to { $right }.
chase-not-nearest-further = Node { $wrong } is { $more } px away, but node { $right } is only { $least } px away.

## How a monster stands, during play

chase-standing-arrived = The { chase-monster-of-policy } has arrived.
chase-standing-backwards = The { chase-monster-of-policy } is facing the wrong way.
chase-standing-charging = The { chase-monster-of-policy } runs straight at the target.
chase-standing-patrolling = The { chase-monster-of-policy } is on patrol.
chase-standing-waiting = The { chase-monster-of-policy } has no path, and waits.
chase-standing-locked = The { chase-monster-of-policy } is walking to the end of its edge.
chase-standing-chasing = The { chase-monster-of-policy } is still chasing.
chase-standing-turned = The { chase-monster-of-policy } has turned back.

## Why it stands so

chase-why-in-a-wall = The target is inside a wall, so no path leads to it. Drag it out of the wall.
chase-why-cut-off = No path leads to its goal. It tries again at each repath.
chase-why-no-node = No node is visible from the monster, or from the target. It tries again at each repath.
chase-why-backwards = Its path was replaced during a lock, but its flags were not. An old flag says that it has already turned.
chase-why-direct = The target is close and visible, so no search is needed.
chase-why-patrol = It searches once for each goal, until it sees the target.
chase-why-nearest = Each new path starts at the nearest node. Before the midpoint of an edge, that node is behind the monster.
chase-why-forced = The monster ignores a new path that goes straight back, even if the target is behind it. It does not notice a loop.
chase-why-flow = One search from the target gives every node an arrow. The monster follows the arrows.
chase-why-smoothed = It skips each waypoint that it can see past, so it leaves the edges.
chase-why-own = It asks your code whenever it needs a search.
chase-why-edge = It searches from both ends of its edge, so it turns back only if that is cheaper.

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
chase-crowd-mean-under-one = In the last period, the average frame expanded less than 1 node.
chase-crowd-busiest = The busiest frame expanded { $most }, which is { $is_over ->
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
chase-crowd-own-timers = Monsters that have caught the target have their own timers.
