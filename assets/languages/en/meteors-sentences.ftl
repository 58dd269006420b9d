## Nouns that many sentences share. Everywhere, $a and $b are sprites, and $axis and $other are x or y.

sweep-test = { $test ->
        [mask] mask test
        [box] box test
       *[swept] CCD test
    }
# What the sprites that are scanned together are in
sweep-group = { $group ->
        [band] band
        [cell] cell
       *[list] list
    }
# $names is one name, or several with commas. This or the next is the $sprites of other sentences.
sweep-few-sprites = { $names } and { $last }
sweep-many-sprites = { $count ->
        [one] { $count } sprite
       *[other] { $count } sprites
    }

## While the game plays

sweep-playing = { $title }: about { $checks ->
        [one] { $checks } check
       *[other] { $checks } checks
    } per frame.
sweep-playing-lost-a-life = The ship has just lost a life. Press J to see that frame.
sweep-playing-missed = In the last second, { $missed ->
        [one] { $missed } contact
       *[other] { $missed } contacts
    } happened between two tests.
# $sum is such as 5 × 4 = 20
sweep-square = That is { $sum } tests. Twice the sprites would need about four times as many.
sweep-half-square = That is half of { $sum } tests. Twice the sprites would still need about four times as many.
sweep-against-brute-force = Brute force would need { $sum }.

## A whole frame

sweep-frame-took = Frame { $frame } took { $checks ->
        [one] { $checks } check
       *[other] { $checks } checks
    } and { $tests ->
        [one] { $tests } { sweep-test }
       *[other] { $tests } { sweep-test }s
    }.
sweep-this-frame-took = This frame took { $checks ->
        [one] { $checks } check
       *[other] { $checks } checks
    } and { $tests ->
        [one] { $tests } { sweep-test }
       *[other] { $tests } { sweep-test }s
    }.
sweep-frame-overflows = Frame { $frame } has too many hits, so nothing bounces.
sweep-this-frame-overflows = This frame has too many hits, so nothing bounces.
sweep-search-stopped = The search stopped at { $hits }, because the limit is { $limit }.
sweep-found-hits = It found { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }.
sweep-grid-plays-steps = With so many sprites, the grid is used for all of the { $steps } substeps except the last.
sweep-steps-together = That is the total for { $steps } substeps.
sweep-looked-up-strays = It updated the cache for { $strays ->
        [one] { $strays } sprite
       *[other] { $strays } sprites
    }.
sweep-price-of-sort = The sort also took { $comparisons ->
        [one] { $comparisons } comparison
       *[other] { $comparisons } comparisons
    }.
sweep-ship-is-hit = The ship is hit by { $meteor }, and loses a life.

## Gathering and sorting

sweep-sorted = The list is sorted by each sprite's { $axis ->
        [x] left
       *[y] top
    } edge.
    .why = That took { $comparisons ->
            [one] { $comparisons } comparison
           *[other] { $comparisons } comparisons
        }. Press I to see the steps of the sort.
sweep-list-kept = The list keeps last frame's order for its { $count ->
        [one] { $count } sprite
       *[other] { $count } sprites
    }.
    .why = If the sprites have moved only a little, the list is almost sorted. That is insertion sort's best case.
sweep-list-starts = The list starts with { $count ->
        [one] { $count } sprite
       *[other] { $count } sprites
    }, not yet sorted.
sweep-no-earlier-order = There is no order from an earlier frame, so insertion sort must do all the work.
sweep-all-has-moved = All the sprites have moved. They do not move again until the next frame.
sweep-which-starts-first = Which starts { $axis ->
        [x] further left
       *[y] higher up
    }, { $a } or { $b }?
sweep-merge-tie = Both start at { $axis } = { $start }. A tie is decided by letter, so { $first } goes first.
sweep-merge-starts = { $a } starts at { $axis } = { $a_start }, and { $b } starts at { $axis } = { $b_start }. So { $first } goes first.
sweep-insertion-tie = Both start at { $axis } = { $start }. A tie is decided by letter.
sweep-insertion-starts = { $a } starts at { $axis } = { $a_start } and { $b } at { $axis } = { $b_start }.
sweep-in-order = They are in order, so { $b } stays where it is.
sweep-out-of-order = They are out of order, so they must swap.
sweep-moves-to-place = { $a } moves to place { $place }.
sweep-won-against = It comes before { $rival }, so no remaining sprite starts { $axis ->
        [x] further left
       *[y] higher up
    }.
