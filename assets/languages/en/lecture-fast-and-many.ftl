lecture-fast-and-many = Fast bullets, trees and pair caches
    .aims =
        Say when a fast sprite passes through a wall, and how to prevent it.
        Follow a search through a bounding volume hierarchy (BVH).
        Say how a pair cache saves work between frames.
    .summary =
        A game that tests only once per frame can miss a fast sprite. This is tunnelling.
        A speed limit and substeps are workarounds. Continuous collision detection (CCD) is the fix.
        In a BVH, a sprite that misses a box also misses everything inside that box.
        A pair cache stays correct while every sprite is inside its enlarged box.
    .notes = About 20 minutes. It follows the first two lessons, which explain check, broad phase and grid.

lecture-fast-and-many--shot = The bullet passes through the wall
    .say = The small square is a bullet, and the tall box is a wall. The bullet moves { FACT("move") } px in each frame. The game tests for hits only once per frame, after the move.
    .then = The bullet jumped over the wall between two frames. The orange square shows where it should have hit. This bug is called tunnelling.
    .notes = Let students mark where the bullet will be in the next frame. It can pass through if it moves further than its own width plus the wall's width.

lecture-fast-and-many--speed-limit = A workaround: a speed limit
    .say = Limit each move to the bullet's own width, { FACT("move") } px. Now the bullet cannot jump over the wall, so a test finds this hit. But small things can no longer be fast.
    .notes = It works, but it limits the design of the game.

lecture-fast-and-many--smaller-steps = Another workaround: substeps
    .say = Now the game tests after each of { FACT("steps") } smaller moves, called substeps. A substep is about { FACT("move") } px long. The bullet is { FACT("A.width") } px wide, and the wall is { FACT("B.width") } px wide.
    .then = To jump over the wall, one move must be longer than { FACT("A.width") } + { FACT("B.width") } px. A substep is only { FACT("move") } px, so a test finds the hit. But the game now does { FACT("steps") } times as much work.
    .notes = To jump over the wall, a move must be longer than the bullet and the wall together.

lecture-fast-and-many--faster-shot = A faster bullet brings the bug back
    .say = This bullet is faster, so each of its { FACT("steps") } substeps is { FACT("move") } px long. One substep jumps over the wall, and misses the hit (orange). Substeps only hide the bug.
    .notes = Press C and add substeps until the bullet bounces. Each substep costs as many checks as a whole frame.

lecture-fast-and-many--stretch = The fix: test the whole move
    .say = Continuous collision detection (CCD) stretches the bullet's box from its old position to its new position. This long yellow box overlaps the wall.
    .notes = This is also called a swept test. Any broad phase works with it, because only the boxes change.

lecture-fast-and-many--first-contact = Find the moment of first contact
    .say = Next, CCD calculates where the bullet first touches the wall. The green square shows that position. The game will move the bullet back there, and make it bounce.
    .notes = Two stretched boxes can overlap even if the sprites pass at different times, so the time matters. The rest of this frame's move is lost.

lecture-fast-and-many--prices = Only CCD misses nothing
    .say = We played a game with fast meteors four times, once with each method. Look at the “missed” column. The two workarounds miss fewer hits. Only CCD finds every hit.
    .notes = The speed limit still misses sprites that touch only at their corners, for part of a frame.

lecture-fast-and-many--build = A new broad phase: boxes inside boxes
    .say = Put one box around all { FACT("sprites") } sprites. Split them into two groups, put a box around each group, and repeat. This tree is a bounding volume hierarchy (BVH).
    .notes = Box2D and many other engines use a BVH. It needs no cell size, so very large sprites and clusters do not slow it down.

lecture-fast-and-many--skip = One check skips a whole group
    .say = To find what E touches, we go down the tree. If E is outside a box, we skip all the sprites in that box. The next box is the white dashed one.
    .notes = This is like the sweep's prune, but on both axes. A sprite looks only for sprites that come later in the list, so each pair is found once.

lecture-fast-and-many--pile = A bad case for a BVH
    .say = These long sprites cross, so the boxes in the tree overlap a lot. The BVH must look inside almost every box. So here it needs more checks than the simple method on the right.
    .notes = Checking the boxes of groups is extra work. It is worth it only when whole groups are skipped.

lecture-fast-and-many--fat-boxes = A pair cache remembers close pairs
    .say = Each sprite gets an enlarged box. If two enlarged boxes overlap, that pair goes into a list, the pair cache (green lines). The game tests only these pairs.
    .notes = Box2D calls an enlarged box a fat AABB. While two sprites are inside their enlarged boxes, they can touch only if those boxes overlap.

lecture-fast-and-many--strays = Only a few sprites need an update
    .say = The sprites have just moved. A sprite needs an update if part of it is outside its enlarged box (purple). Count those sprites.
    .then = { FACT("look_ups") } of the { FACT("sprites") } sprites left their enlarged boxes. They get new boxes, and their pairs are updated. The rest of the cache stays the same.
    .notes = Box2D and parry keep their tree between frames in this way. Here the enlarged boxes are stored in a grid.

lecture-fast-and-many--margin = How much larger should the box be?
    .say = The margin is the gap between a sprite's box and its enlarged box. A small margin causes many updates. A large margin puts many pairs in the cache.
    .notes = The best margin depends on the speed. Press C and raise the speed a lot: then no margin helps.

lecture-fast-and-many--too-fast = A cache cannot help if every sprite leaves its box
    .say = Here the margin is only { FACT("margin") } px. All { FACT("look_ups") } sprites moved further than that in one frame, so all need an update. The cache saves no work.
    .notes = Each method assumes something about the game: that sprites are slow, or far apart, or similar in size. Measure your own game.

lecture-fast-and-many--challenge = Challenge: find the best margin
    .say = Find a margin with which no sprite needs an update in this frame. But keep the number of cached pairs small.
    .notes = The margin must be at least the longest move of one frame. Any more only adds pairs.
