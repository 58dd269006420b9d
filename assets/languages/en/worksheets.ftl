## The page

# It must start with the title: the marker knows a version's scene by the rest.
sheet-version-title = { $title }, version { $number }
# Only on the key
sheet-seed-footer = { $title }, of seed { $seed }
sheet-key-title = Key: { $title }
# $line is a line to write on.
sheet-student-name = Name: { $line }
sheet-rules = Rules
sheet-your-answer = Your answer
sheet-hand-in = There may be more rows than you need. To hand it in as a file (CSV or .xlsx), use the bold headings. Add a column “version”, and write { $version } in it.
sheet-hand-in-own = There may be more rows than you need. To hand it in as a file, fill in the empty table that came with this sheet.
# The head of a very narrow column
sheet-row-number = row
sheet-worked-steps = Worked steps

## Column heads. Each is printed with its English name, and the marker takes either.

sheet-column-node = node
sheet-column-parent = parent
sheet-column-frontier = frontier
sheet-column-a-edge = a_edge
sheet-column-b-edge = b_edge
sheet-column-seconds = seconds
sheet-column-nearest = nearest
sheet-column-path = path
sheet-column-result = result
sheet-column-version = version

## What a student writes as a result. The marker takes every language's, so no two may be alike.

sheet-answer-prune = prune
sheet-answer-hit = hit
sheet-answer-boxes-apart = boxes apart
sheet-answer-apart-across = apart on the other axis
sheet-answer-another-cell = left to another cell
sheet-answer-takes-the-path = takes the path
sheet-answer-turns-back = turns back
sheet-answer-forced = forced on to { $node }
sheet-answer-no-path = no path

## Scenes that have no worksheet

sheet-nothing-to-work = this scene has no { $unit ->
        [expansion] expansion
        [check] check
       *[repath] repath
    } to work by hand
# What the next two count
sheet-things = { $thing ->
        [expansion] expansions
        [check] checks
        [repath] repaths
        [sprite] sprites
        [column] columns
        [row] rows
        [edge] edges
        [wall] walls
        [stop] points on its target's route
       *[node] nodes
    }
sheet-too-large = this scene is too large to work by hand: it has { $count } { sheet-things }, and the limit is { $most }
sheet-too-long = this scene is too large to work by hand: it has over { $most } { sheet-things }
sheet-too-few-variants = this scene has room for only { $count ->
        [one] { $count } variant
       *[other] { $count } variants
    } with different answers and the same difficulty; ask for fewer, or start from a larger scene
sheet-not-this-broad-phase = “{ $title }” cannot be worked by hand here: choose brute force, a sweep or the grid
sheet-not-the-swept-test = CCD cannot be done by hand here: choose another method for fast sprites
sheet-not-a-giant = a sprite that is too large for the cells cannot be worked by hand here: choose brute force or the plain sweep
sheet-not-this-policy = a { $is_flow ->
        [yes] flow field
       *[no] smoothed path
    } cannot be worked by hand here: choose the policy nearest, forced or edge

## `sweepstar worksheet`

sheet-needs-a-pdf-name = it must end in .pdf
sheet-roster-needs-a-folder = with --roster, each student gets a file, so --out must name a folder
sheet-cannot-make-folder = cannot make { $folder }
sheet-wrote-sheet = wrote { $file }: { $versions ->
        [one] { $versions } version
       *[other] { $versions } versions
    }, { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }
sheet-wrote-own-sheets = wrote a sheet and an empty table for { $students ->
        [one] { $students } student
       *[other] each of { $students } students
    } into { $folder }
sheet-versions-replaced = the new sheets differ from { $count } that were in the folder; if those were handed out, mark them with the earlier roster, seed and flags
sheet-wrote-key = wrote { $file }: the key
sheet-wrote-scenes = wrote { $count ->
        [one] { $count } scene
       *[other] { $count } scenes
    } into { $folder }
sheet-removed-scenes = removed the older versions { $files }

## Working a scene through in the window