sweep-half-used-up = The other half is empty, so no comparison is needed.
sweep-places-in-order = Places { $first } to { $last } are now in order.
sweep-swaps = { $b } swaps with { $a }, into place { $place }.
sweep-reached-front = { $b } has reached the front of the list, so it stops there.
sweep-moves-on-back = { $b } keeps moving back until it meets a sprite that belongs before it.

## A sprite's turn

sweep-turn = It is { $a }'s turn.
sweep-reaches = The sweep reaches { $a }, number { $number } in the { sweep-group }.
sweep-against-others = It will be tested against { $others ->
        [one] { $others } other sprite
       *[other] { $others } other sprites
    }, even those that are far away.
sweep-against-later = It will be tested against { $later ->
        [one] { $later } later sprite
       *[other] { $later } later sprites
    }, even those that are far away.
sweep-last-in-group = It is the last in the { sweep-group }, so no pair is left for it.
sweep-down-the-tree = We go down the tree from the top, to check it against { $later ->
        [one] { $later } later sprite
       *[other] { $later } later sprites
    }. Earlier sprites are already done.
sweep-spans = { $a } covers { $axis } = { $start } to { $end }. A later sprite can touch { $a } only if it starts at or before { $axis } = { $end }.

## The off-screen skip

sweep-skipped = { $a } is off screen, so its turn is skipped.
sweep-before-screen = It ends at { $axis } = { $end }, before the screen starts at 0.
sweep-after-screen = It starts at { $axis } = { $start }, after the screen ends at { $end }.
sweep-skip-misses = { $a } and { $b } touch, so the skip misses a hit.
sweep-skip-misses-nothing = It touches no later sprite, so nothing is missed.
sweep-skip-missed = { $a } and { $b } touch too, but the off-screen skip misses that hit.
sweep-skip-missed-more = It also misses { $more ->
        [one] { $more } more pair
       *[other] { $more } more pairs
    }.

## Checking and pruning

sweep-apart = { $b } starts after { $a } ends, so they cannot touch.
    .why = { $a } ends at { $axis } = { $end }, and { $b } does not start until { $axis } = { $start }.
sweep-close-edges = { $b } starts at { $axis } = { $start }, and { $a } ends at { $axis } = { $end }.
# $only_meet: one starts just where the other ends
sweep-close-needs-test = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so they need a { sweep-test }.
    .why = The sweep does not look at { $other }.
sweep-close-looks-across = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so { $other } is compared next.
    .why = That costs less than a { sweep-test }.
sweep-close-in-band = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so they may touch.
    .why = They are in the same band, so they are also close on { $other }.
sweep-pruned = Prune: { $a } needs no check with the { $later ->
        [one] { $later } sprite
       *[other] { $later } sprites
    } after { $b }.
    .why = The { sweep-group } is sorted, so every sprite after { $b } starts at { $axis } = { $start } or later. { $a } ends at { $axis } = { $end }.
sweep-pruned-last = Prune: the checks for { $a } stop here.
    .why = { $b } is the last in the { sweep-group }, so this prune saves nothing.
sweep-spans-across = { $a } covers { $other } = { $a_start } to { $a_end }, and { $b } covers { $b_start } to { $b_end }.
sweep-apart-across = { $a } and { $b } are apart on { $other }, which saves a { sweep-test }.
sweep-prunes-nobody-else = The list is not sorted on { $other }, so no other sprite can be skipped.
sweep-close-across = { $a } and { $b } also overlap on { $other }, so they need a { sweep-test }.

## Bands and cells

sweep-dealt = { $a } is assigned to its { sweep-group }s.
    .why = Sprites that touch must share a { sweep-group }.
sweep-lies-in-one = { $a } is inside one { sweep-group }, and is assigned to it.
sweep-reaches-into = { $a } touches { $count ->
        [one] { $count } { sweep-group }
       *[other] { $count } { sweep-group }s
    }, and is assigned to each.
