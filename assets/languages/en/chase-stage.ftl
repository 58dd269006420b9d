## Above the pseudocode, and the counters

chase-code-inside-astar = { $policy }: inside A*
chase-code-so-far = { $policy }: so far
chase-counter-reversals = reversals
chase-counter-forced = times forced
chase-counter-walked = px walked
chase-counter-fields = fields
chase-counter-searches = searches
chase-counter-expanded = expanded
# Beside a progress bar
chase-job-playing = Playing

## The timer under a pane's title. Beside its bar there are 110 points.

chase-header-arrived = arrived
chase-header-arrived-after = arrived, { $reversals ->
        [one] { $reversals } reversal
       *[other] { $reversals } reversals
    }
chase-header-locked = no repath until { $node }
chase-header-direct = Direct: no search
chase-header-patrol = Patrol: one search for each goal
chase-every-frame = every frame
chase-header-repath-now = repath now
chase-header-repath-in = repath in { $seconds } s

## Tags on the level

chase-tag-route-through-wall = its route ignores this wall
chase-tag-fresh-path = fresh path
chase-tag-dropped-path = dropped path
chase-tag-goal = goal { $node }
chase-tag-start = start { $node }
chase-tag-nearest = nearest { $node }
# How far the target has gone from the end of the path
chase-tag-stale = { $distance } px stale
chase-tag-target = target
chase-tag-target-in-wall = target, inside a wall
chase-tag-target-on-node = target, on { $node }
chase-tag-halfway = halfway
chase-tag-runs-backwards = runs backwards
chase-tag-forced-on = forced on
chase-tag-no-path = no path
chase-tag-turns-back = turns back
chase-tag-cost-to-go = { $node }: { $cost } to go
chase-tag-drop = drop { $node }
chase-tag-keep = keep { $node }
chase-tag-smoothed = smoothed

## The close-up

chase-band-is-nearest = { $name } is nearest
# Where there is less room
chase-band-nearest = { $name } nearest
chase-band-halfway = halfway, { $half } px
chase-band-on-its-way = Off this edge, on its way to { $node }
chase-band-off-the-edge = Off this edge
chase-band-locked = locked
chase-band-locked-until = locked until { $node }
chase-band-starts-at-cost = { $name } starts at cost { $cost }
# Where there is less room
chase-band-costs = { $name } costs { $cost }
chase-inset-caption = the whole level
chase-track-caption = its track, with time going down
chase-track-caption-short = time goes down
chase-track-repath-at = repath at { $seconds } s
# How many pixels along the edge a repath was
chase-track-place = { $is_again ->
        [yes] { $place } again
       *[no] { $place }
    }
chase-track-locks = { chase-track-place }: locks
chase-track-turns-back = { chase-track-place }: turns back

## For screen readers

chase-stage-of-policy = Stage: { $policy }
chase-inset = The whole level

## Advice under the stage

chase-advice-hold-to-steer = Hold a finger on the stage to steer the target.
chase-advice-drag = Drag the target.
chase-advice-untick-close-up = Untick Close-up in Controls to see the level.
chase-advice-pinch = × marks a reversal. Pinch to zoom.
chase-advice-keys = Steer the target with the arrows or WASD.
chase-advice-no-close-up = A smoothed monster keeps to no edge, so it has no close-up.
chase-advice-small-map = Drag the target in the small map. V shows the whole level.
chase-advice-sight-and-charge = It sees as far as the blue shade, and charges within the pink.
chase-advice-sight = It sees as far as the blue shade.
chase-advice-charge = It charges at a target within the pink shade.
chase-advice-drag-or-steer = Drag the target, or click here and steer it.
chase-advice-close-up = × marks a reversal. V shows its edge close up.
chase-advice-follow = × marks a reversal. Click a pane to follow its steps.
chase-advice-walls-by-touch = Drag to draw a wall, or to move one. Hold one to delete it.
chase-advice-walls = Drag to draw a wall, or to move one. Right-click deletes it.
chase-advice-route = Drag to draw the way that the target will go.
chase-too-many-walls = a level can have at most { $most } walls