sheet-nothing-to-pick = This scene has no steps with a choice, so it cannot be an exercise.
sheet-whole-trace = You have finished
sheet-score = You were right in { $right } of { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }.
sheet-hint-prune = The sweep prunes if the yellow sprite ends before the circled sprite starts.
sheet-hint-hit = Two boxes hit if they overlap.
sheet-hint-depth-first = Choose the first unvisited neighbour. If there is none, go back until there is one.
sheet-hint-with-loops = Choose the next neighbour, even if it is on this path. If none is left, go back first.
sheet-hint-no-loops = Choose the next neighbour that is not on this path. If none is left, go back first.
sheet-hint-deepening = Go on to the next neighbour. At the depth limit, or if none is left, go back first.
sheet-hint-h-then-cell = Choose the open node with the lowest f. On a tie, choose the lower h, then the upper row, then the left column.
sheet-hint-h-then-name = Choose the open node with the lowest f. On a tie, choose the lower h, and then use alphabetical order.
sheet-hint-cell = Choose the open node with the lowest f. On a tie, choose the upper row, then the left column.
sheet-hint-name = Choose the open node with the lowest f. On a tie, use alphabetical order.
sheet-hint-first-in = Choose the open node with the lowest f. On a tie, choose the one that has been open the longest.
sheet-hint-last-in = Choose the open node with the lowest f. On a tie, choose the one that was opened or improved last.
sheet-hint-start = The monster starts each search at its nearest node.
sheet-hint-nearest = The monster first walks to the node where its search starts.
sheet-hint-forced = While it walks to a node, the monster ignores a new path that starts straight behind it.
sheet-hint-edge = The monster searches from both ends of its edge, and takes the cheaper trip.

## Collisions: the task

sheet-sweep-title = { $method }, by hand
sheet-sweep-task = Use the rules below to find the boxes that hit. Write one row for each check, in order. y increases downwards.
sheet-sweep-no-masks = pixel masks cannot be worked by hand, so the worksheet tests boxes
sheet-given-box = box
sheet-given-left = left
sheet-given-right = right
sheet-given-top = top
sheet-given-bottom = bottom
# Where a box starts and ends along the sweep
sheet-sweep-start = { $axis ->
        [y] top
       *[x] left
    } edge
sheet-sweep-end = { $axis ->
        [y] bottom
       *[x] right
    } edge
sheet-sweep-a-edge = a's { sheet-sweep-end }
sheet-sweep-b-edge = b's { sheet-sweep-start }

## Collisions: the rules. $across is the other axis, x or y.

sheet-sweep-sort = Sort the boxes by { sheet-sweep-start }. Equal edges keep their alphabetical order.
sheet-sweep-scan = Take each box a in that order, and check it against each later box b. If a's { sheet-sweep-end } is less than b's { sheet-sweep-start }, the result is “{ sheet-answer-prune }”: continue with the next a. Equal edges do not prune.
sheet-sweep-gap = If there is a gap between the two on { $across }, the result is “{ sheet-answer-apart-across }”. Boxes that touch have no gap.
sheet-sweep-bands = Bands begin at each multiple of { $side } on { $across }, as the dashed lines show. A box is in every band that it touches. Work through the bands one at a time, from the lowest { $across }, as follows.
sheet-sweep-one-band = A pair is tested only in the band that holds the later of its two starts on { $across }. In any other, the result is “{ sheet-answer-another-cell }”.
sheet-sweep-cells = Cells begin at each multiple of { $side }, as the dashed lines show. A box is in every cell that it touches.
sheet-sweep-each-cell = Take the cells row by row. In each, take each box a in alphabetical order, and check it against each later box b.
sheet-sweep-one-cell = A pair is tested only in the cell that holds the larger of its left edges and the larger of its top edges. In any other, the result is “{ sheet-answer-another-cell }”.
sheet-sweep-all-pairs = Take each box a in alphabetical order, and check it against each later box b.
sheet-sweep-ordered-pairs = Take each box a in alphabetical order, and check it against every other box b, in that order too.
sheet-sweep-test = { $is_brute_force ->
        [yes] Each check tests
       *[no] Otherwise test
    } the boxes: if the two overlap, the result is “{ sheet-answer-hit }”, and if not, “{ sheet-answer-boxes-apart }”. Boxes that only touch do not overlap.
sheet-sweep-skip = A box whose { sheet-sweep-end } is below { $least }, or whose { sheet-sweep-start } is above { $most }, is off screen. Skip it as box a, and write no row. It is still checked as box b.

## Collisions: the key

sheet-sweep-sorted = The sorted list is { $list }.
sheet-sweep-checks = It takes { $count ->
        [one] { $count } check
       *[other] { $count } checks
    }.
