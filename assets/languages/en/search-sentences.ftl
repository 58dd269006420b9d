## While a search plays

search-playing = { $search } keeps expanding the node with the lowest f.
search-playing-astar = f = g + h: the cost of the way so far, plus an estimate of the rest.
search-playing-dijkstra = f = g: the cost of the way so far, with no idea where the goal is.
search-playing-greedy = f = h: the estimate of the rest, whatever the way so far has cost.
search-playing-bfs = f = g, which counts moves and ignores what they cost.
search-playing-jps = f = g + h, but it opens only the cells where a best path may turn.
search-playing-dfs = Depth-first search goes on as deep as it can.
    .why = It takes the first neighbour not yet expanded, and goes back only when there is none.

## The start, and an expansion. $rank is a formula, such as f = g + h = 1 + 2 = 3.

# Breadth-first search's $rank
search-rank-in-moves = f = g = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
search-starts = The search starts with { $node } on the open list.
    .why = Getting there costs g = { $g }. Its rank is { $rank }.
search-expand = Expand { $node }: no open node has a lower f.
search-expand-rank = { $rank }.
search-expand-alone = It was the only open node.
search-expand-narrowly = { $rival } comes next, behind by less than 0.01.
search-expand-next-best = The next best, { $rival }, has f = { $f }.

## Ties. The node $winner is taken before $loser.

search-tie-with-expanded = { $loser } ties { search-tie-broken }
search-tie-with-next = { $loser } ties with { $winner } { search-tie-broken }
# On the card of the node that loses
search-tie-of-chosen = It ties with { $winner } { search-tie-broken }
# How each of those three ends
search-tie-broken = { $by ->
        [h] on f, but the lower h wins: { $winner_h } against { $loser_h }.
        [order-after-h] on both f and h, so { search-tie-order } decides.
        [order] on f, so { search-tie-order } decides.
        [first-in] on f, but { $winner } was first in.
       *[last-in] on f, but { $winner } was last in.
    }
search-tie-order = { $on_grid ->
        [yes] reading order
       *[no] the order of names
    }

## A route through $from is offered to its neighbour, $to. $sum is such as 1 + 2 = 3.

search-added = { $to } is new, so it joins the open list.
    .why = Through { $from }, g = { $sum }. Its rank is { $rank }.
search-improved = { $to } gets a cheaper route, and { $from } as its parent.
    .why = Through { $from }, g = { $sum }, which beats its old { $old_g }. Now { $rank }.
search-reopened = { $to } was closed, but gets a cheaper route, so it is reopened.
    .why = Through { $from }, g = { $sum }, which beats its old { $old_g }. It will be expanded again, with { $rank }.
search-kept = { $to } keeps the route that it has.
    .why = Through { $from }, g = { $sum }, which is no cheaper than its { $g }.
search-closed = { $to } is closed, so it is passed over.
search-closed-no-cheaper = Through { $from }, g = { $sum }, which is no cheaper than the { $g } that it was expanded with.
search-closed-route-lost = Through { $from }, g = { $sum }, which beats its { $g }. But it is never opened again, so that route is lost.
search-closed-for-good = It was expanded with g = { $g }, and no route to an expanded node can be cheaper.
search-closed-regardless = It was expanded with g = { $g }, and is never opened again, even for a cheaper route.

## Jump point search's scans

search-scan-runs-out = The scan from { $from } runs out at { $to }, with nothing found.
search-scan-meets-goal = The scan from { $from } meets the goal.
search-scan-stops = The scan from { $from } stops at { $to }, where a path may turn.
search-scan-work = It stepped on { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, side scans included, and opened none of those on the way.

## The end

search-goal = { $goal } is the goal, so the search stops.
search-goal-admissible = Its route costs { $cost }. No open node has a lower f, h is admissible and nodes are reopened, so no route is cheaper.
search-goal-consistent = Its route costs { $cost }. No open node has a lower f, and h is consistent, so no route is cheaper.
search-goal-unsure = Its route costs { $cost }, but nothing here promises that no route is cheaper.
search-walk-back = Walk back from { $node } to its parent, { $parent }.
search-walk-back-further = Each node remembers which node gave it the best route that it was offered.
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
    .why = { $search } expanded all that it could reach, which is { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }, and never met the goal.
search-too-many-expansions = reopening goes past the limit of { $expanded } expansions; turn it off, or use a consistent h
search-gave-up = The search stops here, at its limit of { $expanded } expansions.
    .why = It reopens the same nodes again and again. Turn reopening off, or use a consistent h.

## The result, beside the cheapest path

search-result-cheapest = { $search } finds a cheapest path, which costs { $cost }.
search-result-dearer = { $search } pays { $cost }, where { $best } is possible.
search-result-work = It expanded { $expanded ->
        [one] { $expanded } node
       *[other] { $expanded } nodes
    }.
search-result-excess = Its path costs { $excess } more than the best one, which is drawn in pink.
search-result-tiny-excess = Its path costs under 0.01 more than the best one, which is drawn in pink.
search-result-reopening-helps = h is admissible, so reopening closed nodes would find that one.

## Whether h is sound

search-h-sound = Admissible and consistent
search-h-only-admissible = Admissible, not consistent
search-h-only-consistent = Consistent, not admissible
search-h-unsound = Neither admissible nor consistent
# One of those four, and then the sentences below
search-h-verdict = { $verdict }. { $proof }
search-h-faultless = h is nowhere too high, and along no edge does it fall by more than the edge costs.
search-h-too-high = { $node } has h = { $h }, but its best path costs { $cost }.
search-h-too-steep = From { $from } to { $to }, h falls from { $before } to { $after }, but the edge costs only { $cost }.

## Depth-first search

search-dfs-starts = The search starts at { $node }.
    .why = It looks at no costs and no estimates, only at which nodes it has visited.
search-dfs-visit = Visit { $node }, and close it.
search-dfs-depth = It is { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } from the start.
search-dfs-reading-order = Its neighbours are tried in reading order.
search-dfs-name-order = Its neighbours are tried in the order of their names.
search-dfs-new = { $to } is new, so the search goes there at once.
    .why = Any later neighbours of { $from } must wait until it comes back.
search-dfs-visited = { $to } has been visited, so it is passed over.
    .why = Without that rule, the search could go round a loop for ever.
search-dfs-back = { $node } has no new neighbour left, so go back to { $parent }.
    .why = { $parent } goes on with its next neighbour, if it has one.
search-dfs-back-at-start = { $node } has no new neighbour left.
    .why = It is the start, so there is nowhere to go back to.
search-dfs-found-work = Depth-first search visited { $expanded ->
        [one] { $expanded } node
       *[other] { $expanded } nodes
    }, and took the first path that it found.
search-dfs-no-path = The search is back at its start, so there is no path.
    .why = It visited all that it could reach, which is { $expanded ->
            [one] { $expanded } node
           *[other] { $expanded } nodes
        }, and never met the goal.

## What a search lacks on this map

# This and the next are warnings too, and so have no capital and no full stop.
search-no-h-other-goal = h is given for the goal { $goal } only, so here it is 0
search-no-h-no-coordinates = the graph has no coordinates, so this heuristic gives 0

## Why a search may miss the cheapest path

search-doubt-greedy = It ignores what the way so far has cost.
search-doubt-bfs = It counts moves, and not their costs.
search-doubt-dfs = It takes the first way that it finds.
search-doubt-inconsistent = h is not consistent, and closed nodes are not reopened.
search-doubt-heuristic = On this map, this heuristic can overestimate.
search-doubt-weight = A weight above 1 can make h overestimate.
