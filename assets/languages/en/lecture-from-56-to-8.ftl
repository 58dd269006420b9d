lecture-from-56-to-8 = From 56 checks to 8
    .aims =
        Say why boxes report false hits, and what masks cost.
        Count the checks that brute force makes.
        Trace sweep and prune by hand, and say why a prune is safe.
    .summary =
        Boxes are cheap and sometimes wrong. Masks are exact, and dearer.
        Testing every ordered pair grows with the square: 56 checks for 8 sprites.
        Sorted by left edge, one sprite that starts too late rules out all later ones.
        That leaves 8 checks and 1 mask test. The price is the sort.
    .notes = About 15 minutes. Only PageDown is needed. An amber title is a question: let the room vote with as many fingers as their choice has dots, and then press PageDown for the answer.

lecture-from-56-to-8--who-touches = Who is touching whom?
    .say = The ship and the meteors are sprites, and any two sprites that touch must bounce. So for every frame that it draws, the game has to find all pairs that touch.
    .notes = Let it play while you talk. Ask how they would find the touching pairs if they had to write this tonight. Most will say: two loops, and compare rectangles.

lecture-from-56-to-8--boxes = First try: put a box round everything
    .say = Each sprite sits in an upright box. Two boxes overlap if they overlap from left to right, on x, and also from top to bottom, on y. That is quick to find out.
    .notes = The thin outlines are the boxes. Point out that a round rock and a pointed ship both leave their corners empty.

lecture-from-56-to-8--false-hit = Boxes report a false hit
    .say = A hit is a pair that the program finds to touch. This game compares boxes and nothing else. Answer as the program would.
    .then = The boxes share the orange patch, so the game calls it a hit. The player saw a clear miss.
    .notes = Those who vote for a miss are looking at the pictures, as a player does. That gap between the player and the program is the first fault.

lecture-from-56-to-8--masks = A mask says which pixels are solid
    .say = Now each sprite also has a mask, which marks the pixels where its picture is solid. A mask test calls it a hit only if some pixel is solid in both.
    .then = The orange pixels are solid in both pictures, so this hit is real.
    .notes = This is another pair. The pictures themselves overlap, so the player and the program now agree.

lecture-from-56-to-8--masks-cost = Masks are exact, but dearer
    .say = Back to the false hit: the masks rightly miss. But to be sure, the test reads the whole overlap, a strip of pixels at a time. So we want few mask tests.
    .notes = The lens magnifies the overlap. Each strip is one machine word of pixels, compared with a single AND. Testing one pair is called the narrow phase.

lecture-from-56-to-8--check = A check picks a pair, and a mask test decides it
    .say = To look at one pair is a check. The simplest program, brute force, sends every check on to a mask test, even { FACT("a") } and { FACT("b") }, which are far apart.
    .notes = Choosing the pairs is called the broad phase. The rest of the lesson makes it cleverer, so that a check can say no without a mask test.

lecture-from-56-to-8--brute-force = Brute force: test every ordered pair
    .say = Two nested loops take each of the { FACT("sprites") } sprites, and check it against the other { FACT("others") }. That is { FACT("sprites") } × { FACT("others") } = { FACT("checks") } checks, to find { FACT("hits") } hit.
    .notes = An ordered pair counts A with B and B with A as two. This program does no choosing: its green lines even join sprites at opposite ends of the screen.

lecture-from-56-to-8--square = It grows with the square
    .say = Here are { FACT("sprites") } sprites, twice as many. The two loops are the same.
    .then = { FACT("sprites") } × { FACT("others") } = { FACT("checks") }. Twice the sprites take about four times the work, in every frame.
    .notes = Many expect the work merely to double. Ask what a thousand sprites would take: about a million.

lecture-from-56-to-8--each-pair-once = Half of that work is repeated
    .say = Once A has been checked against B, B needs no check against A. Each small square is one pair: { FACT("checks") } checks, which still grows with the square.
    .notes = Each square of the triangle is one pair. To do better than a constant factor, we must rule out pairs without ever looking at them.