sheet-sweep-no-hits = No boxes hit.
sheet-sweep-hits = These hit: { $pairs }.
# One of those $pairs
sheet-sweep-pair = { $a } and { $b }
sheet-sweep-legend = Overlaps are dark.
sheet-sweep-pruned = { $a } ends at { $end }, before { $b } starts at { $start }: { sheet-answer-prune }.
sheet-sweep-not-pruned = { $a } ends at { $end }, not before { $b } starts at { $start }, so there is no prune.
sheet-sweep-against = { $a } against { $b }.
sheet-sweep-share-area = They overlap: { sheet-answer-hit }.
sheet-sweep-only-touch = They only touch: { sheet-answer-boxes-apart }.
sheet-sweep-share-no-area = They do not overlap: { sheet-answer-boxes-apart }.
sheet-sweep-pixels-miss = Their boxes overlap, but the pixels miss.
sheet-sweep-have-a-gap = They have a gap on { $across }: { sheet-answer-apart-across }.
sheet-sweep-are-left = They are tested in another cell.

## Search: the task

sheet-search-title = { $algorithm } search by hand
sheet-search-task = Trace { $algorithm } from { $start } to { $goal }. Write one row for each node that is expanded, the start first. { $on_generation ->
        [yes] Stop when a goal is opened
       *[no] Stop after the row of the goal
    }, or when nothing is left to expand.
# The task's $algorithm
sheet-search-astar = A*
sheet-search-dijkstra = Dijkstra's search (uniform cost)
sheet-search-greedy = greedy best-first search
sheet-search-bfs = breadth-first search
sheet-search-jps = jump point search
sheet-search-dfs = depth-first search
# Small print under the columns' heads
sheet-search-under-node = that is expanded
sheet-search-under-g = cost so far
sheet-search-under-h = estimate
sheet-search-under-parent = blank for the start
sheet-search-under-frontier = afterwards: each open node and its f, in any order, like X 7; Y 9
sheet-search-under-stack = afterwards, the stack: the way from the start to the node that comes next
# Over a node's name in the picture
sheet-search-start = start
sheet-search-goal = goal

## Search: the rules

sheet-search-directed = An edge with an arrow goes in that direction only. Other edges go both ways.
sheet-search-undirected = Each edge goes both ways.
sheet-search-counts-edges = Here g counts edges, and ignores their costs.
sheet-search-edge-costs = The number on an edge is its cost.
sheet-search-cells = A cell is written (column, row). Dark cells are walls.
sheet-search-four-moves = A move goes up, down, left or right.
sheet-search-eight-moves = A move goes to any of the 8 surrounding cells. A diagonal move is not allowed if either cell beside it is a wall.
sheet-search-unit-costs = Each move costs 1.
sheet-search-diagonal-costs = A straight move costs 1, and a diagonal √2. Use 1.41 throughout, so that ties stay ties.
sheet-search-dear-cells = A move into a cell marked × costs that many times as much.
sheet-search-water = Water, marked ~, cannot be entered from land.
sheet-search-no-h = h is 0 everywhere.
sheet-search-shows-h = Each node shows its h.
sheet-search-shows-weighted-h = Each node shows its h. It has been multiplied by { $weight } already.
sheet-search-formula = h = { $formula }, where the goal is dx columns and dy rows away.
# The order of nodes, in the rules that follow
sheet-search-order = { $order ->
        [reading] reading order: by row, and then by column
        [alphabet] alphabetical order
        [own] the order in which they are listed
       *[listed] this order: { $names }
    }
sheet-search-go-deep = Go to the first neighbour that has not been expanded. If there is none, go back to the previous node and try there. Do not write a row for going back.
sheet-search-try-neighbours = Try neighbours in { sheet-search-order }.
sheet-search-lowest-f = Always expand the open node with the lowest f = { $f }. { $on_generation ->
        [yes] The search ends as soon as a goal is opened. Write it in the frontier, and leave out any later neighbours. The goal gets no row.
       *[no] The search ends when the goal is expanded, not when it is opened. The goal opens no neighbours.
    }
