lecture-what-the-sweep-costs = What the sweep costs
    .aims =
        Count the sort's price, and cut it with last frame's order.
        Say how the sweep's work grows, and name its worst case.
        Choose between a sweep, bands and a grid.
    .summary =
        A fresh sort costs about n log n. On last frame's order, insertion sort costs little more than n.
        The sweep tests every pair that overlaps on x, however far apart on y.
        So a column defeats it, and large fields outgrow it.
        Bands and grids use both axes. On a large, even spread, they make far fewer checks.
    .notes = About 16 minutes. It follows the first lesson, and needs the words check, prune and mask test.

lecture-what-the-sweep-costs--bill = We left something off the bill
    .say = The sweep made only { FACT("checks") } checks here. But first the sort made { FACT("comparisons") } comparisons, and it must do so in every frame.
    .notes = An honest count includes the sort. A comparison is still far cheaper than a mask test.

lecture-what-the-sweep-costs--rounds = A merge sort works in rounds
    .say = Each round merges sorted pieces in twos, at under one comparison for each sprite. { FACT("sprites") } sprites take { FACT("rounds") } rounds, so fewer than { FACT("sprites") } × { FACT("rounds") } = { FACT("sort_limit") } comparisons.
    .notes = This is the last round, with two sorted halves waiting. Each round doubles the pieces' length, so n sprites take log₂ n rounds, rounded up.

lecture-what-the-sweep-costs--fresh-sort = The price of a fresh sort
    .say = Here are { FACT("sprites") } sprites. A merge sort is about to put them in order from scratch, which takes { FACT("rounds") } rounds.
    .then = It takes { FACT("comparisons") }: under { FACT("sprites") } × { FACT("rounds") }, and more than the sweep's { FACT("checks") } checks. n sprites take log₂ n rounds, so that is about n × log₂ n.
    .notes = The sort has become the larger part of the bill.

lecture-what-the-sweep-costs--same-work = The same work, in every frame
    .say = The merge sort pays nearly the same each time, a little under n × log₂ n. Yet from one frame to the next, hardly any sprites change places.
    .notes = The dashed lines are formulas, and the solid one is measured. Ask what we know at the start of a frame that this sort throws away.

lecture-what-the-sweep-costs--keep-order = Keep last frame's order
    .say = The list starts as the last frame left it. Insertion sort compares each sprite with the one before it, and swaps only those that have changed places, like { FACT("a") } and { FACT("b") }.
    .notes = Insertion sort is slow on a shuffled list, and nearly free on one that is almost sorted. In this frame it makes { FACT("all.comparisons") } comparisons for { FACT("sprites") } sprites.

lecture-what-the-sweep-costs--insertion = Insertion sort on an almost sorted list
    .say = These are the same { FACT("sprites") } sprites in the same frame. This time, insertion sort starts from last frame's order.
    .then = Only { FACT("comparisons") }, where the merge sort took { FACT("merge.comparisons") }: one for each of the { FACT("others") } neighbouring pairs, and about one more for each swap.
    .notes = This is called temporal coherence. A fast meteor or a newcomer causes a few swaps.

lecture-what-the-sweep-costs--about-n = About n, frame after frame
    .say = The cost now stays near n, the number of sprites. Each spike is a new meteor, which takes the place of one that has left, and so must move along the list.
    .notes = Only the first frame has no old order, and pays heavily. After it, the sort is cheap. So the rest of the lesson is about the checks.

lecture-what-the-sweep-costs--same-screen = More sprites on the same screen
    .say = On these log axes, a steeper line grows faster: n^k says that checks grow as n to the power k. On a fixed screen, the sweep ends up nearly as steep as brute force.
    .notes = Each point is measured as you watch, on log axes. The top two lines are brute force. Twice the sprites on one screen means twice as many in each sprite's span, so the sweep only shrinks the factor.

