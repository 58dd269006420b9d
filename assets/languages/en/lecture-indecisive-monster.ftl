lecture-indecisive-monster = Why a monster walks back and forth
    .aims =
        Explain why a monster that follows A* paths can walk back and forth forever.
        Predict when this bug happens.
        Tell a workaround, which hides a bug, from a fix, which removes it.
    .summary =
        The bug: before the midpoint of an edge, the nearest node is behind the monster.
        Denser nodes and a faster monster only hide the bug.
        Forced advance stops the turn, even when the monster should turn.
        The fix: start the search from both ends of the monster's edge.
    .notes = About 12 minutes. Students only need to know that A* finds a path of nodes from a start to a goal.

lecture-indecisive-monster--stuck = The monster turns back again and again
    .say = This monster uses A* to reach the blue target. But between G and D, it turns around again and again. Players call this jitter. Why does it happen?
    .notes = Each × marks a place where it turned around. Ask for guesses. Most students blame A*, but A* is correct.

lecture-indecisive-monster--timer = The monster repaths on a timer
    .say = A target can move, so the monster must search again from time to time. This is called a repath. A timer (the yellow bar) starts a repath every { FACT("period") } s.
    .notes = A search is expensive, so games do not repath in every frame. The circles are nodes, and the lines between them are edges.

lecture-indecisive-monster--close-up = A close look at one edge
    .say = This is the edge from node { FACT("edge_from") } to node { FACT("edge_to") }, magnified. The monster is { FACT("along") } px from { FACT("edge_from") }. The plot below shows its position over time. Later times are lower.
    .notes = The small map shows where this edge is. It is a diagonal, drawn here as a horizontal line. Explain the graph, because the next slides use it.

lecture-indecisive-monster--nearest = Each search starts at the nearest node
    .say = A* must start at a node, but the monster is between two nodes. So the search starts at the nearest node.
    .then = The monster is past the midpoint, so { FACT("nearest") } is the nearest node. { FACT("nearest") } is ahead of the monster, so there is no problem.
    .notes = It walks { FACT("stride") } px between repaths.

lecture-indecisive-monster--short-of-halfway = Before the midpoint
    .say = Two repaths later, the monster is walking from { FACT("edge_from") } to { FACT("edge_to") }. It again starts the search at the nearest node.
    .then = The monster is before the midpoint, only { FACT("along") } px from { FACT("nearest") }. So the nearest node is { FACT("nearest") }, which is behind the monster.
    .notes = The same rule now chooses the node that the monster has just left. Ask what it will do with a path that starts there.

lecture-indecisive-monster--bug = The bug: it walks back
    .say = The new path starts at { FACT("nearest") }. So the monster turns around and walks { FACT("to_nearest") } px back to { FACT("nearest") }. Then it turns again, and walks towards { FACT("edge_to") }.
    .notes = A* is correct. It was given the wrong start, because the monster is not standing on that node.

lecture-indecisive-monster--walk-back = Walking back wastes time
    .say = The monster walks { FACT("stride") } px between repaths: { FACT("left_over") } px back to { FACT("edge_from") }, and then only { FACT("along") } px forward. It has not reached the midpoint, so it turns back again.
    .notes = It only just misses the midpoint. Let students do the next sum before you turn the page.

lecture-indecisive-monster--for-ever = Back and forth forever
    .say = The monster walks { FACT("stride") } px before the next repath. The first { FACT("along") } px take it back to { FACT("edge_from") }. Then it walks forward again.
    .then = At each repath, the monster is at one of the same two positions. Both are before the midpoint, so it always turns back.
    .notes = Many students expect only a short delay. The walk back and the walk forward always add up to the same distance, so the two positions repeat.

lecture-indecisive-monster--trap = When can an edge trap the monster?
    .say = The monster walks { FACT("stride") } px between repaths. If an edge is longer than that, the monster can get stuck on it. This edge is { FACT("edge_length") } px long.
    .notes = To stay stuck, both { FACT("along") } px and { FACT("left_over") } px must be before the midpoint. Their sum is the walk between repaths, so the edge must be longer than that walk.

lecture-indecisive-monster--denser = First workaround: more nodes
    .say = A workaround hides a bug, but does not remove it. With shorter edges, the monster turns back a few times, and then arrives. But the level now needs { FACT("nodes") } nodes.
    .notes = Each search also expands more nodes. A slower monster on this level would get stuck again.

lecture-indecisive-monster--faster = Second workaround: a faster monster
    .say = At { FACT("speed") } px/s, the monster walks a whole edge between repaths, so it arrives. But now the game cannot have slow monsters.
    .notes = Ask what happens when a designer adds a spell that slows monsters down.

lecture-indecisive-monster--forced = Third workaround: forced advance
    .say = If a new path goes back along the monster's edge, the monster ignores that path. It walks to the end of the edge ({ FACT("edge_to") }), and then repaths. This rule is called forced advance.
    .notes = This changes neither the level nor the speed, so it is popular.

lecture-indecisive-monster--patch-beside-bug = Forced advance gets past the midpoint
    .say = The green dashed line shows the position of a second monster. That monster uses forced advance. It never turns back, and it gets close enough to catch the target.
    .notes = It seems solved. The next slide shows the problem with it.

lecture-indecisive-monster--patch-price = But the monster cannot turn when it should
    .say = This monster uses forced advance, and is walking to the right. But the target is now behind the monster. So A* finds a new path that goes back along the same edge.
    .then = Forced advance ignores every path that goes straight back, even a correct one. So the monster walks away from the target, to the end of its edge.
    .notes = Players notice this, and use it to escape.

lecture-indecisive-monster--cure = The fix: start from both ends of the edge
    .say = Give A* two start nodes: both ends of the edge. The monster is { FACT("along") } px from { FACT("edge_from") }, so the start cost of { FACT("edge_from") } is { FACT("along") }. The start cost of { FACT("edge_to") } is { FACT("remaining") }.
    .notes = There is no lock and no special case. A* itself does not change.

lecture-indecisive-monster--cure-goes-on = A* chooses the cheaper end
    .say = Via { FACT("edge_from") }, the trip is { FACT("along") } + { FACT("edge_length") } = { FACT("back_and_on") } px. Via { FACT("edge_to") }, it is only { FACT("remaining") } px. So the monster keeps going. This fix is called “replan from edge”.
    .notes = The lab calls this “Replan from edge”. It works with any speed and any spacing of nodes. The lesson “More monster bugs” continues from here.

lecture-indecisive-monster--challenge = Challenge: trap a fast monster
    .say = This monster moves at { FACT("speed") } px/s, and arrives. Move the sliders so that it gets stuck. The goal is tested after { FACT("seconds") } s of play. Press Play to watch.
    .notes = An edge must be longer than the walk between repaths. So shorten the period, or spread the nodes.
