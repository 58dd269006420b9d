### Messages about bad input start with a small letter and have no full stop. Keys and flags stay as they are.

## What a number is, as the $key of problem-out-of-range

scene-file-number-of-meteors = the number of meteors
scene-file-number-of-sprites = the number of sprites
scene-file-number-of-pixels = the number of pixels in all pictures
scene-file-number-of-monsters = the number of monsters
scene-file-one-of-the-totals = one of the totals
scene-file-number-of-obstacles = the number of obstacles

## Sweep scenes

scene-file-sweep-needs-sprites = a sweep scene needs `sprites` or a `pattern`, or else `[game]`
scene-file-an-id-for-each = `ids` must have one number for each sprite, and no number twice
scene-file-one-ship-first = sprites: a game has one ship (art = "ship"), which comes first
scene-file-pattern-has-no-ship = a scene with a `pattern` has no ship
scene-file-too-many-hits = the frame has at least { $found } hits, but the limit is { $most }
scene-file-sprite-needs-a-look = give either `width` and `height`, or `image`, or `art`
scene-file-keys-of-an-image = `size` and `colour_key` are for a sprite with an `image`
scene-file-not-base64 = its entry in `[pictures]` is not Base64
scene-file-impossible-round = `round` is not one that this game can reach

## Search scenes

scene-file-search-needs-a-map = a search scene needs either `[graph]` or `grid`, or else a `map` file
scene-file-graph-has-no-walls = only mazes have walls, and this is a graph
scene-file-graph-has-no-moves = only grids have moves, and this is a graph
scene-file-neither-4-nor-8 = { $moves } is neither 4 nor 8
# $reason is a thing that this map lacks, such as "a grid to scan along".
scene-file-no-jumps = { $lack ->
        [grid] jump point search (jps) needs a grid to scan along
        [diagonals] jump point search (jps) needs 8 moves, since its rules are about diagonals
        [one-goal] jump point search (jps) needs a single goal
       *[even-costs] jump point search (jps) needs all cells to cost the same, or it would jump over cheaper turns
    }
# $name is the start or the goal, as it was typed.
scene-file-end-on-wall = { $name } is a wall
scene-file-end-on-read-wall = { $name } is a wall, because { $symbol } was read as a wall; to swap wall and floor, { READER() ->
        [window] add walls = "{ $list }" to the scene file
       *[terminal] give --walls { $list }
    }
scene-file-end-off-the-map = { $name } is not a cell of this map, which runs from 0,0 to { $x },{ $y }
scene-file-end-not-an-index = { $name } is neither the index nor the letter of a node
scene-file-end-not-a-node = { $name } is not a node; the nodes are { $known }
scene-file-end-not-among-many = { scene-file-end-not-a-node } and more

## Chase scenes

scene-file-chase-needs-a-graph = a chase scene needs either `[graph]` or `[lattice]`
scene-file-chase-needs-nodes = a chase's graph needs `nodes`, and takes no `h`; `sweepstar chase` also plays on a search scene
scene-file-route-through-wall = target.route passes through a wall, and the target follows it as written
scene-file-empty-route = target.route is empty, but needs a point
scene-file-on-too-many-nodes = `on` has more than two nodes
scene-file-chase-too-many-nodes = a chase takes up to { $most } nodes, and this map has { $count }
scene-file-chase-too-many-walls = a chase takes up to { $most } stretches of wall, and this map has { $count }
scene-file-chase-runs-both-ways = in a chase every edge runs both ways, at the cheaper of its costs
scene-file-chase-in-water = a shore can be crossed only one way, so a chase must start and end on land
scene-file-chase-one-way = the edge from { $from } to { $to } runs one way, or has another cost in the other direction; a chase needs every edge to run both ways at the same cost
scene-file-chase-needs-a-target = a chase needs a target; give target.route
scene-file-chase-map-and-level = map gives the whole level, so remove graph, lattice, field, obstacles and mud
