lecture-indecisive-monster = The monster that can't make up its mind
    .aims =
        Say why a monster repaths on a timer, and what goes stale.
        Predict when starting at the nearest node traps it.
        Tell a remedy that hides a bug from one that cures it.
    .summary =
        A timer makes repathing cheap, and leaves the path stale.
        Short of halfway, the nearest node is the one just left. That is the bug.
        Denser nodes and more speed hide it. Forced advance patches it, at a price.
        Searching from both ends of the edge cures it. Then choose the period by measuring.
    .notes = About 20 minutes. Students need only know that A* turns a start and a goal into a list of nodes.

lecture-indecisive-monster--states = A monster has three states
    .say = It patrols until it sees the target, stalks it along A* paths, and from close by runs straight at it: Direct. Only stalking searches on a timer.
    .notes = The dots are its trail. A patrol's goal stands still, so one search lasts. A charge needs none. The rest of the lesson is about stalking.

lecture-indecisive-monster--timer = A timer decides when to search again
    .say = To search again is to repath. That is dear, so a timer allows it once in each period of { FACT("period") } s. In between, the path goes stale: it leads to where the target was.
    .notes = The amber bar is the timer. The pink dashes show how stale the path has become.

lecture-indecisive-monster--close-up = Close up: the edge that it is on
    .say = From here on it only stalks. A* works on nodes, but the monster is mostly on an edge between two: here { FACT("edge_from") } to { FACT("edge_to") }. Below is its track, with time going down.
    .notes = The small map shows where this edge lies: it is a diagonal, turned to lie level. Take a moment over the track, since the rest of the lesson is read from it.

lecture-indecisive-monster--nearest = Each path starts at the nearest node
    .say = A search must start at a node. So at each repath, this monster starts it from whichever node is nearest.
    .then = It is past halfway, so { FACT("nearest") } is nearest. That node lies ahead, and all is well.
    .notes = It walks { FACT("stride") } px between repaths.

lecture-indecisive-monster--short-of-halfway = Short of halfway
    .say = Two repaths later, the timer runs out soon after the monster has left { FACT("edge_from") } for { FACT("edge_to") }.
    .then = It is only { FACT("along") } px along, short of halfway. So the nearest node is { FACT("nearest") }, the one that it has just left.
    .notes = The same rule now picks the node that it has just left. Ask what the monster will do with a path that starts there.

lecture-indecisive-monster--bug = The bug
    .say = The fresh path begins at { FACT("nearest") }, { FACT("to_nearest") } px behind. So the monster turns right round, and at { FACT("nearest") } round again, along the same edge. Each such turn is a reversal.
    .notes = Nothing is wrong with A*. It was asked the wrong question: the monster is not standing on that node.

lecture-indecisive-monster--walk-back = The walk back uses up its time
    .say = It walks { FACT("stride") } px between repaths: { FACT("left_over") } back to { FACT("edge_from") }, and then only { FACT("along") } forward. That is short of halfway again, so { FACT("nearest") } is picked again.
    .notes = It misses the halfway mark by a hair. Let the room do the next sum before you turn the page.

lecture-indecisive-monster--for-ever = Back and forth for ever
    .say = It is { FACT("along") } px from { FACT("edge_from") } and turning back, with { FACT("stride") } px to walk. Work out where the next repath finds it, and the one after that.
    .then = The repaths find it at the same two places in turn, and both are short of halfway. So it goes back and forth for ever.
    .notes = Many expect only a stutter. The way back and the way forward always add up to one period's walk, so the two places alternate.

lecture-indecisive-monster--trap = When can an edge trap it?
    .say = Its two places add up to one period's walk, { FACT("stride") } px. Both can be short of halfway only if that walk is shorter than the edge, which is { FACT("edge_length") } px.
    .notes = So the safe speed is a whole edge in each period, not half of one.

lecture-indecisive-monster--straight = On straight edges it arrives
    .say = The monster and its timer are the same, but the way is now straight. It walks { FACT("stride") } px between repaths, and these edges are { FACT("shortest") } px long.
    .notes = If one period's walk covers a whole edge, it cannot be trapped there. Diagonals are longer, so the bug shows on them first, which makes it hard to find.

lecture-indecisive-monster--bug-map = Where the bug lives
    .say = Each cell is one chase, and the white dot is ours. Above the top curve, a period's walk d exceeds the longest edge L, so it arrives, though it may stutter: turn back on the way.
    .notes = The dot is our monster. Between the two blue curves, its fate depends on where the timer happens to catch it. A shorter period makes things worse.

lecture-indecisive-monster--denser = First remedy: denser nodes
    .say = With shorter edges it arrives, after a few reversals (×). But the level needs { FACT("nodes") } nodes, each search expands more of them, and the bug dictates the level's design.
    .notes = The bug is hidden, not gone. A slower monster on this level would bring it back.

