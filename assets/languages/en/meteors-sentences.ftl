## Nouns that many sentences share. Everywhere, $a and $b are sprites, and $axis and $other are x or y.

sweep-test = { $test ->
        [mask] mask test
        [box] box test
       *[swept] swept test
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
    } a frame.
sweep-playing-lost-a-life = The ship has just lost a life. J goes to the frames in which it did.
sweep-playing-missed = In the last second, { $missed ->
        [one] { $missed } contact
       *[other] { $missed } contacts
    } fell between two tests.
# $sum is such as 5 × 4 = 20
sweep-square = That is { $sum } tests, which grows with the square.
sweep-half-square = That is half of { $sum } tests, and still grows with the square.
sweep-against-brute-force = Testing every ordered pair takes { $sum }.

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
sweep-grid-plays-steps = With so many sprites, the grid plays all but the last of the { $steps } steps.
sweep-steps-together = That is the work of { $steps } steps together.
sweep-looked-up-strays = It looked up { $strays ->
        [one] { $strays } stray
       *[other] { $strays } strays
    }.
sweep-price-of-sort = The price is the sort: { $comparisons ->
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
        }. Press I to go inside the sort.
sweep-list-kept = The list keeps last frame's order for its { $count ->
        [one] { $count } sprite
       *[other] { $count } sprites
    }.
    .why = If little has moved since, it is nearly sorted already, which is insertion sort's best case.
sweep-list-starts = The list starts with { $count ->
        [one] { $count } sprite
       *[other] { $count } sprites
    }, in no useful order.
sweep-no-earlier-order = No earlier frame has left an order, so this time insertion sort has all the work to do.
sweep-all-has-moved = Everything has moved, and nothing moves again until this frame is done.
sweep-which-starts-first = Which starts { $axis ->
        [x] further left
       *[y] higher up
    }, { $a } or { $b }?
sweep-merge-tie = Each is at the front of its half. Both start at { $axis } = { $start }, and a tie goes by letter, so { $first } goes first.
sweep-merge-starts = Each is at the front of its half. { $a } starts at { $axis } = { $a_start } and { $b } at { $axis } = { $b_start }, so { $first } goes first.
sweep-insertion-tie = Both start at { $axis } = { $start }, and a tie goes by letter.
sweep-insertion-starts = { $a } starts at { $axis } = { $a_start } and { $b } at { $axis } = { $b_start }.
sweep-in-order = They are in order, so { $b } stays where it is.
sweep-out-of-order = They are out of order, so they must swap.
sweep-moves-to-place = { $a } moves to place { $place }.
sweep-won-against = It won against { $rival }, so nothing still waiting starts { $axis ->
        [x] further left
       *[y] higher up
    }.
sweep-half-used-up = The other half is used up, so no comparison is needed.
sweep-places-in-order = Places { $first } to { $last } are now in order.
sweep-swaps = { $b } swaps with { $a }, into place { $place }.
sweep-reached-front = { $b } has reached the front of the list, so it stops there.
sweep-moves-on-back = { $b } goes on moving back until it meets a sprite that belongs before it.

## A sprite's turn

sweep-turn = It is { $a }'s turn.
sweep-reaches = The sweep reaches { $a }, number { $number } in the { sweep-group }.
sweep-against-others = It will be tested against { $others ->
        [one] { $others } other sprite
       *[other] { $others } other sprites
    }, however far away.
sweep-against-later = It will be tested against { $later ->
        [one] { $later } later sprite
       *[other] { $later } later sprites
    }, however far away.
sweep-last-in-group = It is the last in the { sweep-group }, so no pair is left for it.
sweep-down-the-tree = It goes down the tree from the top, looking for { $later ->
        [one] { $later } later sprite
       *[other] { $later } later sprites
    }. The earlier ones have had their turns.
sweep-spans = { $a } spans { $axis } = { $start } to { $end }. A later sprite can touch it only if it starts by { $axis } = { $end }.

## The off-screen skip

sweep-skipped = { $a } is off screen, so its turn is skipped.
sweep-before-screen = It ends at { $axis } = { $end }, before the screen starts at 0.
sweep-after-screen = It starts at { $axis } = { $start }, after the screen ends at { $end }.
sweep-skip-misses = { $a } and { $b } touch, so the skip misses a hit.
sweep-skip-misses-nothing = It touches no later sprite, so nothing is missed.
sweep-skip-missed = { $a } and { $b } touch too, but the off-screen skip misses that hit.
sweep-skip-missed-more = So it does with { $more ->
        [one] { $more } more pair
       *[other] { $more } more pairs
    }.

## Checking and pruning

sweep-apart = { $b } starts after { $a } ends, so they cannot touch.
    .why = { $a } ends at { $axis } = { $end }, and { $b } does not start until { $axis } = { $start }.
sweep-close-edges = { $b } starts at { $axis } = { $start }, and { $a } reaches to { $axis } = { $end }.
# $only_meet: one starts just where the other ends
sweep-close-needs-test = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so they need a { sweep-test }.
    .why = The sweep does not look at { $other }.