sweep-group-size = A { sweep-group } is { $side } px wide.
sweep-groups-wrap = The world is very large, so distant places share the same { sweep-group }.
sweep-groups-count = { sweep-dealt.why } The small numbers count each { sweep-group }'s sprites.
sweep-set-aside = { $a } would fill too many { sweep-group }s, so it is handled separately.
    .why = Larger { sweep-group }s would hold too many of the small sprites. It is much cheaper to check { $a } against each other sprite.
sweep-giant-misses = The very large sprite { $a } misses the box of { $b }.
sweep-giant-overlaps = The very large sprite { $a } overlaps { $b }, so they need a { sweep-test }.
sweep-giant-checks-all = { $a } is in no { sweep-group }, so it is checked once against every other sprite.
sweep-entered = The next { sweep-group } with a pair holds { $sprites }.
sweep-band-is-sorted = They were assigned in sorted order, so the band needs no sort of its own.
sweep-pairs-in-cell = That makes { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } to check.
sweep-other-groups = Sprites in other { sweep-group }s are not checked here.
sweep-met = { $a } and { $b } share this { sweep-group }, so they may touch.
    .why = The sprites in a { sweep-group } are not sorted, so every pair needs one check.
sweep-repeated = { $a } and { $b } are tested in another { sweep-group }.
    .why = A pair is tested only in the first { sweep-group } that it shares. Otherwise one hit could bounce twice.

## The tree of boxes

sweep-boxed = One box goes around { $sprites }.
# Here $one and $other are the sprites of each half
sweep-halved-on-x = They are most spread out on x, so they are split on x: { $one } on the left, and { $other } on the right.
sweep-halved-on-y = They are most spread out on y, so they are split on y: { $one } above, and { $other } below.
sweep-has-no-area = { $a } has no area, so it overlaps no box.
    .why = This is true even for a box that contains it.
sweep-misses-leaf = { $a } misses the box of { $b }.
    .why = That box holds only { $b }, so this branch ends here.
sweep-overlaps-leaf = { $a } overlaps the box of { $b }, so they need a { sweep-test }.
    .why = That box holds only { $b }, at the bottom of the tree.
sweep-misses-branch = { $a } misses the box around { $sprites }.
    .why = That took only one check, for all the sprites in the box.
sweep-inside-branch = { $a } is one of the sprites in the box around { $sprites }.
    .why = So it overlaps that box. Next we check the smaller boxes that contain a later sprite.
sweep-overlaps-branch = { $a } overlaps the box around { $sprites }.
    .why = It may touch a sprite inside. Next we check the two smaller boxes.
sweep-skips-branch = Skip: { $a } needs no check with { $sprites }.
    .why = A sprite that misses a box misses everything inside it. One check has ruled out { $count ->
            [one] { $count } sprite
           *[other] { $count } sprites
        }.

## Kept pairs

sweep-pairs-kept = The cache has { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } from the last frame.
    .why = These are the pairs whose enlarged boxes overlap. No hit is missed while every sprite is inside its enlarged box.
sweep-no-pairs-kept = The cache is empty.
    .why = No sprite has an enlarged box yet, so every sprite needs an update.
sweep-no-fat-box = { $a } has no enlarged box yet.
    .why = So it gets one, and its pairs are updated.
sweep-strayed = { $a } has left its enlarged box.
    .why = It is { $distance } px outside. So it might touch a sprite that the cache does not list with it.
sweep-still-inside = { $a } is still inside its enlarged box.
    .why = It is { $distance } px from the side. So its pairs are still correct, and it needs no update.
sweep-refitted = { $a } gets a new enlarged box, { $margin } px larger on each side.
    .why = A larger margin lasts for more frames, but overlaps more neighbours.
sweep-no-strays = No sprite has left its enlarged box, so nothing is updated.
    .why = The cache stays as it is, with { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }.
