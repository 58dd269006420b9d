## The panes

# For screen readers
meteors-first-stage = Stage
meteors-second-stage = Second stage
# What panel-finish-the-sort shows on a phone
meteors-finish-briefly = Finish
meteors-one-narrow-test = { $kind ->
        [swept] CCD test
        [mask] mask test
        [any] test
       *[box] box test
    }
# Also a counter's label, and a line's name on a plot
meteors-many-narrow-tests = { $kind ->
        [swept] CCD tests
        [mask] mask tests
        [any] tests
       *[box] box tests
    }
# $checks and $tests are the counts as they are written, such as 1.2M.
meteors-pane-work = { $checks } { $check_count ->
        [one] check
       *[other] checks
    }, { $tests } { $test_count ->
        [one] { meteors-one-narrow-test }
       *[other] { meteors-many-narrow-tests }
    }

## The broad phases' short names, in about nine letters

meteors-badge-ordered = brute force
meteors-badge-once = pairs once
meteors-badge-sweep = sweep
meteors-badge-both-axes = both axes
meteors-badge-bands = bands
meteors-badge-grid = grid
meteors-badge-tree = tree
meteors-badge-kept = cache

## Marks on the frame timeline, in about ten letters

meteors-mark-missed = missed
meteors-mark-hit = hit
meteors-mark-life-lost = life lost

## Tags and legends on the field

meteors-tag-screen = the screen
meteors-tag-starts = { $sprite } starts at { $at }
meteors-tag-ends = { $sprite } ends at { $at }
# Under the place where a fast sprite was before its move
meteors-tag-was = before
meteors-tag-missed = missed
meteors-tag-first-contact = first contact
meteors-tag-missed-hit = missed hit
meteors-tag-skipped = skipped
meteors-tag-mass = { $name }, mass { $mass }
meteors-legend-before = velocity before
meteors-legend-after = after
meteors-legend-tested-pair = a tested pair
meteors-legend-latest-tests = the latest tests
meteors-legend-kept-pair = a cached pair
meteors-legend-new-fat-box = a new enlarged box

## Beside the list's tiles, in about eight letters

meteors-tiles-list = the list
meteors-tiles-sorted = sorted
meteors-tiles-halves = groups
meteors-tiles-band = band
meteors-tiles-cell = cell

## The game

meteors-advice-steer-by-touch = Hold a finger here to steer the ship.
meteors-advice-edit-by-touch = Drag a sprite, or double-tap to add one.
meteors-advice-step-by-touch = Press Step to go through this frame. Pinch to zoom.
meteors-advice-steer = Steer with the arrows or WASD. Near misses score points.
meteors-advice-take-over = The ship is flying by itself. Click here to steer it.
meteors-advice-pause = Pause to step through a frame.
meteors-advice-step = Press → to step through this frame. Drag a sprite, or double-click to add one.
meteors-hud-lives = Lives
# The score follows these two.
meteors-hud-score = Score
meteors-hud-best-and-score = Best { $best }      Score
meteors-hud-final-score = Score { $score }
meteors-hud-game-over = Game over
meteors-hud-again-with-key = Play again (Enter)
meteors-hud-over-and-again = Game over. Play again
meteors-hud-close-shave = near miss +{ $points }

## While a slow broad phase is at work

meteors-frame-unfinished = { $broad } has not finished this frame.
    .why = The counters show the steps so far.
meteors-frame-awaited = { $wanted } is still working on this frame.
    .why = Until it finishes, the counters are for: { meteors-played-broad-phase }.
# Its title, as it is written inside a sentence
meteors-played-broad-phase = { $played ->
        [ordered-pairs] brute force
        [all-pairs] every pair once
        [sweep-xy] sweep, both axes
        [banded] sweep in bands
        [grid] uniform grid
        [tree] tree (BVH)
        [kept-pairs] pair cache
       *[sweep] sweep and prune
    }

## The pseudocode's title, and the lines that a remedy adds

meteors-listing-title = { $broad }: each frame
meteors-listing-title-in-steps = { $broad }: substep { $steps } of { $steps }
meteors-remedy-line-limit = move at most its own width
meteors-remedy-line-small-step = move by one substep
meteors-remedy-line-repeat = repeat for each substep

## The counters, in about eleven letters

meteors-counter-compares = compares
meteors-counter-look-ups = updates
meteors-counter-checks = checks
meteors-counter-missed = missed
meteors-counter-hits = hits
meteors-counter-brute-force = brute force