sweep-close-looks-across = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so { $other } is looked at next.
    .why = That costs less than a { sweep-test }.
sweep-close-in-band = { $a } and { $b } { $only_meet ->
        [yes] meet
       *[no] overlap
    } on { $axis }, so they may touch.
    .why = Sharing a band, they are near on { $other } too.
sweep-pruned = Prune: { $a } needs no check with the { $later ->
        [one] { $later } sprite
       *[other] { $later } sprites
    } after { $b }.
    .why = The { sweep-group } is sorted, so whatever follows { $b } starts at { $axis } = { $start } or later. { $a } has ended by { $axis } = { $end }.
sweep-pruned-last = Prune: the scan for { $a } stops here.
    .why = { $b } is the last in the { sweep-group }, so this prune saves nothing.
sweep-spans-across = { $a } spans { $other } = { $a_start } to { $a_end }, and { $b } spans { $b_start } to { $b_end }.
sweep-apart-across = { $a } and { $b } are apart on { $other }, which saves a { sweep-test }.
sweep-prunes-nobody-else = The list is not sorted on { $other }, so this prunes nobody else.
sweep-close-across = { $a } and { $b } meet on { $other } too, so they need a { sweep-test }.

## Bands and cells

sweep-dealt = { $a } is dealt out.
    .why = Sprites that touch must share a { sweep-group }.
sweep-lies-in-one = { $a } lies in one { sweep-group }, and is listed there.
sweep-reaches-into = { $a } reaches into { $count ->
        [one] { $count } { sweep-group }
       *[other] { $count } { sweep-group }s
    }, and is listed in each.
sweep-group-size = A { sweep-group } is { $side } px across.
sweep-groups-wrap = The world is too large for one { sweep-group } a place, so they wrap round and repeat.
sweep-groups-count = { sweep-dealt.why } The small numbers count each { sweep-group }'s sprites.
sweep-set-aside = { $a } would fill too many { sweep-group }s, so it is set aside.
    .why = Larger { sweep-group }s would crowd all the rest. Checking it against each other sprite costs far less.
sweep-giant-misses = The giant { $a } misses the box of { $b }.
sweep-giant-overlaps = The giant { $a } overlaps { $b }, so they need a { sweep-test }.
sweep-giant-checks-all = { $a } is in no { sweep-group }, so it is checked once against every other sprite.
sweep-entered = The next { sweep-group } with a pair holds { $sprites }.
sweep-band-is-sorted = They were dealt in sorted order, so the band can be swept at once.
sweep-pairs-in-cell = That makes { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } to check.
sweep-other-groups = Sprites in other { sweep-group }s play no part here.
sweep-met = { $a } and { $b } share this { sweep-group }, so they may touch.
    .why = Inside a { sweep-group } there is no order to prune by, so every pair costs one check.
sweep-repeated = { $a } and { $b } are left to another { sweep-group }.
    .why = A pair is tested only in the first { sweep-group } that it shares. Otherwise one hit could bounce twice.

## The tree of boxes

sweep-boxed = One box goes round { $sprites }.
# Here $one and $other are the sprites of each half
sweep-halved-on-x = Their centres spread most on x, so they are halved that way: { $one } on the left, and { $other } on the right.
sweep-halved-on-y = Their centres spread most on y, so they are halved that way: { $one } above, and { $other } below.
sweep-has-no-area = { $a } has no area, so it overlaps no box.
    .why = That holds even for a box that it is in.
sweep-misses-leaf = { $a } misses the box of { $b }.
    .why = That box holds only { $b }, so this branch ends here.
sweep-overlaps-leaf = { $a } overlaps the box of { $b }, so they need a { sweep-test }.
    .why = That box holds only { $b }, at the bottom of the tree.
sweep-misses-branch = { $a } misses the box round { $sprites }.
    .why = That took one check, however many sprites the box holds.
sweep-inside-branch = { $a } is itself in the box round { $sprites }.
    .why = So it overlaps that box, and goes on to the halves that hold a later sprite.
sweep-overlaps-branch = { $a } overlaps the box round { $sprites }.
    .why = It may touch something inside, so it goes on to that box's two halves.
sweep-skips-branch = Skip: { $a } needs no look at { $sprites }.
    .why = Whatever misses a box misses all that is inside it. One check has ruled out { $count ->
            [one] { $count } sprite
           *[other] { $count } sprites
        }.

## Kept pairs

sweep-pairs-kept = The list keeps { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    } from the last frame.
    .why = They are the pairs whose fat boxes overlap. While every sprite is inside its own, no hit can be missing.
sweep-no-pairs-kept = No pair has been kept yet.
    .why = No earlier frame has left fat boxes, so this time every sprite must be looked up.
sweep-no-fat-box = { $a } has no fat box yet.
    .why = So it counts as a stray, and will be looked up.