sweep-dropped-gone = The pairs of deleted sprites are removed.
    .why = That leaves { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. No sprite has left its enlarged box.
sweep-dropped-none = The sprites with new boxes had no pairs to remove.
    .why = The cache still has { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. Only those sprites are updated.
sweep-dropped = The old pairs of the sprites with new boxes are removed: { $dropped } of them.
    .why = That leaves { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. Only those sprites are updated.
sweep-looks-up = Which enlarged boxes overlap the new box of { $a }?
    .why = The enlarged boxes are stored in a grid, so only nearby boxes and very large ones need a check.
sweep-fat-boxes-overlap = The enlarged boxes of { $a } and { $b } overlap, so the pair is cached.
    .why = The pair gets a { sweep-test } in every frame, until one of them leaves its enlarged box.
sweep-fat-boxes-apart = The enlarged boxes of { $a } and { $b } are apart.
    .why = They cannot touch until one of them leaves its enlarged box. Until then, they need no checks.

## The narrow phase

sweep-no-hit = { $a } and { $b } do not hit.
sweep-boxes-apart = { $has_masks ->
        [yes] Their boxes are { $gap } px apart on { $axis }, so no pixel needs to be read.
       *[no] Their boxes are { $gap } px apart on { $axis }.
    }
sweep-boxes-only-meet = { $has_masks ->
        [yes] Their boxes touch but do not overlap, so no pixel needs to be read.
       *[no] Their boxes touch but do not overlap.
    }
sweep-pixels-miss = The boxes of { $a } and { $b } hit, but their pixels miss.
    .why = The boxes overlap by { $width } × { $height } px, but no pixel there is solid in both. A box test would report a false hit.
sweep-masks-hit = { $a } and { $b } share a solid pixel: a hit.
    .why = Their boxes overlap by { $width } × { $height } px, and inside that, their masks overlap too.
sweep-boxes-hit = The boxes of { $a } and { $b } overlap, which counts as a hit.
    .why = The boxes overlap by { $width } × { $height } px. A box test does not look at the pixels.
sweep-tested-twice = This pair was already tested as { $b } and { $a }. The work is wasted.
sweep-hit-noted = { $a } and { $b } are recorded as a hit.
    .why = They will bounce after all the pairs are checked. Nothing moves until then.

## Bounces

sweep-bounced = { $a } and { $b } bounce.
    .why = They get equal pushes in opposite directions. Their total momentum is { $before } before the bounce, and { $after } after it.
sweep-not-closing-in = { $a } and { $b } are not moving towards each other, so they get no push.
    .why = A push would pull a separating pair back together, and the two would stick.
sweep-rewound = { $a } and { $b } go back to where they touched, and bounce.
    .why = That was { $percent }% of the way through their moves. They stay there until the next frame, so the rest of the move is lost.
sweep-prevented = { $a } and { $b } do not meet after all.
    .why = Contacts are handled in order of time. An earlier bounce has already stopped one of these two.

## Fast sprites

sweep-met-between-frames = { $a } and { $b } met between two frames, so no test found the hit.
    .why = They were apart before the frame and after it, and touched { $percent }% of the way through their moves.
sweep-met-between-steps = { $a } and { $b } met between two substeps, so no test found the hit.
    .why = They were apart before a substep and after it, and touched { $percent }% of the way through their moves.
sweep-misses-in-all = This frame misses { $count ->
        [one] { $count } contact
       *[other] { $count } contacts
    } in total.
sweep-boxes-stretched = Each box is stretched from the sprite's old position to its new position, so sprites that cross are found too.
sweep-last-step = This is the last of the frame's { $steps } substeps. The counters include the earlier substeps: { $checks ->
        [one] { $checks } check
       *[other] { $checks } checks
    }.
sweep-never-touch = The paths of { $a } and { $b } come close, but they never touch.
    .why = Their stretched boxes overlap, but the two sprites are never in the same place at the same time.
sweep-touch-at-start = { $a } and { $b } touch from the start of their moves: a hit.
    .why = They will bounce only if they are still moving towards each other.
sweep-touch-on-the-way = { $a } and { $b } first touch { $percent }% of the way through their moves: a hit.
    .why = One moves { $distance } px relative to the other, and the test covers that whole distance.

## Beside a progress bar

sweep-job-playing = Playing the frame
sweep-job-listing = Listing this frame's steps
