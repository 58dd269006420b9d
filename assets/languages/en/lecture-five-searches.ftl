lecture-five-searches = Five searches, one graph
    .aims =
        Trace depth-first, breadth-first, uniform-cost, greedy and A* search on a graph.
        Say which of them find a cheapest path, and why.
        Tell an admissible h from a consistent one, and say what the difference costs.
    .summary =
        Depth-first takes the first path that it meets, and breadth-first the one with the fewest edges.
        Uniform-cost ranks by g, greedy by h, and A* by g + h.
        An admissible h is never above the true cost. A consistent h never falls by more than an edge costs.
        A* finds a cheapest path if h is consistent, or if h is admissible and closed nodes are reopened.
    .notes = About 20 minutes. Students can copy the graph and fill in each table before it is shown. Neighbours are tried in alphabetical order.

lecture-five-searches--task = From the dorm to the exam
    .say = Each edge shows the minutes that it takes. Five searches will look for a way, and they differ only in which node they expand next.
    .notes = Let the room find the quickest way by eye, and keep their answer for later.

lecture-five-searches--depth-first = Depth-first: as deep as it goes
    .say = It goes on to the first neighbour in the alphabet that it has not visited. The stack holds the way back. Now it is at { FACT("node") }.
    .notes = It never looks at a cost.

lecture-five-searches--dead-end = From a dead end, it goes back
    .say = Bakery has no new neighbour.
    .then = It goes back through Arcade to Dorm, and on to Dorm's next neighbour in the alphabet, Cafe.
    .notes = Park is nearer to the exam, but depth-first search does not know that.

lecture-five-searches--depth-first-path = The first path that it meets
    .say = It stops at the first path, which takes { FACT("cost") } minutes. The pink one takes { FACT("best.cost") }.
    .notes = With other names it would have found another path. All it promises is to find one, on a finite graph.

lecture-five-searches--breadth-first = Breadth-first: the nearest by edges
    .say = Its frontier is a queue: first in, first out. Here g counts edges, so it finishes each ring around the dorm before the next.
    .notes = Have the room write the next row of the table. To trace a queue in the lab, set Ties to first in.

lecture-five-searches--fewest-edges = The fewest edges are not the least cost
    .say = Breadth-first search finds a path with the fewest edges.
    .notes = It would be cheapest if every edge cost the same.

lecture-five-searches--uniform-cost = Uniform-cost: the lowest g first
    .say = Now g is the cost so far, and the frontier is ordered by it. This is also called Dijkstra's algorithm.
    .notes = Bakery and Park tie, and the alphabet decides.

lecture-five-searches--better-route = A cheaper route replaces the old one
    .say = Library was reached through Cafe, and is still open.
    .notes = Exam is open already too, but the search must not stop until it takes Exam from the frontier.

lecture-five-searches--uniform-cost-path = The cheapest path, the long way
    .say = It finds the best path, of { FACT("cost") } minutes. But with no idea where the exam is, it expanded all { FACT("expanded") } nodes.
    .notes = It even went to the bakery.

lecture-five-searches--greedy = Greedy: the lowest h first
    .say = h is a guess at the minutes still to go. Greedy search expands whichever open node has the lowest.
    .notes = Think of h as the walk that a crow would have.

lecture-five-searches--greedy-path = Quick, and wrong
    .say = It expanded only { FACT("expanded") } nodes. But it never asked what an edge costs, and pays { FACT("cost") } where { FACT("best.cost") } is possible.
    .notes = From Park, the exam itself has the lowest h, however long the edge to it is.

lecture-five-searches--astar = A*: the lowest g + h first
    .say = Each reached node shows g + h = f. The lowest f goes first, and on a tie, the lower h.
    .notes = Exam is open, and greedy search took it here. A* sees its f, and waits.

lecture-five-searches--astar-path = The cheapest path, with less work
    .say = A* finds the path of { FACT("cost") } minutes with { FACT("expanded") } expansions, where uniform-cost needed { FACT("dijkstra.expanded") }.
    .notes = Exam is in the tree twice. Its first route was beaten while it waited on the frontier.

lecture-five-searches--consistent = Admissible is not the same as consistent
    .say = This new h is admissible: it is never above the true cost. To be consistent, it may also fall along no edge by more than the edge costs.
    .notes = Give the room a minute to check each edge, both ways.

lecture-five-searches--closed-too-soon = Closed too soon
    .say = Library looked so good that it was expanded before Park, with g = { FACT("Library.g") }. Park's cheaper route to it now comes too late.
    .notes = With a consistent h, f never falls along a path, so a node's best route always arrives before the node is expanded.

lecture-five-searches--inconsistent-path = What inconsistency costs
    .say = A* pays { FACT("cost") }, where the pink path costs { FACT("best.cost") }, although h is nowhere too high.
    .notes = This is why books ask for a consistent h in graph search, and only for an admissible one in tree search.

lecture-five-searches--reopen = Reopen it, or keep h consistent
    .say = If a closed node may be reopened, any admissible h gives the best path, { FACT("cost") }. The price is that Library is expanded twice, which a consistent h never needs.
    .notes = On a large graph, one node can be reopened many times over.
