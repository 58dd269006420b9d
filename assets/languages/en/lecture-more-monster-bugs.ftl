lecture-more-monster-bugs = More monster bugs
    .aims =
        Predict which speeds and repath periods get a monster stuck.
        Explain two bugs that forced advance does not prevent.
        Keep a large crowd of monsters from slowing the game.
    .summary =
        A monster can get stuck on any edge that is longer than its walk between repaths.
        Forced advance fails when a third node is the nearest. Starting from both ends of the edge still works.
        Do not store what you can calculate, such as the direction that a monster faces.
        Give each monster its own repath time, so that no frame has too much work.
    .notes = About 12 minutes. It follows the lesson “Why a monster walks back and forth”.

lecture-more-monster-bugs--straight = Short edges cannot trap it
    .say = This monster has the jitter bug of the last lesson. It walks { FACT("stride") } px between repaths (new searches). Each edge on its path is { FACT("shortest") } px long.
    .then = The monster arrives. It walks { FACT("stride") } px between repaths, and each edge is only { FACT("shortest") } px long. Only the longer diagonal edges can trap it.
    .notes = The bug appears only on diagonals here, which makes it hard to find.

lecture-more-monster-bugs--bug-map = When does the monster get stuck?
    .say = We tried many speeds and many periods. The period is the time between repaths. In the orange area, the monster gets stuck. Above the dashed line, it always arrives.
    .notes = Just below the line, the result depends on where the monster is at each repath. A shorter period makes the bug worse.

lecture-more-monster-bugs--third-node = A third node is the nearest
    .say = This monster uses forced advance: it ignores a new path that goes back along its edge. It is walking from A to B. Each search starts at the node nearest to the monster.
    .then = C is the nearest node, only { FACT("to_nearest") } px away. But C is not on the monster's edge.
    .notes = Compare the distances by eye.

lecture-more-monster-bugs--third-region = Forced advance accepts the path from C
    .say = The new path starts at C, so the monster leaves its edge and walks to C. Forced advance allows this. It only stops the monster from walking back along the edge.
    .notes = C is joined only to A. For { FACT("third_stretch") } px of the edge, C is the nearest node.

lecture-more-monster-bugs--loop = The monster walks in a triangle
    .say = The dots show where the monster has walked: towards B, down to C, and back to A. It repeats this forever.
    .notes = Forced advance looks only for a path that goes straight back. This loop has none.

lecture-more-monster-bugs--cure-beside-patch = The real fix still works
    .say = The monster on the right starts each search from both ends of its edge, so it never chooses C. It arrives after { FACT("edge.arrival") } s. The one on the left never arrives.
    .notes = A fix removes the cause. A workaround handles only one symptom.

lecture-more-monster-bugs--states = A monster has three states
    .say = In Patrol, the monster walks around. In Stalking, it has seen the target and follows A* paths. In Direct, the target is near, and the monster runs straight to it.
    .notes = The dots show where it has walked. Only Stalking searches on a timer. A patrol needs one search for each goal, and Direct needs none.

lecture-more-monster-bugs--facing = Forced advance can cause a second bug
    .say = In this game, forced advance also locks the direction that the monster faces (the green cone). The monster now moves upwards, but it still faces to the right. This is a bug.
    .notes = The real code keeps one flag for each point of the path, in a second list. This is a model of a likely cause of a real bug.

lecture-more-monster-bugs--facing-wrong = The monster runs backwards
    .say = The monster now runs to the left, but its cone still points to the right. The fix is simple: the monster should always face the direction of its movement.
    .notes = Do not store what you can calculate. Press C and choose Movement to show the fix.

lecture-more-monster-bugs--how-often = How often should a monster repath?
    .say = If a monster repaths more often, it catches the target sooner (lower in the plot). But it also searches more nodes per second (further to the right).
    .notes = The work is on a log scale. You can choose the period freely only after the bug is fixed. A monster that starts from its nearest node cannot move at all if it repaths in every frame.

lecture-more-monster-bugs--shared-timer = A crowd with one shared timer
    .say = Each dot is a monster. All { FACT("monsters") } monsters repath in the same frame. At this moment, one search looks at { FACT("search_work") } nodes on average.
    .then = All the searches happen in one frame, which shows as a spike. Every spike is far above the limit (the “budget”), so the game freezes for a moment each time.
    .notes = The game freezes for a moment at each peak. A player notices the slowest frame, not the average.

lecture-more-monster-bugs--staggered = Staggered timers stay within the budget
    .say = Now the timers are staggered: the monsters repath in different frames. Together they look at { FACT("period_work") } nodes, spread over { FACT("period_frames") } frames.
    .then = About the same work is now spread over many frames. Every frame stays below the budget, so the game does not freeze.
    .notes = Staggered timers do not reduce the work. They spread it over many frames.

lecture-more-monster-bugs--challenge = Challenge: a quicker crowd within the budget
    .say = Make these { FACT("monsters") } monsters repath twice as often. No frame may search more than { FACT("budget") } nodes. The goal is tested over the first { FACT("seconds") } s of play.
    .notes = Staggered timers are needed. With a much shorter period, even they go over the budget.
