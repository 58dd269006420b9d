lecture-astar-by-hand = A* by hand
    .aims =
        Work out g, h and f, and pick the next node to expand.
        Say how Dijkstra and greedy search differ from A*.
        Say what a heuristic must promise, and what a lie costs.
    .summary =
        g is the cost so far, h is an estimate of the rest, and f = g + h.
        A* always expands the open node with the lowest f, and stops when it takes the goal.
        Dijkstra drops h, and does more work. Greedy drops g, and can pay more.
        If h is consistent, never dropping by more than a move costs, the path is a cheapest one.
    .notes = About 17 minutes. Cells are named by column and then row. Students can follow on squared paper.

lecture-astar-by-hand--task = Find the cheapest way from S to G
    .say = Each cell is a node. A straight move costs one, and a diagonal √2. The grey blocks are walls, and no move may cut a wall's corner.
    .notes = Anyone can see the way. The program cannot: it only ever looks at one cell and its neighbours.

lecture-astar-by-hand--g = g: the cost so far
    .say = To expand a cell is to offer a route to each neighbour, whose arrow points back to it: its parent. g is the route's cost, { FACT("2,1.g") } straight or { FACT("2,2.g") } diagonally.
    .notes = We will need the arrows at the end, to find the way back.

lecture-astar-by-hand--h = h: an estimate of the rest
    .say = h, the heuristic, is what the way to G would cost if there were no walls. It is { FACT("2,1.h") } from the ringed cell, and { FACT("0,1.h") } from the cell left of S.
    .notes = This is the octile distance: go diagonally until level with the goal, and then straight. It needs no search, and is never too high.

lecture-astar-by-hand--f = f = g + h
    .say = f estimates the whole trip through a cell. Through the ringed one it is { FACT("0,1.g") } + { FACT("0,1.h") } = { FACT("0,1.f") }, because that trip starts in the wrong direction.
    .notes = Have the room find the cells with the lowest f. There are two.

lecture-astar-by-hand--open-list = The open list
    .say = A cell that has a route but is not yet expanded is open. The open list names each by column and row, with the lowest f first, and if two tie, the lower h.
    .notes = If they tie on h too, reading order decides. Any rule for ties gives a cheapest path. This one makes a trace by hand match the screen.

lecture-astar-by-hand--closed = Expanded cells are closed
    .say = A* takes the best open cell, { FACT("node") }, and expands it next. S has had its turn, so it is closed: it turns grey, and is never expanded again.
    .notes = So every cell is unseen, open or closed. The amber one is being expanded now.

lecture-astar-by-hand--lowest-f = The lowest f goes first
    .say = Compare f among the open cells. If two tie, compare h.
    .notes = Only the blue cells are open.

lecture-astar-by-hand--working-out-f = Working out f
    .say = Add the cost of the move to the amber cell's g, and then add the ringed cell's h. A diagonal costs { FACT("2,2.g") }.
    .notes = The usual slip is to forget the move, or to count a diagonal as a straight one.

lecture-astar-by-hand--look-back = The wall makes it look back
    .say = The amber cell got a cheaper route before its turn, so its g fell. The cells at the wall lead no further, so A* goes on with the lowest f, wherever that is. If two tie, compare h.
    .notes = Students tend to pick the cell nearest to the goal. A* is not a walker: it can jump to any open cell.

lecture-astar-by-hand--loop = One loop does it all
    .say = Take the best open cell, and offer routes to its neighbours. It stops once it takes the goal, which makes { FACT("expanded") } cells taken, or expanded.
    .notes = It stops when the goal is taken from the open list, not when it is first seen. Until then, a cheaper route could still turn up.

lecture-astar-by-hand--walk-back = Walk back along the parents
    .say = The arrows lead from G back to S, along a path that costs { FACT("cost") }. No open cell has a lower f, so no other path can be cheaper.
    .notes = That last step relies on a promise that h makes. We will state it, and break it, at the end.

