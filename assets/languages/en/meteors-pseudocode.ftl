## Every frame. A line has 28 columns, with the indent in its quotes. A Hangul syllable takes 1.6.

sweep-line-gather = put the sprites in a list
sweep-line-each-sprite = for each sprite a:
sweep-line-each-other = {"  "}for each other sprite b:
sweep-line-each-later = {"  "}for each later sprite b:
sweep-line-masks-overlap = {"    "}if masks overlap:
sweep-line-boxes-overlap = {"    "}if boxes overlap:
sweep-line-hit = {"      "}record a hit
sweep-line-hit-if-new = {"      "}record a new hit
sweep-line-bounce = for each hit: bounce
sweep-line-draw = draw the frame

## The sort

sweep-line-compare-left = sort: compare left edges
sweep-line-move-leftmost = {"      "}move the leftmost
sweep-line-compare-top = sort: compare top edges
sweep-line-move-topmost = {"      "}move the topmost
sweep-line-last-list = take last frame's list
sweep-line-compare-neighbours = sort: compare neighbours
sweep-line-swap = {"      "}swap if out of order

## The sweep

sweep-line-off-screen = {"  "}if a is off screen: skip
sweep-line-check-on-x = {"    "}if a.right < b.left:
sweep-line-check-on-y = {"    "}if a.bottom < b.top:
sweep-line-prune = {"      "}prune the rest
sweep-line-apart-on-y = {"    "}if apart on y: skip
sweep-line-apart-on-x = {"    "}if apart on x: skip

## Bands and cells

sweep-line-deal-to-bands = assign sprites to bands
sweep-line-each-band = for each band with a pair:
sweep-line-each-in-band = {" "}for each sprite a in it:
sweep-line-deal-to-cells = assign sprites to cells
sweep-line-each-cell = for each cell with a pair:
sweep-line-each-in-cell = {"  "}for each pair a, b in it:
sweep-line-met-before = {"    "}if seen before: skip
sweep-line-set-aside = {"  "}except very large ones
sweep-line-check-giants = check those against all

## The tree of boxes

sweep-line-split = box the group, split, repeat
sweep-line-each-box = {" "}for each box, from the top:
sweep-line-box-misses = {"  "}if it misses a:
sweep-line-skip-inside = {"    "}skip all inside it
sweep-line-box-is-sprite = {"  "}else if it is a sprite:

## Kept pairs

sweep-line-last-pairs = take last frame's pairs
sweep-line-has-strayed = if a left its enlarged box:
sweep-line-refit = {"  "}give it a new one
sweep-line-drop-pairs = remove those sprites' pairs
sweep-line-each-stray = for each such sprite a:
sweep-line-keep = {"  "}cache overlapping boxes
sweep-line-each-kept = for each cached pair a, b:

## The swept test

sweep-line-stretch = stretch boxes along moves
sweep-line-meet-on-the-way = {"    "}if the moves touch:
sweep-line-rewind = for each hit: rewind, bounce
