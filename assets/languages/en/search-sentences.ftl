## While a search plays

search-playing = { $search } keeps expanding the node with the lowest f.
search-playing-astar = f = g + h: the cost so far, plus an estimate of the remaining cost.
search-playing-dijkstra = f = g, the cost so far. The search does not know where the goal is.
search-playing-greedy = f = h, the estimate of the remaining cost. The search ignores the cost so far.
search-playing-bfs = f = g, which counts moves and ignores what they cost.
search-playing-jps = f = g + h, but it opens only the cells where a best path may turn.
search-playing-dfs = Depth-first search goes as deep as it can.
    .why = It goes to the first unvisited neighbour. It goes back only when there is none.

## The start, and an expansion. $rank is a formula, such as f = g + h = 1 + 2 = 3.

# Breadth-first search's $rank
search-rank-in-moves = f = g = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
search-starts = The search starts with { $node } on the open list.
    .why = Its cost so far is g = { $g }, and { $rank }.
search-expand = Expand { $node }, because it has the lowest f.
search-expand-rank = There, { $rank }.
search-expand-alone = It was the only open node.
search-expand-narrowly = { $rival } is next. Its f is higher by less than 0.01.
search-expand-next-best = The next best, { $rival }, has f = { $f }.

## Ties. The node $winner is taken before $loser.

search-tie-with-expanded = { $loser } has the same { search-tie-broken }
search-tie-with-next = { $loser } and { $winner } have the same { search-tie-broken }
# On the card of the node that loses
search-tie-of-chosen = This node and { $winner } have the same { search-tie-broken }
# How each of those three ends
search-tie-broken = { $by ->
        [h] f, but { $winner } has a lower h: { $winner_h } is less than { $loser_h }.
        [order-after-h] f and the same h, so { search-tie-order } decides.
        [order] f, so { search-tie-order } decides.
        [first-in] f, but { $winner } was added first.
       *[last-in] f, but { $winner } was added last.
    }
search-tie-order = { $on_grid ->
        [yes] reading order
       *[no] the order of names
    }

## A route through $from is offered to its neighbour, $to. $sum is such as 1 + 2 = 3.

search-added = { $to } is new, so it joins the open list.
    .why = Through { $from }, g = { $sum }. So { $rank }.
search-improved = { $to } gets a cheaper route, so its parent is now { $from }.
    .why = Through { $from }, g = { $sum }, which is lower than its old { $old_g }. Now { $rank }.
search-reopened = { $to } was closed, but gets a cheaper route, so it is reopened.
    .why = Through { $from }, g = { $sum }, which is lower than its old { $old_g }. It will be expanded again, with { $rank }.
search-kept = { $to } keeps its old route.
    .why = Through { $from }, g = { $sum }. That is not lower than the old g, which is { $g }.
search-closed = { $to } is closed, so it is skipped.
search-closed-no-cheaper = Through { $from }, g = { $sum }. That is not lower than the old g, which is { $g }.
search-closed-route-lost = Through { $from }, g = { $sum }, which is lower than its { $g }. But a closed node is not opened again, so this route is lost.
search-closed-for-good = It was expanded with g = { $g }, which is already its lowest possible cost.
search-closed-regardless = It was expanded with g = { $g }, and is never opened again, even for a cheaper route.

## Jump point search's scans

