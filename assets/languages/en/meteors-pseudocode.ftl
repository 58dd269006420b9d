## Every frame. A line has 28 columns, with the indent in its quotes. A Hangul syllable takes 1.6.

sweep-line-gather = gather sprites in a list
sweep-line-each-sprite = for each sprite a:
sweep-line-each-other = {"  "}for each other sprite b:
sweep-line-each-later = {"  "}for each later sprite b:
sweep-line-masks-overlap = {"    "}if masks overlap:
sweep-line-boxes-overlap = {"    "}if boxes overlap:
sweep-line-hit = {"      "}note a hit
sweep-line-hit-if-new = {"      "}note a hit, if new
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
sweep-line-apart-on-y = {"    "}if apart on y: pass
sweep-line-apart-on-x = {"    "}if apart on x: pass

## Bands and cells

sweep-line-deal-to-bands = deal each to its bands
sweep-line-each-band = for each band with a pair:
sweep-line-each-in-band = {" "}for each sprite a in it:
sweep-line-deal-to-cells = deal each to its cells
sweep-line-each-cell = for each cell with a pair:
sweep-line-each-in-cell = {"  "}for each pair a, b in it:
sweep-line-met-before = {"    "}if met before: pass
sweep-line-set-aside = {"  "}but set giants aside
sweep-line-check-giants = check each giant with all

## The tree of boxes

sweep-line-split = box it, halve it, repeat
sweep-line-each-box = {" "}for each box, from the top:
sweep-line-box-misses = {"  "}if it misses a:
sweep-line-skip-inside = {"    "}skip all inside it
sweep-line-box-is-sprite = {"  "}else if it is a sprite:

## Kept pairs

sweep-line-last-pairs = take last frame's pairs
sweep-line-has-strayed = if a has left its fat box:
sweep-line-refit = {"  "}give it a new one
sweep-line-drop-pairs = drop these strays' pairs
sweep-line-each-stray = for each stray a:
sweep-line-keep = {"  "}if fat boxes meet: keep
sweep-line-each-kept = for each kept pair a, b:

## The swept test

sweep-line-stretch = stretch boxes over moves
sweep-line-meet-on-the-way = {"    "}if they meet on the way:
sweep-line-rewind = for each hit: rewind, bounce
