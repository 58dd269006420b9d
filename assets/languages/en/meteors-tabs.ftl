## What is measured, in menus and at the heads of narrow columns

meteors-measure-sort = sort
meteors-measure-checks = checks
meteors-measure-tests = tests
meteors-measure-hits = hits
meteors-measure-time = time

## The Time and Sort plots

# $name is a broad phase's title.
meteors-plot-work = { $name }: count per frame
meteors-plot-work-log = { $name }: per frame, log scale
meteors-plot-brute-force = brute force n(n−1)
meteors-plot-comparisons = sort comparisons per frame
meteors-plot-no-sort = { $name } does not sort
meteors-plot-measured = measured

## The Pairs tab

# For screen readers
meteors-matrix = Pair matrix
meteors-matrix-too-few = A pair takes two sprites.
# These five are the legend, which has room for about 24 letters. $count counts pairs.
meteors-matrix-waiting = { $count } to come
meteors-matrix-unseen = { $count } never looked at
meteors-matrix-checked = { $count } checked only
meteors-matrix-apart = { $count } apart in a { meteors-one-narrow-test }
meteors-matrix-hit = { $count } hit in a { meteors-one-narrow-test }
# These stand over bars, where there are too many pairs to draw.
meteors-totals-all = { $count } pairs in all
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
meteors-lens-no-pair = No tested pair's boxes have overlapped in this frame so far.
meteors-lens-swept = The swept test compares a pair at many places along the way, so no one picture shows it.
meteors-lens-last-pair = last close pair
meteors-lens-solid = solid in both
# What the test in use says of the pair, and then what the other would say
meteors-lens-boxes = Boxes { $is_hit ->
        [yes] hit
       *[no] miss
    }
meteors-lens-pixels = Pixels { $is_hit ->
        [yes] hit
       *[no] miss
    }
meteors-lens-boxes-would = Boxes would { $is_hit ->
        [yes] hit
       *[no] miss
    }
meteors-lens-pixels-would = Pixels would { $is_hit ->
        [yes] hit
       *[no] miss
    }
meteors-lens-box-work = compares 4 pairs of edges
meteors-lens-no-mask-work = the box test, and no more
# A strip is a run of pixels that is compared at once.
meteors-lens-mask-work = the box test, then { $strips ->
        [one] { $strips } strip
       *[other] { $strips } strips
    } of pixels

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
meteors-table-grid-plays-steps = The grid plays all steps but the last.
meteors-table-nothing-kept = “Kept” starts with no list here.
meteors-table-too-few = With so few, overheads decide the time.
meteors-table-green = Green is the least.
meteors-table-green-and-time = Green is the least. Time includes the sort, the grid or the tree.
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
meteors-growth-title = { meteors-growth-measure }, measured on random fields
meteors-growth-title-with-lines = { meteors-growth-measure } and your lines, measured on random fields
meteors-growth-measure = { $measure ->
        [sort] merge sort comparisons
        [tests] tests
        [masks] mask tests
        [hits] hits
        [time] milliseconds
       *[checks] checks
    }

## The Tree tab

meteors-diagram-empty = The tree appears here as a frame builds it. Choose Tree of boxes, and step.
meteors-diagram-overlaps = overlaps
meteors-diagram-ruled-out = ruled out
meteors-diagram-passed = had its turn
meteors-diagram-node = a box round all that hangs below it

## The Margin and Tunnelling tabs

meteors-trade-playing = Playing
meteors-trade-margin = margin, px
meteors-trade-margin-title = Kept pairs: per frame, over the first { $seconds } s
meteors-trade-work = checks + tests
meteors-trade-kept-pairs = kept pairs
meteors-trade-footer = The first { $seconds } s. Checks and tests are per frame.
meteors-trade-top-speed = top speed
meteors-price-none = It tests only where the sprites are.
meteors-price-speed-limit = The price: nothing small may be fast.
meteors-price-smaller-steps = The price: all of the work, { $steps } times a frame.
meteors-price-swept = The price: larger boxes, and a dearer test.
