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
    } with other answers, its length and its twists; ask for fewer, or start from a larger scene
sheet-not-this-broad-phase = “{ $title }” cannot be worked by hand here: choose brute force, a sweep or the grid
sheet-not-the-swept-test = the swept test cannot be worked by hand here: choose another remedy for fast sprites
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

sheet-nothing-to-pick = this scene's run has no choice in it, so there is nothing to pick
sheet-whole-trace = That is the whole trace
sheet-score = You were right in { $right } of { $count ->
        [one] { $count } pick
       *[other] { $count } picks
    }.
sheet-hint-prune = It prunes if the amber sprite ends before the ringed one starts.
sheet-hint-hit = Two boxes hit if they share area.
sheet-hint-depth-first = Pick the first neighbour not yet expanded. With none, go back until there is one.
sheet-hint-h-then-cell = Pick the open node with the lowest f. Ties go to the lowest h, and then by row and column.
sheet-hint-h-then-name = Pick the open node with the lowest f. Ties go to the lowest h, and then by name.
sheet-hint-cell = Pick the open node with the lowest f. Ties go by row and column.
sheet-hint-name = Pick the open node with the lowest f. Ties go by name.
sheet-hint-first-in = Pick the open node with the lowest f. Ties go to the one that has been open the longest.
sheet-hint-last-in = Pick the open node with the lowest f. Ties go to the one that was opened or improved last.
sheet-hint-start = It starts each search at the node that is nearest to it.
sheet-hint-nearest = It walks first to the node at which its search starts.
sheet-hint-forced = It drops a new path that begins straight behind it, while it is walking to a node.
sheet-hint-edge = It searches from both ends of its edge, and goes whichever way is cheaper.

## Collisions: the task

sheet-sweep-title = { $method }, by hand
sheet-sweep-task = Find the boxes that hit, by the rules below. Write one row for each check, in order. y grows downwards.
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
sheet-sweep-scan = Take each box a in that order, and check it against each later box b. If a's { sheet-sweep-end } is less than b's { sheet-sweep-start }, the result is “{ sheet-answer-prune }”: go on to the next a. Equal edges do not prune.
sheet-sweep-gap = If there is a gap between the two on { $across }, the result is “{ sheet-answer-apart-across }”. Touching is no gap.
sheet-sweep-bands = Bands begin at each multiple of { $side } on { $across }, as the dashed lines show. A box is in every band that it reaches, even by its edge. Work through the bands from the lowest { $across }, each on its own, as follows.
sheet-sweep-one-band = A pair is tested only in the band that holds the later of its two starts on { $across }. In any other, the result is “{ sheet-answer-another-cell }”.
sheet-sweep-cells = Cells begin at each multiple of { $side }, as the dashed lines show. A box is in every cell that it reaches, even by its edge.
sheet-sweep-each-cell = Take the cells row by row. In each, take each box a in alphabetical order, and check it against each later box b.
sheet-sweep-one-cell = A pair is tested only in the cell that holds the larger of its left edges and the larger of its top edges. In any other, the result is “{ sheet-answer-another-cell }”.
sheet-sweep-all-pairs = Take each box a in alphabetical order, and check it against each later box b.
sheet-sweep-ordered-pairs = Take each box a in alphabetical order, and check it against every other box b, in that order too.
sheet-sweep-test = { $is_brute_force ->
        [yes] Each check tests
       *[no] Otherwise test
    } the boxes: if the two share area, the result is “{ sheet-answer-hit }”, and if not, “{ sheet-answer-boxes-apart }”. Boxes that only touch share no area.
sheet-sweep-skip = A box whose { sheet-sweep-end } is below { $least }, or whose { sheet-sweep-start } is above { $most }, is off screen. When its turn as box a comes, pass over it, with no row. It is still checked as box b.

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
sheet-sweep-legend = Shared area is dark.
sheet-sweep-pruned = { $a } ends at { $end }, before { $b } starts at { $start }: { sheet-answer-prune }.
sheet-sweep-not-pruned = { $a } ends at { $end }, not before { $b } starts at { $start }, so there is no prune.
sheet-sweep-against = { $a } against { $b }.
sheet-sweep-share-area = They share area: { sheet-answer-hit }.
sheet-sweep-only-touch = They only touch: { sheet-answer-boxes-apart }.
sheet-sweep-share-no-area = They share no area: { sheet-answer-boxes-apart }.
sheet-sweep-pixels-miss = Their boxes overlap, but the pixels miss.
sheet-sweep-have-a-gap = They have a gap on { $across }: { sheet-answer-apart-across }.
sheet-sweep-are-left = They are left to another cell.

## Search: the task

sheet-search-title = { $algorithm } search by hand
sheet-search-task = Trace { $algorithm } from { $start } to { $goal }. Write one row for each node that is expanded, the start first. Stop after the row of the goal, or when nothing is left to expand.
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
sheet-search-under-stack = afterwards: the way from the start, up to the node that comes next
# Over a node's name in the picture
sheet-search-start = start
sheet-search-goal = goal

## Search: the rules

