### Messages about bad input start with a small letter and have no full stop. Keys and flags stay as they are.

## How a file was read, in whole sentences

map-file-read-as-text = A text maze, { $width } wide and { $height } high.
map-file-read-as-table = A table, { $width } wide and { $height } high.
map-file-read-as-picture = A picture, { $width } wide and { $height } high.
map-file-read-as-edge-list = An edge list.
map-file-read-as-matrix = An adjacency matrix.
map-file-one-way-counts = Nodes: { $nodes }. Edges, each running one way: { $edges }.
map-file-two-way-counts = Nodes: { $nodes }. Edges, each running both ways: { $edges }.
map-file-both-ends = The start is { $start }, and the goal { $goal }.
map-file-only-start = The start is { $start }, and no goal is marked.
map-file-only-goal = The goal is { $goal }, and no start is marked.
map-file-no-ends = No start or goal is marked.
map-file-replaced = The map has been replaced since the file was read.
map-file-no-walls = There are no walls.
map-file-walls-are = Wall is { $symbols }.
map-file-costly-floor-is = Floor that costs more is { $symbols }.

## Symbols, as other messages list them

map-file-symbol-range = { $least } to { $most }
map-file-symbols-and-more = { $listed } and more
# $levels is a list or a range of numbers from 0 to 255.
map-file-grey-levels = grey { $levels }
map-file-blank = blank
map-file-transparent = transparent

## The rows of a maze

map-file-too-many-values = the map has over 65,536 different values
map-file-too-large = the map is { $width } cells wide and at least { $height } high, but the limit is { $most } each way
map-file-wrong-width = this row has { $length } { $length ->
        [one] cell
       *[other] cells
    }, but the map is { $width } wide
map-file-row-starts-empty = this row starts with an empty cell, which is neither wall nor floor here
map-file-double-spaced = every second line is empty, and could be a row of floor; take those lines out, or write the floor as `.`
map-file-empty-cell = an empty cell is neither wall nor floor; if this is an adjacency matrix, { map-file-give-as-graph }
map-file-wrong-sizes = the sizes are given as { $a } and { $b }, but the map below is { $width } wide and { $height } high; if these are edges, { map-file-give-as-graph }
# $reason is the decoder's, in English.
map-file-bad-pgm = this is not a readable PGM ({ $reason })
map-file-picture-size = the picture is { $width }×{ $height } pixels, but each way takes 1 to { $most }

## Walls, floor and ends

map-file-no-rows = the map has no rows
map-file-threshold-for-text = a threshold is for pictures, and this is text; name its walls with --walls
map-file-walls-and-floor = give `walls` or `floor`, not both
# $place is a cell, as x,y.
map-file-end-again = { $symbol } at { $place } appears for the second time, and a map has one { $end ->
        [start] start
       *[goal] goal
    }
map-file-second-end = { $symbol } at { $place } is a second { $end ->
        [start] start
       *[goal] goal
    }, after { $first }
# $problem is one of the two above.
map-file-first-end-counts = { $problem }; the first one counts
map-file-all-walls = every cell is a wall
map-file-all-dark = every cell is a wall, because every pixel is { READER() ->
        [window] dark; draw the floor in white
       *[terminal] darker than --threshold
    }
map-file-symbol-not-found = { $flag } names { $symbol }, which is nowhere in the map
map-file-grey-floor = grey { $grey } was read as floor, like the lighter { $lightest }; { READER() ->
        [window] to make it wall, set “Walls are darker than” to { $between } { map-file-under-file }
       *[terminal] --threshold { $between } makes it wall
    }
map-file-ones-are-floor = `1` was read as floor that costs 1, so the map has no wall; if it marks the walls, { READER() ->
        [window] change its meaning { map-file-under-file }
       *[terminal] give --walls 1
    }
map-file-not-a-bit = { $symbol } is neither 0 nor 1, at { $place }
map-file-unknown-symbol = { $symbol } at { $place } is not a known symbol
# Here and in the next three, $problem is one of the two above.
map-file-name-the-walls = { $problem }; { READER() ->
        [window] list the wall symbols as `walls` in the scene file
       *[terminal] name the walls with --walls, or the floor with --floor
    }
map-file-name-the-walls-or-graph = { map-file-name-the-walls }; for edges or a matrix, { map-file-give-as-graph }
map-file-wall-guessed = { $problem }, so { $wall } was read as wall, and the rest as floor. You can change that { map-file-under-file }.
map-file-floor-guessed = { $problem }, so it was read as floor. You can change that { map-file-under-file }.

## A maze or a graph

map-file-picture-is-no-graph = a picture cannot be read as a graph
map-file-no-maze = This is not a maze, so it was read as a graph.
map-file-first-sheet = the file has several sheets, and only the first, { $sheet }, was read
map-file-maze-is-not-directed = only a graph's edges run one way, and this was read as a maze; --as graph reads a table as a graph
map-file-graph-has-no-walls = only mazes have walls, and this was read as a graph
map-file-doubt-named-columns = this was read as a maze, but it is square, with a name over each column, like an adjacency matrix; { map-file-read-as-a-graph }
map-file-doubt-symmetric = this was read as a maze, but it is square and symmetric with a zero diagonal, like an adjacency matrix; { map-file-read-as-a-graph }
map-file-doubt-few-columns = this was read as a maze, but it has two or three columns, like an edge list; { map-file-read-as-a-graph }

## Edge lists and matrices

