lecture-corners-and-crowds = Cutting corners, and moving crowds
    .aims =
        Smooth a path with sight lines, and say what that does not promise.
        Read a path off a flow field.
        Say from how many monsters a flow field pays.
    .summary =
        Smoothing drops each waypoint that the monster can see past.
        A smoothed path is shorter, but it turns only at nodes, so it need not be the shortest.
        One Dijkstra search from the target tells every node its next step.
        A flow field costs the same for any crowd. For a few monsters, A* is cheaper.
    .notes = About 15 minutes. It follows the lesson on the monster, and needs Dijkstra's search.

lecture-corners-and-crowds--robotic = Why is the path so robotic?
    .say = A* finds the cheapest way along the edges, and the edges run in only a few directions. So the monster zigzags over open ground: { FACT("walked") } px, until the target is in reach.
    .notes = A* is not at fault. It answers a question about the graph, and the graph is only a sketch of the ground.

lecture-corners-and-crowds--first-line = Drop what you can see past
    .say = Smoothing goes along A*'s dashed path. At each waypoint it asks: is the one after this in clear sight? If so, this one is not needed.
    .notes = The arrow is the sight line. The monster has not moved yet.

lecture-corners-and-crowds--blocked = A wall makes a corner
    .say = So far, every waypoint could be dropped. Now imagine a line from the monster past the white ring, to the waypoint after it.
    .notes = A waypoint that is kept becomes a corner, and the next sight lines start from it.

lecture-corners-and-crowds--lengths = Only the corners are left
    .say = Smoothing has dropped { FACT("dropped") } waypoints, and cut the path from { FACT("rough_length") } px to { FACT("smooth_length") } px. Every leg was checked against the walls.
    .notes = A straight line is never longer than two legs, so smoothing cannot lengthen a path. It does ignore what edges cost.

lecture-corners-and-crowds--race = Side by side
    .say = The smoothed monster walks { FACT("smoothed.walked") } px in place of { FACT("edge.walked") }. Both stop a little short, where the target comes within reach.
    .notes = It is off the graph most of the way, so a repath starts from the node that it is walking to. Each repath smooths again, and may cut another corner.

lecture-corners-and-crowds--wide-turn = Smoothed is not shortest
    .say = This path is smoothed, and still { FACT("smooth_length") } px long. It can turn only at a node, and no node is near the end of the wall.
    .notes = The shortest way touches the wall's corners. Nodes at the corners, or a search that works with sight lines throughout, come closer.

lecture-corners-and-crowds--spread = Search once, from the target
    .say = All these monsters want the same thing. So run Dijkstra's search once, from the target. Each node gets an arrow to the node that it was reached from.
    .notes = That is a flow field. The search has no goal to stop at, so it expands every node that can reach the target.

lecture-corners-and-crowds--follow = Every monster reads its own path
    .say = A monster needs no search of its own: it follows the arrows. At each repath, one fresh field serves them all.
    .notes = The routes cost just what A*'s would. Watch the arrows turn as the target moves.

lecture-corners-and-crowds--one-monster = For one monster, A* is cheaper
    .say = Here is one monster, among { FACT("nodes") } nodes. A* has a heuristic to lead it to the target. The field must cover the whole level.
    .notes = The same holds when each monster has a target of its own, since each target needs its own field.

lecture-corners-and-crowds--crowd = For a crowd, the field wins
    .say = Now there are { FACT("monsters") } monsters, among { FACT("nodes") } nodes, and all are after the same target.
    .notes = Ask for a guess at the factor, too. The field leaves out the nodes that lie inside walls.

lecture-corners-and-crowds--break-even = From how many does it pay?
    .say = The searches add up, monster by monster, while the field's work stays flat. On this level, at this moment, it pays from { FACT("pays_from") } monsters.
    .notes = Both axes are on a log scale. Monsters near the target make cheap searches, so the number moves as the chase goes on.

lecture-corners-and-crowds--every-frame = Fresh paths for everyone
    .say = These { FACT("monsters") } monsters get a fresh field in every single frame. The level has { FACT("nodes") } nodes.
    .notes = With A*, this crowd broke the budget at one repath a second. With a field, share the timer: staggering would make a new field in every frame.
