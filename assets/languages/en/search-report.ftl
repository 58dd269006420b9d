## `sweepstar path`: the names of its rows, and what stands in them

search-row-cost = cost
search-row-expanded = expanded
search-row-scanned = scanned
search-row-doubt = may not be cheapest
search-row-path = path
search-row-by-letter = by letter
search-row-order = order
search-row-read-as = read as
search-row-queries = queries
search-row-matched = matched
search-row-time = search time
search-cost-no-path = no path
# A query of a scenario file. $ours is a cost, or “no path”.
search-differs = line { $line }: { $ours }, published { $published }
search-differs-blocked = line { $line }: starts or ends on a blocked cell, published { $published }

## Warnings and errors

search-never-reopens = { $search ->
        [jps] jump point search never reopens a node
       *[dfs] depth-first search never reopens a node
    }
search-scen-needs-grid = --scen needs a grid, but { $name } is a graph
search-ends-unmarked = { $name } does not mark both a start and a goal, so give --from and --to
search-cost-endless = none: the search repeats { $lap } without end
search-too-many-paths = this tree search has not ended after { $expanded } expansions, which is its limit; use a graph search or a smaller map
