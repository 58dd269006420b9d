lecture-what-the-sweep-costs = What the sweep costs
    .aims =
        Count the cost of the sort, and reduce it by reusing the last frame's order.
        Say how the sweep's work grows, and name its worst case.
        Choose between a sweep, bands and a grid.
    .summary =
        Sorting n sprites from the start takes about n × log₂ n comparisons. Reusing the last order takes about n.
        The sweep tests every pair that overlaps on x, even if the two are far apart on y.
        So the sweep is slow for a column of sprites, and for very large worlds.
        Bands and grids use both x and y. In a large world, they need far fewer checks.
    .notes = About 16 minutes. It follows the first lesson, which explains check, prune and mask test.

lecture-what-the-sweep-costs--bill = The sort also takes time
    .say = Sweep and prune looked at only { FACT("checks") } pairs of sprites here ({ FACT("checks") } checks). But first it had to sort the sprites, which took { FACT("comparisons") } comparisons. It sorts in every frame.
    .notes = A fair count includes the sort. A comparison is still much cheaper than a mask test.

lecture-what-the-sweep-costs--rounds = A merge sort works in rounds
    .say = Merge sort starts with { FACT("sprites") } groups, each with one sprite. Each round joins pairs of groups. So { FACT("sprites") } sprites need { FACT("rounds") } rounds. The picture shows the last round.
    .notes = This is the last round, with two sorted groups waiting. Each round doubles the size of the groups, so n sprites need log₂ n rounds, rounded up.

lecture-what-the-sweep-costs--fresh-sort = The cost of a full sort
    .say = Merge sort will now sort these { FACT("sprites") } sprites, in { FACT("rounds") } rounds. Each round needs fewer than { FACT("sprites") } comparisons. Choose the best estimate.
    .then = It takes { FACT("comparisons") } comparisons, which is fewer than { FACT("sprites") } × { FACT("rounds") } = { FACT("sort_limit") }. In general, n sprites need about n × log₂ n comparisons.
    .notes = The sort is now more work than the sweep.

lecture-what-the-sweep-costs--same-work = The same work in every frame
    .say = The solid line shows that merge sort does almost the same work in every frame. That is wasteful, because the order changes very little between frames.
    .notes = The dashed lines are formulas, and the solid line is measured. Ask what we already know at the start of a frame.

lecture-what-the-sweep-costs--keep-order = Reuse the last frame's order
    .say = Insertion sort starts with the list from the last frame. It compares each sprite with the one before it. Here { FACT("b") } moved to the left of { FACT("a") }, so the sort has swapped them.
    .notes = Insertion sort is slow on a random list, but very fast on a list that is almost sorted. In this frame it makes { FACT("all.comparisons") } comparisons for { FACT("sprites") } sprites.

lecture-what-the-sweep-costs--insertion = Insertion sort needs far fewer comparisons
    .say = These are the { FACT("sprites") } sprites from before. Insertion sort compares each sprite with the one before it, and almost all are already in order. Choose the best estimate.
    .then = It takes only { FACT("comparisons") } comparisons, about one per sprite. Merge sort took { FACT("merge.comparisons") } in the same frame.
    .notes = This is called temporal coherence. A fast meteor or a new meteor causes a few swaps.

lecture-what-the-sweep-costs--about-n = About one comparison per sprite
    .say = After the first frame, insertion sort needs about n comparisons for n sprites. Each peak is a new meteor that must move to its place in the list.
    .notes = Only the first frame has no earlier order to reuse. After that the sort is cheap, so the rest of the lesson is about the checks.

lecture-what-the-sweep-costs--same-screen = More sprites on the same screen
    .say = The blue line shows the checks of the sweep. On a crowded screen, twice as many sprites need about { FACT("doubling") } times as many checks.
    .notes = Each point is measured while you watch. Both axes are logarithmic. The top two lines are brute force. With twice the sprites on one screen, each sprite overlaps twice as many others on x.

lecture-what-the-sweep-costs--larger-world = More sprites in a larger world
    .say = This time, we make the world larger when we add sprites. Now twice as many sprites need only about { FACT("doubling") } times as many checks.
    .notes = The sweep sees each sprite as a strip that is as tall as the world. The world's height grows with the square root of n, and so does the number of sprites in each strip.

