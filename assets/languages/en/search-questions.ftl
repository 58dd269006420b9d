## Which node is next?

search-ask-next = Which node is expanded next?
search-choice-node = node { $node }
# $node was picked, and $next is right.
search-wrong-wall = { $node } is a wall. The next node is { $next }.
search-wrong-closed = { $node } is already expanded. The next node is { $next }.
search-wrong-unseen = { $node } is not open, because the search has not reached it. The next node is { $next }.
search-wrong-higher-f = { $node } has { $letter } = { $f }, but { $next } has { $lowest }.
search-wrong-later-neighbour = { $next } comes before { $node }: it is the first neighbour of { $from } that has not been expanded.
search-wrong-later-from-start = { $next } comes before { $node }: it is the first neighbour of the start that has not been expanded.

## What f will it get?

search-ask-f = { $to } has h = { $h }. What will its f be?
# $picked is the wrong number.
search-slip-h-alone = { $picked } is only h.
search-slip-no-move = { $picked } leaves out the move, which costs { $cost }.
search-slip-move-as-one = { $picked } counts the move as 1, but it costs { $cost }.
search-slip-too-much = { $picked } is { $excess } too much.

## Yes or no?

search-ask-improve = Is it cheaper to reach { $to } through { $from }?
search-choice-cheaper = Yes: the new g is lower
search-choice-stays = No: the old route stays
search-ask-cheapest = Will { $search } find a cheapest path?
search-choice-yes = Yes
search-choice-no = No
search-ask-consistent = Is this h consistent?
search-choice-inconsistent = No

## Which expands fewest?

search-ask-fewest = Which will expand the fewest nodes?
search-choice-tie = A tie
search-expands = { $search } expands { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }.

## Why a question cannot be asked here

search-unasked-depth-first = depth-first search has no f, and improves no node
search-unasked-one-open = only one node is open here, so there is nothing to choose
search-unasked-no-visit = no node is visited after this step
search-unasked-one-way = there is only one way to go here, so there is nothing to choose
search-unasked-no-h = this needs a graph, and a search that has an h on it
search-unasked-next-not-open = the open list does not hold the next node
search-unasked-none-opened = no node is opened here
search-unasked-no-offer = no open node gets a new g after this step
search-unasked-no-path = there is no path
search-unasked-one-search = this compares searches, and only one is shown
search-wrong-no-path-ends-there = No path in the frontier ends at { $node }. The next node is { $next }.
search-wrong-round-begins = A new round begins at the start, not at { $node }. The next node is { $next }.
search-wrong-on-the-path = { $node } is already on this path. The next node is { $next }.
