search-page-search = Search
    .help = Choose the search and its heuristic.
search-ask = Ask
    .help = Colour the nodes by a number, or jump to a step.
search-edit = Edit
    .help = Change the map or the level.
search-astar = A*
    .help = Expand the node with the lowest f = g + h.
search-dijkstra = Dijkstra
    .help = Expand the node with the lowest cost so far, with no estimate.
search-greedy = Greedy
    .help = Expand the node that seems nearest to the goal. Ignore the cost so far.
search-breadth-first = Breadth-first
    .help = Expand the node that is the fewest moves from the start. Ignore the costs of moves.
search-jump-point = Jump point
    .help = A* that scans along rows and diagonals, and opens only cells where a path may turn.
search-depth-first = Depth-first
    .help = Go to the first unvisited neighbour. Go back when there is none.
search-tie-rule = Tie rule
    .help = Which node goes first among those with the same f. By index is alphabetical, for names.
search-reopen-closed-nodes = Reopen closed nodes
    .help = Open a closed node again when a cheaper route to it is found. Then an admissible h is enough.
search-add-rival = + { $name }
    .help = Also run this search, next to the first.
search-heuristic = Heuristic
    .help = The formula for h, which estimates the remaining cost.
search-weight-on-h = Weight on h
    .help = Multiply h by this number. Above 1, the search is faster, but may miss the cheapest path.
search-8-moves = 8 moves
    .help = Diagonals are allowed, and cost √2.
search-4-moves = 4 moves
    .help = Only straight moves are allowed.
search-state = state
    .help = Colour a node by whether it is open, closed or on the path.
search-g = g
    .help = Colour a node by the cost of its route so far.
search-h = h
    .help = Colour a node by its estimate of the remaining cost.
search-f = f
    .help = Colour a node by f, which decides the order of expansion.
search-order-of-expansion = order of expansion
    .help = Colour a node by when it was expanded.
search-the-chosen-node = The chosen node
    .help = Go to the step at which the node that you clicked is expanded.
search-next-improvement = Next improvement
    .help = Go to the next step at which an open node gets a cheaper route.
search-the-goal = The goal
    .help = Go to the step at which the goal is taken.
search-query = Query
    .help = Which start and goal of the scenario file to use.
search-walls = Walls
    .help = Drag on the stage to draw walls.
search-mud-cost-3 = Mud, cost 3
    .help = Paint cells that cost three times as much to enter.
search-swamp-cost-9 = Swamp, cost 9
    .help = Paint cells that cost nine times as much to enter.
search-clear-the-map = Clear the map
    .help = Remove all walls and mud.
search-a-maze = A maze
    .help = Replace the map with a random maze.
search-rooms = Rooms
    .help = Replace the map with random rooms.
search-scattered-walls = Scattered walls
    .help = Replace the map with random walls.
search-width = Width
    .help = The size of a generated map.
search-start-and-goal = Start and goal
    .help = Drag either end of the search to another node.
search-nodes = Nodes
    .help = Add, move and delete nodes.
search-edges = Edges
    .help = Add and remove edges.
search-new-edges-run-one-way = New edges run one way
    .help = From the node where the drag begins to the one where it ends.
search-name = Name
    .help = The name of this node. Names decide ties, and the order of neighbours.
search-title = Map title
    .help = What the map is called in the window, in its file and on a worksheet.
search-its-h = Its h
    .help = This node's estimate of the cost to the goal.
search-cost = Cost
    .help = What it costs to go along this edge.
search-cost-back = Cost back
    .help = The cost of this edge in the other direction.
search-both-ways = Both ways
    .help = Whether this edge can be used in both directions.
search-delete-it = Delete it
    .help = Remove this node or edge from the graph.
search-turn-it-round = Reverse it
    .help = Make the edge run the other way.
search-use-it-for-this-goal = Use it for this goal
    .help = Keep every node's h, and use it for the current goal.
search-a-new-graph = A new graph
    .help = Begin a graph with only a start and a goal.
search-a-chase-on-this-map = A chase on this map
    .help = Send a monster from the start to a target at the goal.
search-file = File
    .help = How the map's file was read, and other ways to read it.
search-swap-wall-and-floor = Swap wall and floor
    .help = Change every wall to floor, and all floor to walls.
search-walls-are-darker-than = Walls are darker than
    .help = A pixel darker than this is a wall. Black is 0, and white is 255.
search-meaning-of = Meaning of { $name }
    .help = What the cells with this character, value or grey level are.
search-as-a-maze = As a maze
    .help = Read the file as rows of cells.
search-as-a-graph = As a graph
    .help = Read the file as an adjacency matrix or an edge list.
search-edges-run-one-way = Edges run one way
    .help = From the first column to the second.
search-frontier-by-expansion = Frontier, by expansion
    .help = A row for each expansion, with the whole frontier after it. What is new is in bold.
search-search-tree = Search tree
    .help = Every route that the search has kept, and the order of its expansions.