lecture-from-56-to-8--order = The idea: put them in order
    .say = Sweep and prune first sorts the list of sprites by their left edges. It merges sorted halves: here it compares { FACT("a") }, which starts at { FACT("a_starts") }, with { FACT("b") }, at { FACT("b_starts") }.
    .notes = The row of tiles at the bottom is the list. Any sort would do. This is a merge sort, and its two halves wait above the list.

lecture-from-56-to-8--sort = The sort
    .say = After { FACT("comparisons") } comparisons, the list at the bottom reads just as the screen does, from left to right. No pair has been checked yet.
    .notes = Watch the tiles drop into place. Keep this number in mind: it is the price of everything that follows.

lecture-from-56-to-8--spans = The sweep sees only spans on x
    .say = The sweep takes { FACT("a") }, the first in the list, which ends at x = { FACT("a_ends") }. It checks later sprites until one starts beyond that line, and then stops: a prune.
    .notes = The bars under the field are all that the sweep knows: where each sprite starts and ends on x.

lecture-from-56-to-8--first-prune = The first prune
    .say = It prunes if the ringed sprite starts to the right of where { FACT("a") } ends.
    .then = { FACT("b") } starts at x = { FACT("b_starts") }, after { FACT("a") } has ended at x = { FACT("a_ends") }. So the sweep prunes, and the hatched part is ruled out for { FACT("a") }.
    .notes = An easy one, to fix the rule. The hatching is the part of the field that is now ruled out.

lecture-from-56-to-8--safe-prune = Why a prune is safe
    .say = The list is sorted, so every sprite after { FACT("b") } starts later still. One check has settled all { FACT("others") } of { FACT("a") }'s pairs.
    .notes = This is the heart of the lesson. Ask what would go wrong on an unsorted list: a sprite further along could start earlier, and its hit would be missed.

lecture-from-56-to-8--overlap = A pair that overlaps on x
    .say = The sweep has pruned for three sprites, and now takes { FACT("a") }, which ends at x = { FACT("a_ends") }.
    .notes = Look at the bars, not at the pictures. Overlapping on x does not mean a hit. It only means that the sweep cannot rule one out.

lecture-from-56-to-8--mask-test = Only now do we read pixels
    .say = { FACT("a") } and { FACT("b") } go on to the mask test, which finds pixels that are solid in both: a hit. It is the only mask test that this frame needs.
    .notes = The hit is only noted. The two bounce after the sweep is over, so that nothing moves while the list is in use.

lecture-from-56-to-8--rest-of-sweep = The rest of the sweep
    .say = Each remaining check is a prune. The frame ends with { FACT("checks") } checks and { FACT("tests") } mask test, where brute force took { FACT("brute_force") } of each.
    .notes = Have the room call out each prune as it comes. Every sprite but the last makes one, and the overlapping pair adds one check.

lecture-from-56-to-8--pairs = Most pairs are never looked at
    .say = Of { FACT("pairs") } pairs, the sweep looked at { FACT("checks") }, all close to the diagonal. It found the same hit as brute force.
    .notes = Rows and columns are in sorted order. Each row stops at its prune, and the empty squares to the right are what the prune saved.

lecture-from-56-to-8--skip = One more saving: skip what is off screen
    .say = Nobody sees a bounce off screen, so the sweep skips the turn of any sprite that is wholly out there. But { FACT("a") } touches C, which is not, and that hit is missed.
    .notes = A pair is checked in the turn of whichever sprite comes first in the list. If that turn is skipped, the pair is never looked at.

lecture-from-56-to-8--lopsided = The skip is lopsided
    .say = On the right, { FACT("b") } is off screen too. But { FACT("a") } comes first in the list and has its turn, so this hit is found, while the one on the left was lost.
    .notes = Ask for a mend: drop off-screen sprites before the sort, so that both sides lose alike, or skip nothing.

lecture-from-56-to-8--real-game = In the real game
    .say = The game has { FACT("sprites") } sprites, counting those just off screen. Brute force would make { FACT("brute_force") } checks in every frame, and the sweep stays far below that.
    .notes = Space pauses on any frame, and the right arrow then steps inside it. The next lesson asks what the sort costs, and where the sweep fails.
