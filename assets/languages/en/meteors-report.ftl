## What `sweepstar sweep` prints: a label for each row

sweep-report-broad-phase = broad phase
sweep-report-sprites = sprites
sweep-report-comparisons = sort comparisons
sweep-report-checks = checks
sweep-report-tests = narrow tests
sweep-report-hits = hits
sweep-report-skipped = skipped off screen
sweep-report-hits-missed = hits missed
sweep-report-look-ups = cache updates
sweep-report-contacts-missed = contacts missed
sweep-report-positions = positions
sweep-report-velocities = velocities
sweep-report-longest-contact = longest contact, in frames
sweep-report-momentum = total momentum

## Other words of the command

# A broad phase's title, as it is written inside a line
sweep-broad-phase = { $broad ->
        [ordered-pairs] brute force
        [all-pairs] every pair once
        [sweep-xy] sweep, both axes
        [banded] sweep in bands
        [grid] uniform grid
        [tree] tree (BVH)
        [kept-pairs] pair cache
       *[sweep] sweep and prune
    }