lecture-indecisive-monster--faster = Second remedy: a faster monster
    .say = At { FACT("speed") } px/s it covers a diagonal in one period, and arrives. Now the bug dictates the game's difficulty.
    .notes = Ask what happens when a designer adds a spell that slows monsters down.

lecture-indecisive-monster--forced = Third remedy: forced advance
    .say = If a fresh path points straight back, drop it and lock repathing. The monster walks on to { FACT("edge_to") }, and only there repaths.
    .notes = This remedy changes neither the level nor the tuning, which is why it is popular.

lecture-indecisive-monster--patch-beside-bug = The patch beside the bug
    .say = Both have the same speed, timer and target. The dashed track is forced advance: it goes on where the other turns back, and arrives after { FACT("forced.arrival") } s.
    .notes = It looks solved. The next slides show what the patch costs.

lecture-indecisive-monster--patch-price = Its price: it cannot turn back when it should
    .say = This monster uses forced advance. It is short of halfway, and this time the target really has run round behind it.
    .then = It drops the right path, and walks away from the target to the end of its edge. The patch cannot tell a needless turn from a needed one.
    .notes = Players notice this, and exploit it.

lecture-indecisive-monster--facing = The lock breeds a second bug
    .say = The cone shows where it faces. To turn its face once for each point of its path, it keeps “turned yet?” flags. A new path should bring new flags, but in a lock it does not.
    .notes = The blue dashes are where the target will go. This is a model of a likely cause of a real bug, not a proven one: two parallel lists that drift apart.

lecture-indecisive-monster--facing-wrong = It runs facing the wrong way
    .say = The target entered the pink range during the lock, so it charges, with an old flag that says it has turned. The cure: keep no flags, and face the way that it moves.
    .notes = State that can be derived should not be stored. Press C and choose Movement to show the cure.

lecture-indecisive-monster--third-region = A third node can be the nearest
    .say = C lies beside this edge, and is joined only to A. For { FACT("third_stretch") } px of the edge, C is the nearest node, so the fresh path goes to C and back through A.
    .notes = The small map shows where C is. The way to it is not straight back.

lecture-indecisive-monster--third-node = A third node defeats the patch
    .say = Whenever it is back at A, it repaths and sets out with a fresh timer. It then walks { FACT("stride") } px to its next repath. Work out which node is nearest there.
    .then = That repath always finds C nearest. The way to C is not straight back, so forced advance lets it go there, and back to A, every time.
    .notes = Each time it comes back through A and sets out again, the same thing happens.

lecture-indecisive-monster--loop = It goes round in a triangle
    .say = The dotted trail shows the loop: out along the edge, off it to C, and back to A. The patch mends one symptom, and this is another.
    .notes = No rule about reversals can catch a loop that needs none.

lecture-indecisive-monster--cure = The cure: ask the right question
    .say = The monster is on an edge, so start the search from both of its ends, each at the cost of getting there: { FACT("along") } for { FACT("edge_from") }, and { FACT("remaining") } for { FACT("edge_to") }.
    .notes = There is no lock and no special case, and A* itself is unchanged.

lecture-indecisive-monster--cure-goes-on = A* itself picks the better end
    .say = By way of { FACT("edge_from") }, the trip costs { FACT("along") } back and then { FACT("edge_length") }. Straight on to { FACT("edge_to") }, it costs { FACT("remaining") }. So the monster goes on: it turns back only when back is truly cheaper.
    .notes = We call this replanning from the edge. It needs no lock, and no denser nodes or more speed.

lecture-indecisive-monster--cure-beside-patch = The cure beside the patch
    .say = On the level that defeats forced advance, replanning from the edge arrives after { FACT("edge.arrival") } s. It needs no denser nodes, and no more speed.
    .notes = A cure removes the cause. A patch adds a rule for one of the symptoms.

lecture-indecisive-monster--how-often = Now, how often should it repath?
    .say = Each point is one period, tried on many moving targets. A fresher path catches the target sooner, but the gain soon runs out while the nodes expanded keep rising.
    .notes = The work is on a log scale. Only with the bug cured is this a free choice: repathing in every frame would freeze a monster that starts from its nearest node.

lecture-indecisive-monster--shared-timer = A crowd on one shared timer
    .say = { FACT("monsters") } monsters repath in the same frame, once every { FACT("period") } s. The busiest frame expands { FACT("busiest") } nodes, where the budget for one frame is { FACT("budget") }.
    .notes = The game stutters. A player feels the worst frame, not the average one.

lecture-indecisive-monster--staggered = Staggered timers keep the budget
    .say = Now their timers are staggered, so the work is spread evenly. The last period expanded { FACT("period_work") } nodes in { FACT("period_frames") } frames.
    .notes = Staggering does not reduce the work. It spreads it out.