sheet-search-ties-h = Among equal f, take the lowest h, and among those the first in { sheet-search-order }.
sheet-search-ties-order = Among equal f, take the first in { sheet-search-order }.
sheet-search-ties-first-in = Among equal f, take the one that has been open the longest. An improved node counts as newly opened. Neighbours enter in { sheet-search-order }.
sheet-search-ties-last-in = Among equal f, take the one that was opened or improved last. Neighbours enter in { sheet-search-order }.
sheet-search-jumps = In place of neighbours, scan in straight lines, and open the first jump point on each: the goal, a cell just past the end of a wall that ran beside a straight scan, or a cell on a diagonal from which either of its straight parts finds one. From the start, scan all 8 ways. After a diagonal, scan it and its two parts. After a straight move, scan on, and also sideways and diagonally onward on any side where a wall has just ended.
sheet-search-improve = An open node gets a new g and parent only if the new g is strictly lower.
sheet-search-reopen = The same is true for an expanded node. It is then open again, and gets another row when it is expanded.
sheet-search-never-reopen = An expanded node is never opened again.

## Search: the key

sheet-search-path = The path is { $path }, and costs { $cost }.
sheet-search-path-in-moves = The path is { $path }, and has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
sheet-search-no-path = Nothing is left to expand, so there is no path.
sheet-search-grid-legend = Each expanded cell has its row's number, and any path is grey.
sheet-search-graph-legend = The path that was found, if any, is grey.
sheet-search-expand = Expand { $name }.
sheet-search-expand-only = Expand { $name } (f = { $f }), the only open node.
sheet-search-expand-lowest = Expand { $name } (f = { $f }), the lowest of { $count } open nodes.
sheet-search-expand-tied = Expand { $name } (f = { $f }).
sheet-search-go-on = Go to { $name }.
sheet-search-opened = Open { $name } with g = { $g } and f = { $f }.
sheet-search-improved = Improve { $name } from g = { $old_g } to { $g }.
sheet-search-reopened = Reopen { $name }, from g = { $old_g } to { $g }.
sheet-search-kept = { $name } keeps g = { $g }.
sheet-search-go-back = Go back from { $name }.
sheet-search-is-the-goal = It is the goal.

## Chase: the task. A place is written (x, y).

sheet-chase-title = Repathing by hand ({ $policy ->
        [nearest] nearest node
        [forced] forced advance
        [own] your repath
       *[edge] replan from edge
    })
sheet-chase-task = A monster starts at { $start }, and chases a target. Write one row for each repath. Stop after { $rows } rows, or sooner if it comes within { $radius } px of the target. Round only what you write down: whole pixels and hundredths of a second are enough.
sheet-chase-no-senses = sight and patrols are left off the worksheet, whose monster always knows where the target is
# Small print under the columns' heads
sheet-chase-under-seconds = since the start
sheet-chase-under-place = of the monster
sheet-chase-under-nearest = node to the monster
sheet-chase-under-path = the nodes found, like X Y Z
# Tags in the picture
sheet-chase-monster = monster
sheet-chase-target = target

## Chase: the rules

sheet-chase-pace = The monster walks at { $speed } px/s, and repaths at 0 s and then every { $period } s.
sheet-chase-target-stands = The target stands at { $at }.
sheet-chase-target-moves = The target waits for the first of these times, and then moves along the dashed line. It is at { $stops }. { $repeats ->
        [yes] That then repeats.
       *[no] It then stands still.
    }
