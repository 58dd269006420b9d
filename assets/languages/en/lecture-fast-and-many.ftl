lecture-fast-and-many = Fast meteors, trees and kept pairs
    .aims =
        Say when a fast sprite tunnels, and what each remedy costs.
        Follow a sprite down a tree of boxes.
        Say why fat boxes let a list of pairs be kept.
    .summary =
        Testing only where things are misses what happens between two frames.
        A speed limit and smaller steps hide tunnelling. The swept test cures it.
        A sprite that misses a box of the tree misses everything inside it.
        While every sprite is inside its fat box, the kept list misses no pair.
    .notes = About 20 minutes. It follows the first two lessons, and needs the words check, broad phase and grid.

lecture-fast-and-many--shot = The shot is on the far side
    .say = This shot moves { FACT("move") } px in each frame, straight at the wall. The game tests for hits once a frame, where the sprites then are.
    .then = One frame it is in front of the wall, and the next it is behind. They touched in between, where nobody looked. This is tunnelling.
    .notes = Have the room mark where the shot will be in the next frame. It can pass right through once its move is more than both widths together.

lecture-fast-and-many--speed-limit = One remedy: a speed limit
    .say = Let nothing move further in a frame than it is wide. Now the shot moves { FACT("move") } px a frame, so a test must fall while it is in the wall.
    .notes = It works, and it dictates the game: there can be no fast, small things.

lecture-fast-and-many--smaller-steps = Smaller steps do all the work again
    .say = Another remedy: move and test { FACT("steps") } times in each frame. Each step is now { FACT("move") } px, which is still more than both widths together.
    .then = A step can still jump the wall. Smaller steps only hide the bug: a faster shot brings it back.
    .notes = Press C and raise the steps until the shot bounces. Each step costs a whole frame's checks. If they know the monster's lesson: denser nodes hide its bug in the same way.

lecture-fast-and-many--stretch = The cure: test the whole move
    .say = The swept test stretches each box from where its sprite was to where it is. The broad phase is unchanged, and now finds this pair.
    .notes = Any broad phase will do. It only gets larger boxes.

lecture-fast-and-many--first-contact = Find the first time of contact
    .say = The narrow phase works out when on the way they first touch. The shot goes back to that place, and bounces there.
    .notes = Two stretched boxes can overlap although the sprites pass at different times, so the time matters. The rest of this frame's move is lost.

lecture-fast-and-many--prices = Each remedy has its price
    .say = Here is one fast game, played with each remedy. Only the swept test misses nothing, and it keeps the speed.
    .notes = The speed limit and smaller steps still miss glancing contacts. Engines often sweep only the few things that are marked as bullets.

lecture-fast-and-many--build = Put boxes round boxes
    .say = What do engines such as Box2D do? They use a tree. Put a box round all { FACT("sprites") } sprites, halve them, and do the same for each half.
    .notes = The tree needs no cell size, so giants and clusters do not hurt it.

lecture-fast-and-many--skip = One check rules out a whole branch
    .say = Each sprite goes down the tree from the top. It goes into a box only if it overlaps that box.
    .notes = This is the sweep's prune, on both axes at once. A sprite looks only for later ones, so each pair is met once.

lecture-fast-and-many--pile = In a pile, nothing can be skipped
    .say = These planks cross, so they overlap most boxes of the tree. It makes { FACT("checks") } checks, where testing every pair once makes { FACT("pairs") }.
    .notes = The inner boxes are extra work, which pays only when whole branches are skipped. With very few sprites, it seldom is.

lecture-fast-and-many--fat-boxes = Little changes from frame to frame
    .say = Give each sprite a fat box, { FACT("margin") } px larger on each side, and keep the list of pairs whose fat boxes overlap. Each green line is such a pair.
    .notes = Two sprites that are inside their fat boxes can touch only if those overlap. Watch a fat box jump when its sprite reaches the edge.

lecture-fast-and-many--strays = Only the strays are looked up
    .say = Everything has just moved. A sprite that sticks out of its fat box is a stray, and must be looked up again. Count them.
    .then = Of { FACT("sprites") } sprites, { FACT("look_ups") } strayed. The other pairs are simply kept, and this frame tests just { FACT("tests") }.
    .notes = Box2D and parry keep their tree from frame to frame in this way. Here the fat boxes are filed in a grid.

lecture-fast-and-many--margin = How wide should the margin be?
    .say = With a thin margin, most sprites stray in every frame. With a wide one, the list fills with pairs that are not close. The least work lies between.
    .notes = The best margin depends on the speed. Press C and raise that a long way: sprites then stray whatever the margin, and none pays.

lecture-fast-and-many--too-fast = Fast sprites keep nothing
    .say = With a thin margin and fast sprites, { FACT("look_ups") } of { FACT("sprites") } need a new fat box in this frame. Kept pairs make { FACT("checks") } checks, where a fresh grid makes { FACT("grid.checks") }.
    .notes = Every method here rests on a guess about the game: that things are slow, or apart, or alike in size. Measure your own.