search-scan-runs-out = The scan from { $from } ends at { $to }, and finds nothing.
search-scan-meets-goal = The scan from { $from } meets the goal.
search-scan-stops = The scan from { $from } stops at { $to }, where a path may turn.
search-scan-work = It looked at { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, including side scans, without opening the cells on the way.

## The end

search-goal = { $goal } is the goal, so the search stops.
search-goal-admissible = Its route costs { $cost }. No open node has a lower f, h is admissible and nodes are reopened, so no route is cheaper.
search-goal-consistent = Its route costs { $cost }. No open node has a lower f, and h is consistent, so no route is cheaper.
search-goal-unsure = Its route costs { $cost }, but a cheaper route may exist.
search-walk-back = Go back from { $node } to its parent, { $parent }.
search-walk-back-further = Each node remembers its parent: the node before it on its route.
search-walk-back-complete = That is where the search started, so the path is complete.
search-found = The path costs { $cost }, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
search-found-cheapest = The cheapest path costs { $cost }, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
search-found-work = { $search } expanded { $expanded ->
        [one] { $expanded } node
       *[other] { $expanded } nodes
    } to find it, and left { $open } on the open list.
search-no-path = The open list is empty, so there is no path.
    .why = { $search } expanded everything that it could reach ({ $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }), but did not find the goal.
search-no-path-by-jumps = The open list is empty, so there is no path.
    .why = The search expanded every jump point that it found, but no scan met the goal.
search-too-many-expansions = reopening goes past the limit of { $expanded } expansions; turn reopening off, or use a consistent h
search-gave-up = The search stops here, at its limit of { $expanded } expansions.
    .why = It reopens the same nodes again and again. Turn reopening off, or use a consistent h.

## The result, beside the cheapest path

search-result-cheapest = { $search } finds a cheapest path, which costs { $cost }.
search-result-dearer = { $search } finds a path that costs { $cost }, but the best path costs { $best }.
search-result-work = It expanded { $expanded ->
        [one] { $expanded } node
       *[other] { $expanded } nodes
    }.
search-result-excess = Its path costs { $excess } more than the best one, which is drawn in pink.
search-result-tiny-excess = Its path costs less than 0.01 more than the best one, which is drawn in pink.
search-result-reopening-helps = h is admissible, so reopening closed nodes would find the best path.

## Whether h is sound

search-h-sound = Admissible and consistent
search-h-only-admissible = Admissible, not consistent
search-h-only-consistent = Consistent, not admissible
search-h-unsound = Neither admissible nor consistent
# One of those four, and then the sentences below
search-h-verdict = { $verdict }. { $proof }
search-h-faultless = h is never too high. Along every edge, it decreases by at most that edge's cost.
search-h-too-high = { $node } has h = { $h }, but its best path costs { $cost }.
search-h-too-steep = From { $from } to { $to }, h decreases from { $before } to { $after }, but the edge costs only { $cost }.

## Depth-first search

search-dfs-starts = The search starts at { $node }.
    .why = It ignores costs and estimates. It only remembers which nodes it has visited.
search-dfs-visit = Visit { $node }, and close it.
search-dfs-depth = It is { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } from the start.
search-dfs-reading-order = Its neighbours are tried in reading order.
search-dfs-name-order = Its neighbours are tried in the order of their names.
search-dfs-new = { $to } is new, so the search goes there at once.
    .why = The other neighbours of { $from } wait until the search comes back.
search-dfs-visited = { $to } has been visited, so it is skipped.
    .why = Without this rule, the search could go around a loop forever.
search-dfs-back = { $node } has no new neighbour left, so go back to { $parent }.
    .why = { $parent } continues with its next neighbour, if it has one.
search-dfs-back-at-start = { $node } has no new neighbour left.
    .why = It is the start, so there is nowhere to go back to.
search-dfs-found-work = Depth-first search visited { $expanded ->
        [one] { $expanded } node
       *[other] { $expanded } nodes
    }, and took the first path that it found.
search-dfs-no-path = The search is back at its start, so there is no path.
    .why = It visited everything that it could reach ({ $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }), but did not find the goal.

## What a search lacks on this map

# This and the next are warnings too, and so have no capital and no full stop.
search-no-h-other-goal = h is given for the goal { $goal } only, so here it is 0
search-no-h-no-coordinates = the graph has no coordinates, so this heuristic gives 0

## Why a search may miss the cheapest path

search-doubt-greedy = It ignores the cost so far.
search-doubt-bfs = It counts moves, and not their costs.
search-doubt-dfs = It returns the first path that it finds.
search-doubt-inconsistent = h is not consistent, and closed nodes are not reopened.
search-doubt-heuristic = On this map, this heuristic can be too high.
search-doubt-weight = A weight above 1 can make h too high.
search-playing-deepening = Iterative deepening searches again and again, one move deeper each time.
    .why = Each round is a depth-first search that stops at a depth limit.
search-doubt-deepening = It finds the fewest moves, and ignores costs.
search-doubt-generate = It stops as soon as it sees the goal.
search-deepening-starts = The first round starts at { $node }, with a depth limit of 0.
    .why = It looks only at the start. Each later round goes one move deeper.
search-deepening-found = The path has { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and costs { $cost }.
    .why = No path has fewer moves. Rounds: { $rounds }. Expansions, with all repeats: { $expanded }.
search-deepening-no-path = There is no path.
    .why = The limit of { $limit } cut nothing off, so a deeper round would find nothing new.
search-dfs-listed-order = Its neighbours are tried in the order in which they are listed.
search-dfs-tree-starts = The search starts at { $node }.
    .why = It remembers only its current path, so it can visit a node more than once.
search-dfs-tree-visit = Visit { $node }.
search-dfs-tree-next = The search goes on to { $to }.
    .why = The other neighbours of { $from } wait until the search comes back.
search-on-the-path = Skip { $to }: it is already on this path.
    .why = The path is { $path }. Going to { $to } again would make a loop.
search-expand-only-path = No other path is in the frontier.
search-goal-generated = The search stops as soon as it sees the goal, at cost { $cost }. It does not wait for other paths.
search-goal-of-a-tree = This path costs { $cost }. No path in the frontier can reach the goal for less.
search-round = A new round starts at { $node }, with a depth limit of { $limit }.
    .why = The last round did not reach the goal. The search forgets it, and repeats its work.
search-cut-off = { $node } is at the depth limit of { $limit }.
    .why = This round goes no deeper here.
search-endless = This search never ends: it repeats { $lap }.
    .why = It does not remember where it has been. We stop it after { $expanded } expansions.
search-gave-up-on-paths = The search stops here, at its limit of { $expanded } expansions.
    .why = This map has too many paths. A graph search expands each node only once.
search-path-added = Add the path { $path } to the frontier.
    .why = Its g is { $sum }, and { $rank }.
search-no-h-for-greedy = { READER() ->
        [window] This graph has no h, so only the tie rule orders greedy search. Drop or paste a table of h.
       *[terminal] This graph has no h, so only the tie rule orders greedy search. Give a table of h with --h FILE.
    }
search-result-work-with-repeats = It made { $expanded ->
        [one] { $expanded } expansion
       *[other] { $expanded } expansions
    }, with repeats counted.