search-tab-open = Open
    .help = The open nodes, in the order in which they would be taken.
search-tab-node = Node
    .help = The history of the node that you click, and why it is not next.
search-plot = Plot
    .help = The nodes open and expanded at each step. Click the plot to go to a step.
search-weight = Weight
    .help = What each weight on h saves, and what it costs.
search-go-to-step = Step { $step }: { search-history-event }, with g = { $g }
    .help = Go to this step.

## The heuristic and the tie rule, in narrow menus

search-heuristic-auto = automatic
search-heuristic-octile = octile
search-heuristic-euclidean = Euclidean
search-heuristic-manhattan = Manhattan
search-heuristic-chebyshev = Chebyshev
search-heuristic-zero = zero
search-heuristic-given = as given
search-heuristic-line = straight line
search-heuristic-scaled-line = line × { $factor }
search-ties = Ties: { $rule }
search-ties-h = lower h
search-ties-index = lower index
search-ties-first-in = first in
search-ties-last-in = last in
search-ties-for-a-queue = For a queue, pick first in.

## The rest of the Search page

search-rivals = Compare (up to three)
search-card-no-jumps = Jump points do not work
# $reason is one of search-jumps-need-…
search-card-jumps-need = { $lack ->
        [grid] Jump point search needs a grid to scan along.
        [diagonals] Jump point search needs 8 moves, since its rules are about diagonals.
       *[even-costs] Jump point search needs all cells to cost the same, or it would jump over cheaper turns.
    }
search-card-no-h = No h here
# $reason is one of search-no-h-…
search-card-note = Note that { $reason }.
search-card-reopening = Reopening closed nodes solves this.
search-card-may-miss = May miss the best path

## The Ask page

search-colour-by = Colour by
search-run-to = Jump to
search-run-to-no-node = First click a node that the search reaches.
search-run-to-no-improvement = No node is improved after this step.
search-run-to-no-goal = This search has not reached the goal.
search-zoom-by-mouse = Use the wheel to zoom. Drag with the right button to move the picture.
search-zoom-by-touch = Use two fingers to zoom and move the picture.
search-scenario = Scenario
search-scenario-published = Published: { $cost }
search-scenario-ours = Ours: { $ours }
search-scenario-other = Not this query
search-scenario-moved = An end has been moved, or is on a wall.
search-queries-need-grid = queries need a grid, and this is a graph

## The Edit page

search-paint = Paint
search-paint-hint = Drag to paint. Start on a painted cell to erase. Double-click to change one cell. Drag S or G to move it.
search-generate = Generate
search-width-in-cells = { $cells } cells
search-go-on-to = Open
search-tool = Tool
search-tool-ends-hint = Drag the start or the goal to another node. The number on an edge is its cost. You can paste rows of from, to and cost from a spreadsheet.
search-tool-nodes-hint = Select a node to type its name and h.
search-tool-edges-hint = Drag from one node to another to add an edge. Drag back to give that direction its own cost. Select an edge to change or delete it.
search-needs-a-node = A search needs at least one node.
search-this-node = This node
search-this-edge = This edge
search-type-a-cost = Type a number from 0 to 1,000,000.
search-name-taken = Another node is called { $name }.
search-type-a-title = Type a title.
search-h-given-for = h is given for the goal { $goal }.
search-edge-ends = From { $from } to { $to }

## The File page

search-how-it-was-read = How it was read
search-read-it-again = Read it again
search-commonest-symbols = Most common symbols
search-all-symbols = What each symbol means
# A menu's label. $terrain is the one of its choices, below, that is picked.
search-symbol-means = { $symbol } is { $terrain }
search-terrain-wall = wall
search-terrain-water = water
search-terrain-floor = floor
search-terrain-costly = floor of cost { $cost }
search-heading-search = Search with
search-heading-heuristic = Estimate h with
search-heading-ties = If two nodes have the same f
search-deepening = Iterative deepening
    .help = Depth-first search with a depth limit, which grows by 1 in each round.
search-revisits = Nodes seen before
    .help = A graph search remembers the nodes that it has expanded. A tree search keeps paths, and can reach a node many times.
search-revisits-never = Graph search
search-revisits-no-loops = Tree search, no loops
search-revisits-always = Tree search, with loops
search-book-russell-norvig = Russell and Norvig
search-book-cs188 = Berkeley CS188
search-book-poole-mackworth = Poole and Mackworth
search-book-none = Sweepstar
search-follow-the-rules-of = Follow the rules of…
    .help = Courses differ on ties, on when to test for the goal, and on nodes seen before. This sets all of them.
search-rules-of = Rules: { $book }
search-rule-generate = Goal test on generation
    .help = Test for the goal when a node is generated, not when it is expanded. This can miss the cheapest path.
search-rule-reopen = Closed nodes reopen
search-rule-listed = Neighbours as listed
    .help = Try neighbours in the order of the file's edges, not in the order of their names.
search-also-a-goal = Also a goal
    .help = The search ends at whichever goal it reaches first.
