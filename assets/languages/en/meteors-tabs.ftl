## What is measured, in menus and at the heads of narrow columns

meteors-measure-sort = sort
meteors-measure-checks = checks
meteors-measure-tests = tests
meteors-measure-hits = hits
meteors-measure-time = time

## The Time and Sort plots

# $name is a broad phase's title.
meteors-plot-work = { $name }: work per frame
meteors-plot-work-log = { $name }: per frame, log scale
meteors-plot-brute-force = brute force n(n−1)
meteors-plot-comparisons = sort comparisons per frame
meteors-plot-no-sort = { $name } does not sort
meteors-plot-measured = measured

## The Pairs tab

# For screen readers
meteors-matrix = Pair matrix
meteors-matrix-too-few = This view needs at least two sprites.
# These five are the legend, which has room for about 24 letters. $count counts pairs.
meteors-matrix-waiting = { $count } not reached yet
meteors-matrix-unseen = { $count } never checked
meteors-matrix-checked = { $count } needed no test
meteors-matrix-apart = { $count } tested, no hit
meteors-matrix-hit = { $count } tested, and hit
# These stand over bars, where there are too many pairs to draw.
meteors-totals-all = { $count } pairs in total
meteors-totals-checked = { $count } checked
meteors-totals-checked-at-most = { $count } checked, at most
meteors-totals-checked-at-least = { $count } checked, at least
meteors-totals-tested = { $count } tested
meteors-totals-hit = { $count } hit

## The Lens tab

meteors-lens-false-hits = { $hits ->
        [one] { $hits } false box hit
       *[other] { $hits } false box hits
    } in { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    }
meteors-lens-earlier-false-hits = { $hits ->
        [one] { $hits } false box hit
       *[other] { $hits } false box hits
    } in { $frames ->
        [one] { $frames } earlier frame
       *[other] { $frames } earlier frames
    }
meteors-lens-no-pair = So far in this frame, no tested pair has overlapping boxes.
meteors-lens-swept = CCD tests a pair at many positions, so one picture cannot show it.
meteors-lens-last-pair = last close pair
meteors-lens-solid = solid in both
# What the test in use says of the pair, and then what the other would say
meteors-lens-boxes = Box test: { $is_hit ->
        [yes] hit
       *[no] no hit
    }
meteors-lens-pixels = Mask test: { $is_hit ->
        [yes] hit
       *[no] no hit
    }
meteors-lens-box-work = It compares 4 pairs of edges.
meteors-lens-no-mask-work = It needs to read no pixels.
# A strip is a run of pixels that is compared at once.
meteors-lens-mask-work = It reads { $strips ->
        [one] { $strips } row
       *[other] { $strips } rows
    } of pixels.

## The Lens tab's table of a bounce

meteors-lens-velocity = velocity, px/s
meteors-lens-momentum = momentum
meteors-lens-before = before
meteors-lens-after = after
meteors-lens-total = total

## The Table tab

# One of the next five follows it, on the same line.
meteors-table-frame = Frame { $frame }.
meteors-table-skip-misses = The off-screen skip misses hits.
meteors-table-grid-plays-steps = The grid is used for all substeps except the last.
meteors-table-nothing-kept = The pair cache starts empty here.
meteors-table-too-few = There are too few sprites to compare times.
meteors-table-green = Green is the lowest.
meteors-table-green-and-time = Green is the lowest. The time includes all the work, such as sorting.
# In a cell whose run reached the limit of work, and was cut short
meteors-table-cut-short = limit

## The Growth tab

meteors-growth-same-density = same density
meteors-growth-fixed-screen = fixed screen
meteors-growth-to-20 = to 20
meteors-growth-to-200 = to 200
meteors-growth-to-2k = to 2k
meteors-growth-to-10k = to 10k
meteors-growth-linear = linear
meteors-growth-log = log
meteors-growth-measuring = Measuring
meteors-growth-your-tests = your tests
# How many lines the student's code ran
meteors-growth-your-lines = your lines
meteors-growth-sprites = n sprites
meteors-growth-title = { meteors-growth-measure }, measured on random scenes
meteors-growth-title-with-lines = { meteors-growth-measure } and your lines, measured on random scenes
meteors-growth-measure = { $measure ->
        [sort] merge sort comparisons
        [tests] tests
        [masks] mask tests
        [hits] hits
        [time] milliseconds
       *[checks] checks
    }

## The Tree tab

meteors-diagram-empty = Choose Tree (BVH) and step through a frame to see the tree here.
meteors-diagram-overlaps = visited
meteors-diagram-ruled-out = skipped
meteors-diagram-passed = already done
meteors-diagram-node = a box around everything below it

## The Margin and Tunnelling tabs

meteors-trade-playing = Playing
meteors-trade-margin = margin, px
meteors-trade-margin-title = Pair cache: work per frame, in the first { $seconds } s
meteors-trade-work = checks + tests
meteors-trade-kept-pairs = cached pairs
meteors-trade-footer = { $seconds } s of play. Work is per frame.
meteors-trade-top-speed = top speed
meteors-price-none = It tests only at the end of each move.
meteors-price-speed-limit = The cost: small sprites cannot be fast.
meteors-price-smaller-steps = The cost: { $steps } times as much work.
meteors-price-swept = The cost: a slower test.
meteors-diagram-waiting = not yet