map-file-no-edges = the file has no edges; write one edge on each line, as from, to, cost
# This and the next are the $key of problem-out-of-range.
map-file-number-of-nodes = the number of nodes
map-file-the-cost = the cost
# The $place of an edge, as in problem-second-edge.
map-file-line = line { $line }
map-file-taken-for-counts = line { $line } was read as the numbers of nodes and edges; if it is an edge, put `from,to` above it
map-file-taken-for-heading = line { $line } was read as a heading; if it is an edge, put `from,to` above it
map-file-taken-for-comment = line { $line } was read as a comment; if { $name } is a node, give it a name with no such mark in front
map-file-mixed-decimals = { $point } has a point, but { $comma } has a comma; write every number with a decimal point, and no mark between thousands
map-file-unused-columns = the cost is { $cost }, and these columns are not used: { $unused }. An h is typed in the window, or given in a scene file
map-file-unused-columns-no-cost = every edge costs 1, and these columns are not used: { $unused }. An h is typed in the window, or given in a scene file
map-file-extra-fields = this row has more than from, to and cost; a heading can name those three columns
map-file-beyond-the-heading = this row has a number after the last column of the heading; write each cost with no comma in it
map-file-extra-words = this row has more than from, to and cost; where names have spaces, put commas between the three
map-file-edge-needs-ends = an edge needs both of its ends, as in `Arad, Sibiu, 140`
map-file-no-cost = this edge has no cost, but others have one; fill it in, or take the row out
map-file-wrong-counts = if line { $line } gives the numbers of nodes and edges, then the number of edges must be { $edges }
map-file-cost-or-neighbour = { $cost } could be a neighbour or a cost; write a cost as { $name }:{ $cost }, or give each node a line of its own
map-file-coordinates = this row looks like the position of { $name }, not an edge; take such rows out, or if they are edges, put `from,to,cost` at the top
map-file-neither-yes-nor-no = the column { $column } has { $value }; write yes or no
map-file-which-cost = the cost could be any of { $columns }; call one of them `cost`
map-file-number-with-point = the point in { $number } could mark decimals or thousands; for thousands leave it out, and for decimals add a 0 at the end
map-file-number-with-comma = { $number } could have a decimal comma or a thousands comma; write it with a point, or with neither
map-file-cost-not-a-number = the cost { $cost } is not a number
map-file-columns-alike = two columns have the same name
map-file-matrix-not-square = a matrix of { $rows } rows needs { $rows } values in each, but this has { $width }
map-file-row-without-column = the row { $name } has no column of its own
map-file-one-triangle = only one triangle is filled in, so every edge runs one way, from row to column; fill in the other for roads both ways

## Moving AI maps and their queries

map-file-own-legend = a Moving AI map has a legend of its own
map-file-not-a-moving-ai-cell = { $symbol } at { $place } is not a cell; use . G S @ O T or W
map-file-too-many-rows = there are more rows than the height of { $height }
map-file-too-few-rows = the file ends after { $rows } of { $height } rows
map-file-bad-side = { $key } is { $value }, but must be a whole number from 1 to { $most }
map-file-other-type = type { $other } is not supported, only `octile`
map-file-sides-before-map = both `height` and `width` must come before `map`
map-file-bad-header = expected type, height, width or map, but found { $found }
map-file-no-map-line = the file ends before the line `map`
map-file-other-version = { $version } is not supported, only `version 1`
map-file-too-many-queries = there are more than the limit of { $most } queries
map-file-query-for-other-size = line { $line } is for a map of { $size }, but this one is { $own }
map-file-query-fields = a query has 9 fields, but { $text } has { $count }
map-file-query-off-the-map = the { $end ->
        [start] start
       *[goal] goal
    } { $cell } is not a cell of this { $size } map
map-file-not-a-length = { $length } is not a length

## Formats that are not read

map-file-save-edges = save its edges as CSV, one `from, to, cost` on each line
map-file-save-either = save a graph as CSV, one `from, to, cost` on each line, or a maze as rows of `#` and `.`
map-file-is-svg = this is an SVG drawing, which Sweepstar does not read; export it as a PNG with one pixel for each cell, or save a graph's edges as CSV
map-file-is-tiled = this is a Tiled map in XML, which Sweepstar does not read; export its layer as CSV, and { READER() ->
        [window] open that
       *[terminal] name the floor with --floor
    }
map-file-is-xml = this is XML, such as GraphML, which Sweepstar does not read; { map-file-save-edges }
map-file-is-dot = this is a Graphviz DOT file, which Sweepstar does not read; { map-file-save-edges }
map-file-is-json = this is JSON, or a Python dictionary that is not a dictionary of dictionaries, which Sweepstar does not read; { map-file-save-either }
map-file-is-robot-yaml = this is a robot map's YAML, which Sweepstar does not read; open the PGM or PNG that its `image` names
map-file-is-yaml = this is YAML, which Sweepstar does not read; { map-file-save-either }
map-file-under-file = in All controls, under File
map-file-read-as-a-graph = { READER() ->
        [window] to read it as a graph, choose “As a graph” { map-file-under-file }
       *[terminal] --as graph reads it as one
    }
map-file-give-as-graph = { READER() ->
        [window] add a first row that names its columns
       *[terminal] give --as graph
    }
map-file-no-known-form = this is not a maze or a graph in any form that Sweepstar reads; a graph can be lines of "from to cost", lists of neighbours or a Python dictionary
map-file-after-the-dictionary = the dictionary has ended, but more follows on line { $line }; keep only the graph in this file
map-file-not-a-dictionary = the dictionary cannot be read near { $near }; write each node as 'A': {"{"}'B': 2{"}"}
map-file-dictionary-is-open = the dictionary has no closing brace
map-file-not-a-row-of-h = each line of a table of h needs a node's name and then a number, such as "A 3"
map-file-h-twice = { $name } is given an h twice
map-file-read-as-lists = Lists of neighbours.
search-h-needs-a-graph = a table of h needs a graph with named nodes; open the graph first
search-h-was-for-other-goals = the scene's h is for other goals, so it is not used