sweep-strayed = { $a } has left its fat box: it is a stray.
    .why = It sticks out by { $distance } px, so it might touch a sprite that it is not paired with.
sweep-still-inside = { $a } is still inside its fat box.
    .why = It has { $distance } px to spare, so its pairs still hold, and it needs no look-up.
sweep-refitted = { $a } gets a new fat box, { $margin } px larger on each side.
    .why = A wider margin lasts for more frames, but overlaps more neighbours.
sweep-no-strays = No sprite has strayed, so nothing is looked up.
    .why = The list stays as it is, with { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }.
sweep-dropped-gone = The pairs of sprites that are gone are dropped.
    .why = That leaves { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. No sprite has strayed, so nothing is looked up.
sweep-dropped-none = The strays had no pairs to drop.
    .why = The list still has { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. Only the strays are looked up again.
sweep-dropped = The strays' old pairs are dropped: { $dropped } of them.
    .why = That leaves { $pairs ->
            [one] { $pairs } pair
           *[other] { $pairs } pairs
        }. Only the strays are looked up again.
sweep-looks-up = Which fat boxes overlap the new one of { $a }?
    .why = The fat boxes are filed in a grid, so only those nearby need a check. A giant counts as near to all.
sweep-fat-boxes-overlap = The fat boxes of { $a } and { $b } overlap, so the pair is kept.
    .why = It gets a { sweep-test } in every frame, until one of them strays.
sweep-fat-boxes-apart = The fat boxes of { $a } and { $b } are apart.
    .why = They cannot touch until one of them strays, so they need no more looks until then.

## The narrow phase

sweep-no-hit = { $a } and { $b } do not hit.
sweep-boxes-apart = { $has_masks ->
        [yes] Their boxes are { $gap } px apart on { $axis }, so no pixel needs to be read.
       *[no] Their boxes are { $gap } px apart on { $axis }.
    }
sweep-boxes-only-meet = { $has_masks ->
        [yes] Their boxes meet but share no area, so no pixel needs to be read.
       *[no] Their boxes meet but share no area.
    }
sweep-pixels-miss = The boxes of { $a } and { $b } hit, but their pixels miss.
    .why = Their boxes overlap by { $width } × { $height } px, yet no pixel there is solid in both. Boxes alone would call this a hit.
sweep-masks-hit = { $a } and { $b } share a solid pixel: a hit.
    .why = Their boxes overlap by { $width } × { $height } px, and inside that, their masks overlap too.
sweep-boxes-hit = The boxes of { $a } and { $b } overlap, which counts as a hit.
    .why = Their boxes overlap by { $width } × { $height } px. Nobody asks whether that part of either picture is empty.
sweep-tested-twice = This pair was already tested the other way round, as { $b } and { $a }. The work is wasted.
sweep-hit-noted = { $a } and { $b } are noted as a hit.
    .why = They will bounce once every pair has been dealt with. Nothing moves until then.

## Bounces

sweep-bounced = { $a } and { $b } bounce, by their masses.
    .why = Each gets the same push, in opposite ways. So their total momentum is { $before } before, and { $after } after.
sweep-not-closing-in = { $a } and { $b } are not closing in, so they get no push.
    .why = Only a pair that is closing in gets one. A parting pair would be pulled back together, and would stick.
sweep-rewound = { $a } and { $b } go back to where they touched, and bounce.
    .why = That was { $percent }% of the way through their moves. They stay there until the next frame, so the rest of the move is lost.
sweep-prevented = { $a } and { $b } do not meet after all.
    .why = Contacts are taken in order of time, and an earlier bounce has stopped one of these two.

## Fast sprites

sweep-met-between-frames = { $a } and { $b } met between two frames, and no test saw it.
    .why = They were apart before the frame and after it, and touched { $percent }% of the way through their moves.
sweep-met-between-steps = { $a } and { $b } met between two steps, and no test saw it.
    .why = They were apart before a step and after it, and touched { $percent }% of the way through their moves.
sweep-misses-in-all = This frame misses { $count ->
        [one] { $count } contact
       *[other] { $count } contacts
    } in all.
sweep-boxes-stretched = Each box is stretched from where its sprite was to where it is, so pairs that cross are found too.
sweep-last-step = This is the last of the frame's { $steps } steps. The counters start with the work of the others: { $checks ->
        [one] { $checks } check
       *[other] { $checks } checks
    }.
sweep-never-touch = The paths of { $a } and { $b } come close, but they never touch.
    .why = Their stretched boxes overlap, but the sprites are at no time in the same place.
sweep-touch-at-start = { $a } and { $b } touch from the start of their moves: a hit.
    .why = They will bounce only if they are still closing in.
sweep-touch-on-the-way = { $a } and { $b } first touch { $percent }% of the way through their moves: a hit.
    .why = One moves { $distance } px relative to the other, and the test covers all of that way.

## Beside a progress bar

sweep-job-playing = Playing the frame
sweep-job-listing = Listing this frame's steps
