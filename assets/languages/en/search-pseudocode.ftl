## Best-first searches. A line has 28 columns, with an indent of up to 4.

search-code-start = put the start in open
search-code-while = while open is not empty:
search-code-take-lowest-sum = take n with lowest g + h
search-code-take-lowest-g = take n with the lowest g
search-code-take-lowest-h = take n with the lowest h
search-code-take-fewest-moves = take n with fewest moves
search-code-tie-h = on a tie, the lowest h
search-code-tie-index = on a tie, lowest index
search-code-tie-first-in = on a tie, the oldest
search-code-tie-last-in = on a tie, the newest
search-code-goal = if n is the goal: stop
search-code-scan = scan in straight lines
search-code-each-jump-point = for each jump point:
search-code-each-neighbour = for each neighbour of n:
search-code-reopen = if closed, lower g: open
search-code-closed = if closed: skip
search-code-else-closed = elif closed: skip
search-code-add = elif new: add to open
search-code-improve = elif cheaper: update g
search-code-keep = else: keep the old g
search-code-walk-back = follow the parents back
search-code-report = return the path, or none

## Depth-first search

search-code-visit-start = visit the start
search-code-to-visit = to visit n: close it
search-code-pass = if closed: skip
search-code-visit-now = else: visit it now
search-code-go-back = go back to n's parent
search-code-cut-off = if n is at the limit: go back
search-code-first-round = limit = 0; visit the start
search-code-next-round = no goal? limit += 1, restart
search-code-to-visit-again = to visit n:
search-code-on-the-path = if on this path: skip
search-code-visit-anyway = visit it now
search-code-goal-generated = if it is the goal: stop
search-code-add-path = extend the path to it
search-code-else-add-path = else: extend the path