lecture-what-the-sweep-costs--column = A column is the sweep's worst case
    .say = These { FACT("sprites") } sprites do not touch. The sweep does a mask test for each pair that overlaps on x. The bars at the bottom show each sprite's range on x.
    .then = Every sprite overlaps every other sprite on x, so the sweep never prunes. It tests all { FACT("sprites") } × { FACT("others") } ÷ 2 = { FACT("tests") } pairs.
    .notes = The bars all overlap. This happens in real games, with stacks of crates or falling rain.

lecture-what-the-sweep-costs--along-y = A workaround: sweep along y
    .say = If we sort and sweep from top to bottom, the same column needs { FACT("checks") } checks and { FACT("tests") } mask tests. But now a row of sprites would be the worst case.
    .notes = Real engines choose the axis along which the sprites are most spread out. That helps only if there is such an axis.

lecture-what-the-sweep-costs--near-on-x = Close on x, but far apart on y
    .say = These sprites are placed at random. Each green line is one of the sweep's { FACT("tests") } mask tests. Many lines are long, because the sweep ignores y.
    .notes = The lines run up and down, because the sweep does not look at y.

lecture-what-the-sweep-costs--y-first = Look at y before the mask test
    .say = Now each check also compares y. We call this method “Sweep, both axes”. The mask tests drop from { FACT("sweep.tests") } to { FACT("tests") }. But there are still { FACT("checks") } checks.
    .notes = This is cheap and useful. It does not change how fast the number of checks grows.

lecture-what-the-sweep-costs--grid = A grid uses both x and y
    .say = A grid assigns each sprite to every cell that its box touches. The small numbers count the sprites in each cell. Only sprites in the same cell are tested.
    .notes = A grid needs no sort. Cells are twice as wide as a typical sprite. Two sprites can share several cells, and are then tested only in the first.

lecture-what-the-sweep-costs--grid-or-sweep = Here the grid wins
    .say = The sweep tests each pair that overlaps on x. The grid tests each pair that is in the same cell. The small numbers count the sprites in each cell.
    .notes = Each column of three sprites gives the sweep three pairs. The grid tests only sprites that are really close.

lecture-what-the-sweep-costs--row = A row is the best case for a sweep along x
    .say = Now { FACT("sprites") } sprites stand in a row, with small gaps between them. The grid has two rows of cells. The small numbers count the sprites in each cell.
    .then = The sweep makes { FACT("sweep.tests") } mask tests, because no sprites overlap on x. The grid makes { FACT("grid.tests") }, because some sprites share a cell.
    .notes = No broad phase is always the best. The grid is also slow when many sprites are in a few cells, or when their sizes are very different.

lecture-what-the-sweep-costs--bands = Bands: several small sweeps
    .say = Cut the screen into horizontal bands, and sweep each band separately. The column now needs { FACT("banded.tests") } mask tests instead of { FACT("sweep.tests") }.
    .notes = Bands still prune on x, and they also use y. One sort is enough for all bands, because the sprites are assigned to them in sorted order.

lecture-what-the-sweep-costs--all-six = All six methods, with many sprites
    .say = Look at the checks. With { FACT("sprites") } sprites, brute force needs { FACT("ordered-pairs.checks") }, the sweep needs { FACT("sweep.checks") }, and the grid needs only { FACT("grid.checks") }. All find the same hits.
    .notes = The next slide adds the time that each method takes.

lecture-what-the-sweep-costs--time = Fewer tests do not always save time
    .say = “Sweep, both axes” makes the fewest tests. But the grid is faster, because it needs no sort and fewer checks. So measure the time, and not only the tests.
    .notes = A mask test stops at once if the boxes do not overlap, so the extra tests cost very little. The times are measured on this computer.

lecture-what-the-sweep-costs--challenge = Challenge: make the sweep beat the grid
    .say = Drag the sprites until the sweep makes no mask tests, but the grid makes several. Choose the grid in the menu to see its cells.
    .notes = A close row works. No two sprites overlap on x, but neighbours share cells.