lecture-astar-by-hand--improved = The first route need not be the best
    .say = Entering mud, marked in pink, costs a multiple of the move. The ringed cell had g = { FACT("old_g") }, but { FACT("parent") } offers { FACT("g") }, and so becomes its parent.
    .notes = This is why a node waits on the open list, and why its g is only the best so far.

lecture-astar-by-hand--only-cheaper = Only a cheaper route is taken
    .say = Add the move to the amber cell's g. Then compare that with the ringed cell's g.
    .notes = This offer is dearer. An equal one would change nothing either.

lecture-astar-by-hand--dijkstra = Dijkstra: no estimate at all
    .say = With h = 0, the search spreads evenly in all directions. It finds the same cost, { FACT("cost") }, but expands { FACT("expanded") } cells where A* needed { FACT("astar.expanded") }.
    .notes = It is the same code. Only the formula for f has changed.

lecture-astar-by-hand--greedy = Greedy does the least work
    .say = Dijkstra expands every cell that is cheaper to reach than G. Greedy search uses f = h instead, and so always expands the cell that looks nearest to G.
    .notes = Dijkstra floods the map. Greedy heads for G, and is turned aside only by the wall.

lecture-astar-by-hand--greedy-pays = Greedy pays for it
    .say = Greedy always expands the lowest h, and never asks what the way has cost. h knows nothing of mud, which multiplies the cost of entering.
    .notes = It wades straight through, since each muddy cell looks nearest to G. It is quick, and promises nothing.

lecture-astar-by-hand--three-searches = A* lies between the two
    .say = A* finds as cheap a path as Dijkstra, with { FACT("all.expanded") } expansions in place of { FACT("dijkstra.expanded") }. Greedy needs only { FACT("greedy.expanded") }, but pays { FACT("greedy.cost") } in place of { FACT("all.cost") }.
    .notes = Look at the shapes. Dijkstra floods, greedy dives into the pocket, and A* is in between.

lecture-astar-by-hand--consistent = The promise: h is consistent
    .say = If h never drops by more than a move costs, f never falls, and no cell is closed too soon. From S to the ringed cell it drops from { FACT("0,0.h") } to { FACT("1,1.h") }, for a move of { FACT("1,1.g") }.
    .notes = Then f never falls along a path, and each cell is closed with its cheapest route. A consistent h never overestimates. An h that only never overestimates is called admissible, and is enough only if closed cells can be reopened.

lecture-astar-by-hand--manhattan = A heuristic that lies
    .say = Manhattan distance adds the columns and the rows to go, as if there were no diagonals. It drops from { FACT("0,0.h") } to { FACT("1,1.h") } on that same move of { FACT("1,1.g") }: it is not consistent.
    .notes = With only straight moves it would be consistent. Here it also overestimates: from S it says { FACT("0,0.h") }, though the whole trip can be made for { FACT("best.cost") }.

lecture-astar-by-hand--overestimate = An overestimate can miss the best path
    .say = This is the same A*, with Manhattan distance as h. It has gone round the wall. Compare f among the open cells.
    .then = It takes G, and stops with a path that costs { FACT("g") }. A cheaper one, at { FACT("best.cost") }, was never finished: h guessed too high for its cells.
    .notes = The cells of the best path looked too dear, so the goal was taken before their turn came. An overestimate does not always do harm, but the promise is gone.

lecture-astar-by-hand--dearer-path = The path that it missed
    .say = The green path costs { FACT("cost") }. The pink one costs { FACT("best.cost") }, and A* finds it with a consistent h.
    .notes = A lie does not always do harm, but the promise is gone.

lecture-astar-by-hand--weight = Games lie on purpose
    .say = In the first pane, h is multiplied by a weight, so A* expands { FACT("all.expanded") } cells in place of { FACT("astar.expanded") }. The price is a path that costs { FACT("all.cost") } in place of { FACT("astar.cost") }.
    .notes = The path can cost at most the weight times the best. To try other weights, press C and move the slider. R comes back to this slide.
