## Will it prune?

sweep-ask-prune = The sweep checks { $a } against { $b } next. Will it prune?
sweep-ask-prune-closely = { $a } ends at { $end }, and { $b } starts at { $start }. Will the sweep prune?
sweep-choice-prunes = Yes: the scan stops
sweep-choice-may-touch = No: they may touch
sweep-why-it-prunes = They cannot touch: { $first } ends at { $end }, before { $second } starts at { $start }. Every later sprite starts later still, so the scan stops.
sweep-why-equal-edges-go-on = Equal edges do not prune: { $first } ends at { $end }, just where { $second } starts.
sweep-why-it-goes-on = A prune could miss a hit: { $second } starts at { $start }, before { $first } ends at { $end }. The sweep looks at nothing else.
sweep-never-prunes = { sweep-broad-phase } never prunes

## Will they hit?

sweep-ask-hit = { $a } and { $b } get a { sweep-test } next. What will it say?
sweep-choice-hit = They hit
sweep-choice-miss = They miss

## Will it skip a box of the tree? $sprites are those in the box.

sweep-ask-skip = { $a } meets the box round { $sprites } next. Will it skip them?
sweep-choice-skips = Yes: it skips them
sweep-choice-goes-inside = No: it goes inside
sweep-why-it-skips = { $a } lies outside the box round { $sprites }, so it can touch none of them.
sweep-why-it-goes-inside = { $a } overlaps the box round { $sprites }. That is enough to go inside, even if it touches none of them.

## Will a contact be seen?

sweep-ask-seen = Two sprites are about to meet. Will the game notice?
sweep-choice-seen = Yes: it is a hit
sweep-choice-missed = No: it is missed
sweep-why-swept-sees = The swept test finds the contact in frame { $frame }, wherever on the way it falls.
sweep-why-a-test-sees = In frame { $frame }, a test falls while they overlap.
sweep-none-meet = no two sprites meet in the next 10 s

## How many?

sweep-work = { $work ->
        [comparison] sort comparison
        [test] { sweep-test }
        [look-up] look-up
       *[check] check
    }
sweep-ask-how-many = How many { sweep-work }s will this frame take?
sweep-why-so-many = For { $sprites ->
        [one] { $sprites } sprite
       *[other] { $sprites } sprites
    }, this frame took { $count ->
        [one] { $count } { sweep-work }
       *[other] { $count } { sweep-work }s
    }.
# $number is a wrong answer
sweep-one-for-each-pair = { $number } would be one for each pair.
sweep-one-for-each-ordered-pair = { $number } would be one for each ordered pair.
sweep-one-for-each-sprite = { $number } would be one for each sprite.

## Which of two broad phases tests less?

sweep-ask-fewer = Which will make fewer { sweep-test }s?
sweep-choice-neither = Neither
sweep-why-fewer = { $first } makes { $tests ->
        [one] { $tests } { sweep-test }
       *[other] { $tests } { sweep-test }s
    }. { $second } makes { $other_tests }.
sweep-needs-two-panes = this compares two broad phases, and only one is on show
