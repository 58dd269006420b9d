## Counters, table heads and the lines of plots. They have little room.

search-count-expanded = expanded
search-count-open = open
search-count-stack = on the stack
search-count-scanned = scanned
search-count-path-cost = path cost
# In place of a cost, where there is no path
search-count-no-cost = none
search-count-cost = cost
search-count-most-open = most open
search-count-nodes-expanded = nodes expanded
# A kind of mark on the timeline
search-mark-improved = improved
search-job = Searching

## The stage

# This and the next are for screen readers.
search-stage = Stage
search-stage-numbered = Stage { $number }
search-pane-cost = cost { $cost }
search-pane-result = { $expanded } expanded, cost { $cost }
search-pane-expanded = { $expanded } expanded
search-tag-best = best: { $cost }
search-tag-start = start
search-tag-goal = goal
search-tag-too-high = h { $h } > true cost { $cost }
search-caption-dashed = Dashed: h decreases by more than the edge's cost
search-caption-zoom-in = Zoom in to see the edges.

## The legend, which must fit in one row

search-legend-open = open
search-legend-current = expanding
search-legend-closed = closed
search-legend-path = path
search-legend-route = route
search-legend-to-parent = to parent
search-legend-expanded = expanded
search-legend-listed = listed as a neighbour

## The open list

search-open-node = node
# In place of the first row's number
search-open-best = best
search-open-empty = The open list is empty.
search-open-more = and { $count } more
search-open-depth = depth

## One node's card

search-node-unchosen = Click a node to see its history, and why it is not next.
search-node-from = { $node }, from { $parent }
search-node-wall = a wall
search-node-unvisited = not visited
search-node-route = its route costs { $g }
search-node-unreached = h = { $h }, not reached
search-node-may-reopen = It was closed by expansion { $order }. Only a cheaper route would reopen it.
search-node-closed = It was closed by expansion { $order }, and is never opened again.
search-node-awaits-visit = It is visited when it is the first unvisited neighbour of the current node.
search-node-not-open = It cannot be next, because it is not on the open list.
search-node-left-open = The goal was taken first, so it stays open and is never expanded.
search-node-first = It is first on the open list.
search-node-in-line = It is number { $place } in the open list. { $rival } has a lower f, { $f }.
search-node-loses-on-h = It has the same f as { $rival }, but a higher h: { $h } compared with { $rival_h }.
# A part of search-go-to-step
search-history-event = { $event ->
        [expanded] expanded
        [improved] improved
        [reopened] reopened
       *[opened] opened
    }

## The plots and the table

search-axis-step = step
search-axis-nodes = { $search }: number of nodes
search-axis-weight = weight
search-axis-percentage = A*, as a percentage of weight 1
search-table-orange = Orange: not the cheapest path
search-table-scanned = Jump point also scanned { $cells } cells.

## The frontier, by expansion

search-frontier-expanded = expanded
search-frontier-by = frontier, sorted by { $key }
search-frontier-with = frontier, with { $key }
search-frontier-queue = frontier, oldest first
search-frontier-stack = stack
search-frontier-no-rows = Each expansion adds a row.
search-frontier-empty = empty
search-frontier-too-long = { $count } nodes

## The search tree

search-tree-cut-short = Only its first { $grown } branches are drawn.
search-tree-with-f = Numbers are f. Crossed out: replaced
search-tree-depth-first = Each node is below its parent.
# For screen readers
search-tree-spoken = The search tree, with { $grown } branches
search-count-depth-limit = depth limit
search-count-endless = endless
search-mark-round = New round
search-rounds = Rounds
    .help = The work and the memory of iterative deepening and of breadth-first search, by depth.
search-rounds-deepening-work = deepening: expanded
search-rounds-breadth-work = breadth-first: expanded
search-rounds-breadth-memory = breadth-first: frontier
search-rounds-deepening-memory = deepening: stack
search-axis-depth = depth
search-axis-nodes-by-depth = nodes
search-count-stack-size = stack size
search-tree-of-paths = Numbers are f.
search-tree-loop = The loop is in orange.
search-tree-limit = The depth limit is { $limit }.