# One of those $stops
sheet-chase-stop = { $at } at { $seconds } s
sheet-chase-walls = The walls are { $walls }. Only a visible node can be nearest. If a wall hides the target, the monster walks to the target's node first.
# One of those $walls
sheet-chase-wall = from { $corner } to { $opposite }
sheet-chase-nearest = At a repath, the monster finds the node nearest to itself, and the one nearest to the target. Ties go to the first in the alphabet. If both are the same node, there is no search: leave the path empty, and the monster walks straight to the target.
sheet-chase-from-nearest = Otherwise it searches from its nearest node to the target's.
sheet-chase-from-edge = There is also no search while it walks from the target's node straight to the target. Otherwise, it searches to the target's node from both ends of its edge, and counts the walk to each end. On a node, it starts from that node only. If it is not on an edge, it starts from the node that it is walking to.
sheet-chase-search = The search is A*, and finds a cheapest path.
sheet-chase-edge-costs = An edge's number is its cost.
sheet-chase-one-length = An edge costs its length, which is { $a } px.
sheet-chase-two-lengths = An edge costs its length, which is { $a } or { $b } px.
sheet-chase-three-lengths = An edge costs its length, which is { $a } or { $b } or { $c } px.
sheet-chase-tied-paths = Trace it only if two paths cost the same: h is the straight line, ties on f go to the lowest h and then by the alphabet, and a parent changes only for a strictly cheaper route.
sheet-chase-walk = The monster then walks straight to the path's first node, then through the other nodes, and finally straight to where the target was at that repath. It loses no time at a node.
# $node is the letter X.
sheet-chase-forced-results = If the new path's first node lies straight behind the monster while it walks to a node { $node }, it ignores that path: write “{ sheet-answer-forced }”, and still write the path. It walks on to { $node }, repaths the moment that it gets there, and its timer starts again. Any other path is “{ sheet-answer-takes-the-path }”, or “{ sheet-answer-turns-back }” if the first place that it walks to lies straight behind it. A node that it stands on is not behind it.
sheet-chase-results = If the first place that it now walks to lies straight back the way that it came, the result is “{ sheet-answer-turns-back }”. Otherwise, and whenever the path begins with the node that it stands on, it is “{ sheet-answer-takes-the-path }”.
sheet-chase-no-path-result = If there is no path, the monster stands still: “{ sheet-answer-no-path }”.

## Chase: the key

sheet-chase-arrives = It arrives after { $seconds } s.
sheet-chase-not-arrived = It has not arrived by repath { $count }.
sheet-chase-legend = A dot with # shows where the monster is in that row.
sheet-chase-sees-no-node = At { $seconds } s the monster is at { $at }, with no node in sight.
sheet-chase-sees-one-node = At { $seconds } s the monster is at { $at }, { $to_a } px from { $a }.
sheet-chase-sees-two-nodes = At { $seconds } s the monster is at { $at }, { $to_a } px from { $a } and { $to_b } px from { $b }.
sheet-chase-finds-no-path = The search finds no path.
sheet-chase-finds-from-both = From both { $a } and { $b }, the search finds { $path }.
sheet-chase-finds = From { $start }, the search finds { $path }.
sheet-chase-same-node = { $node } is nearest to the target too, so there is no search.
sheet-chase-last-leg = It is walking straight to the target, so there is no search.
sheet-chase-no-start = There is no node to search from.
sheet-chase-turns-back = Its new path starts straight behind it, so it turns back.
sheet-chase-is-forced = That begins straight behind it, so it is forced on to { $node }.
sheet-chase-goes-on = Its first stop is not behind it, so it takes the path.
sheet-chase-sets-out = It takes the path.
sheet-chase-stands = It stands still.
sheet-hint-h-then-listed = Choose the open node with the lowest f. On a tie, choose the lower h, and then the node that the scene lists first.
sheet-hint-listed = Choose the open node with the lowest f. On a tie, choose the node that the scene lists first.
sheet-search-deepening = iterative deepening
sheet-search-either = { $a } or { $b }
sheet-search-endless = The search never ends. It repeats { $lap }.
sheet-search-stop-after = Stop after row { $rows }, even if the search has not ended.
sheet-search-go-deep-in-a-tree = Go to the first neighbour that you have not yet tried from here. If there is none, go back to the previous node and try there. Do not write a row for going back.
sheet-search-ties-of-paths = Among equal f, take the path that was added { $is_first ->
        [yes] first
       *[no] last
    }. Neighbours enter in { sheet-search-order }.
sheet-search-frontier-of-paths = This is a tree search, so nothing is closed. The frontier holds paths: write each in full, or only its last node.
sheet-search-still-tied = Of two such paths to one node, take the one that was added first.
sheet-search-no-loops = Skip a neighbour that is already on the path to this node. Any other node can be expanded again.
sheet-search-with-loops = Skip no neighbour, even if it is already on the path.
sheet-search-rounds = Work in rounds, with depth limits of 0, 1, 2 and so on. Each round begins at the start. Write a row for a node at the limit, but do not go on from it. In a round's last row, leave the frontier blank.
sheet-search-own-order = The neighbours are listed in this order. { $lists }.
sheet-search-cut-off = { $name } is at the limit.
sheet-search-next-round = Start again with a limit of { $limit }.
sheet-search-goal-generated = { $name } is a goal, so the search stops.