lecture-what-the-sweep-costs--larger-world = More sprites in a larger world
    .say = Now the world grows with the number of sprites, so it gets no more crowded. The sweep's line is less steep, but its checks still grow faster than n.
    .notes = A sprite's span on x is a strip as tall as the world. The world's height grows with the square root of n, and so does the number of sprites in each strip.

lecture-what-the-sweep-costs--column = The column: the sweep's worst case
    .say = These { FACT("sprites") } sprites stand in a column, and make { FACT("pairs") } pairs. None touches another. The list is sorted, and the sweep along x is about to start.
    .then = All { FACT("tests") } pairs. Every sprite overlaps every other on x, so there is never a prune, and the sort was wasted.
    .notes = Look at the bars under the field: they all overlap. Stacks of crates and falling rain make this case real.

lecture-what-the-sweep-costs--along-y = One remedy: sweep along y
    .say = Along y, the same column takes { FACT("checks") } checks and { FACT("tests") } mask tests. But a row of sprites would now defeat it.
    .notes = Real engines pick the axis along which the sprites are most spread out. That helps only if there is such an axis.

lecture-what-the-sweep-costs--near-on-x = Near on x is not near
    .say = On an even spread, neither axis escapes such pairs. Each green line is one of the sweep's { FACT("tests") } mask tests, and most join sprites that are far apart on y.
    .notes = The lines run up and down, since the sweep cannot see y at all.

lecture-what-the-sweep-costs--y-first = Another remedy: sweep, both axes
    .say = A quick look at y before each mask test cuts those from { FACT("sweep.tests") } to { FACT("tests") }. But the checks are still { FACT("checks") }, since the list is sorted only on x.
    .notes = This is a cheap and useful patch. It does not change how the checks grow.

lecture-what-the-sweep-costs--grid = A grid uses both axes
    .say = A grid needs no sort. Each sprite is listed in every cell that its box reaches, and the small numbers count them. Only sprites that share a cell are tested.
    .notes = Cells are twice as wide as a typical sprite. Two sprites can share several cells, and are then tested only in the first.

lecture-what-the-sweep-costs--grid-or-sweep = The grid against the sweep
    .say = The sweep tests each pair that overlaps on x. The grid tests each pair that shares a cell. Count both, for these { FACT("sprites") } sprites.
    .notes = Each file of three makes three pairs for the sweep. The grid's tests are only ever between true neighbours.

lecture-what-the-sweep-costs--row = A row is the sweep's best case
    .say = Now { FACT("sprites") } sprites stand in a row, with a gap on x after each. The small numbers again count each cell's sprites.
    .then = The sweep makes { FACT("sweep.tests") }, since every check is a prune. The grid makes { FACT("grid.tests") }, since it tests whatever shares a cell.
    .notes = No broad phase wins everywhere. The grid also suffers when sprites huddle in a few cells, or differ greatly in size.

lecture-what-the-sweep-costs--bands = Bands: several small sweeps
    .say = List the sprites in level bands, as the grid did in cells, and sweep each band alone. The column then takes { FACT("banded.tests") } mask tests in place of { FACT("sweep.tests") }.
    .notes = Bands keep the prune on x, and get y from the band. One sort serves all of them, because the sprites are handed out to the bands in sorted order.

lecture-what-the-sweep-costs--all-six = All six, on a large field
    .say = With { FACT("sprites") } sprites, the sweep makes { FACT("sweep.checks") } checks, the bands { FACT("banded.checks") } and the grid { FACT("grid.checks") }. Brute force makes { FACT("ordered-pairs.checks") }.
    .notes = The times are measured now, on this machine.

lecture-what-the-sweep-costs--time = Fewer tests need not be quicker
    .say = Both axes makes { FACT("sweep-xy.tests") } mask tests and the plain sweep { FACT("sweep.tests") }, in much the same time. A mask test compares the boxes first, so nearly all end there, as quickly as a look at y.
    .notes = Both sort and check alike, and read pixels for the same few pairs. The advice to take home: count first and then time, on your own scenes.