sheet-search-directed = An edge with an arrow goes that way only, and any other both ways.
sheet-search-undirected = Each edge goes both ways.
sheet-search-counts-edges = Here g counts edges, whatever they cost.
sheet-search-edge-costs = Its number is its cost.
sheet-search-cells = A cell is written (column, row). Dark cells are walls.
sheet-search-four-moves = A move goes up, down, left or right.
sheet-search-eight-moves = A move goes to any of the 8 cells around, but not diagonally past a wall: neither cell beside the move may be one.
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
       *[listed] this order: { $names }
    }
sheet-search-go-deep = Go on to the first neighbour that has not been expanded. Where there is none, go back the way that you came, and try there. Going back gets no row.
sheet-search-try-neighbours = Try neighbours in { sheet-search-order }.
sheet-search-lowest-f = Always expand the open node with the lowest f = { $f }. The goal counts when it is expanded, not when it is opened, and opens nothing.
sheet-search-ties-h = Among equal f, take the lowest h, and among those the first in { sheet-search-order }.
sheet-search-ties-order = Among equal f, take the first in { sheet-search-order }.
sheet-search-ties-first-in = Among equal f, take the one that has been open the longest. An improved node enters anew. Neighbours enter in { sheet-search-order }.
sheet-search-ties-last-in = Among equal f, take the one that was opened or improved last. Neighbours enter in { sheet-search-order }.
sheet-search-jumps = In place of neighbours, scan in straight lines, and open the first jump point on each: the goal, a cell just past the end of a wall that ran beside a straight scan, or a cell on a diagonal from which either of its straight parts finds one. From the start, scan all 8 ways. After a diagonal, scan it and its two parts. After a straight move, scan on, and also sideways and diagonally onward on any side where a wall has just ended.
sheet-search-improve = An open node takes a new g and parent only from a strictly cheaper route.
sheet-search-reopen = So does an expanded one, which is then open again, and gets another row when it is taken.
sheet-search-never-reopen = An expanded node is never opened again.

## Search: the key

sheet-search-path = The path is { $path }, and costs { $cost }.
sheet-search-no-path = Nothing is left to expand, so there is no path.
sheet-search-grid-legend = Each expanded cell has its row's number, and any path is grey.
sheet-search-graph-legend = Any path is grey.
sheet-search-expand = Expand { $name }.
sheet-search-expand-only = Expand { $name } (f = { $f }), the only open node.
sheet-search-expand-lowest = Expand { $name } (f = { $f }), the lowest of { $count } open nodes.
sheet-search-expand-tied = Expand { $name } (f = { $f }).
sheet-search-go-on = Go on to { $name }.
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
sheet-chase-walls = Walls reach { $walls }. Only a node in clear sight can be nearest. If a wall hides the target, the monster walks to the target's node first.
# One of those $walls
sheet-chase-wall = from { $corner } to { $opposite }
sheet-chase-nearest = At a repath, the monster finds the node nearest to itself, and the one nearest to the target. Ties go to the first in the alphabet. If both are the same node, there is no search: leave the path empty, and the monster walks straight to the target.
sheet-chase-from-nearest = Otherwise it searches from its nearest node to the target's.
sheet-chase-from-edge = Nor is there one while it walks from the target's node straight at the target. Otherwise it searches to the target's node from both ends of its edge at once, counting the way to each end. On a node it starts from that alone, and off the graph from the node that it is walking to.
sheet-chase-search = The search is A*, and finds a cheapest path.
sheet-chase-edge-costs = An edge's number is its cost.
sheet-chase-one-length = An edge costs its length, which is { $a } px.
sheet-chase-two-lengths = An edge costs its length, which is { $a } or { $b } px.
sheet-chase-three-lengths = An edge costs its length, which is { $a } or { $b } or { $c } px.
sheet-chase-tied-paths = Trace it only if two paths cost the same: h is the straight line, ties on f go to the lowest h and then by the alphabet, and a parent changes only for a strictly cheaper route.
sheet-chase-walk = The monster then walks straight to the path's first node, on through the others, and at last straight to where the target was at that repath. It loses no time at a node.
# $node is the letter X.
sheet-chase-forced-results = If the new path's first node lies straight behind the monster while it walks to a node { $node }, it drops that path: write “{ sheet-answer-forced }”, and still write the path. It walks on to { $node }, repaths the moment that it gets there, and its timer starts afresh. Any other path is “{ sheet-answer-takes-the-path }”, or “{ sheet-answer-turns-back }” if the first place that it walks to lies straight behind it. A node that it stands on is not behind it.
sheet-chase-results = If the first place that it now walks to lies straight back the way that it came, the result is “{ sheet-answer-turns-back }”. Otherwise, and whenever the path begins with the node that it stands on, it is “{ sheet-answer-takes-the-path }”.
sheet-chase-no-path-result = With no path to be found, it stands still: “{ sheet-answer-no-path }”.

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
sheet-chase-last-leg = It is on its last leg, so there is no search.
sheet-chase-no-start = There is no node to search from.
sheet-chase-turns-back = Its new way lies straight behind it, so it turns back.
sheet-chase-is-forced = That begins straight behind it, so it is forced on to { $node }.
sheet-chase-goes-on = Its first stop is not behind it, so it takes the path.
sheet-chase-sets-out = It takes the path.
sheet-chase-stands = It stands still.
