## Will it prune?

sweep-ask-prune = The sweep now checks { $a } against { $b }. Will it prune?
sweep-ask-prune-closely = { $a } ends at { $end }, and { $b } starts at { $start }. Will the sweep prune?
sweep-choice-prunes = Yes: it skips the rest
sweep-choice-may-touch = No: they may touch
sweep-why-it-prunes = { $first } ends at { $end }, before { $second } starts at { $start }, so they cannot touch. All later sprites start even later, so the sweep skips them.
sweep-why-equal-edges-go-on = { $first } ends at { $end }, exactly where { $second } starts. The sweep does not prune when the edges are equal.
sweep-why-it-goes-on = { $second } starts at { $start }, before { $first } ends at { $end }. They may touch, so the sweep cannot prune.
sweep-never-prunes = { sweep-broad-phase } never prunes

## Will they hit?

sweep-ask-hit = What will the { sweep-test } of { $a } and { $b } report?
sweep-choice-hit = Hit
sweep-choice-miss = No hit

## Will it skip a box of the tree? $sprites are those in the box.

sweep-ask-skip = Can { $a } skip the box around { $sprites }?
sweep-choice-skips = Yes: skip the box
sweep-choice-goes-inside = No: look inside
sweep-why-it-skips = { $a } is outside the box around { $sprites }. So { $a } cannot touch anything in that box.
sweep-why-it-goes-inside = { $a } overlaps the box around { $sprites }. So we must look inside, even if it touches none of them.

## Will a contact be seen?

sweep-ask-seen = Two sprites are about to meet. Will the game find the hit?
sweep-choice-seen = Yes: it is found
sweep-choice-missed = No: it is missed
sweep-why-swept-sees = CCD tests the whole move, so it finds the contact in frame { $frame }.
sweep-why-a-test-sees = In frame { $frame }, a test happens while they overlap.
sweep-none-meet = no two sprites meet in the next 10 s

## How many?

sweep-work = { $work ->
        [comparison] sort comparison
        [test] { sweep-test }
        [look-up] update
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
sweep-one-for-each-ordered-pair = { $number } would be two for each pair.
sweep-one-for-each-sprite = { $number } would be one for each sprite.

## Which of two broad phases tests less?

sweep-ask-fewer = Which will make fewer { sweep-test }s?
sweep-choice-neither = They are equal
sweep-why-fewer = { $first } makes { $tests ->
        [one] { $tests } { sweep-test }
       *[other] { $tests } { sweep-test }s
    }. { $second } makes { $other_tests }.
sweep-needs-two-panes = this compares two broad phases, and only one is shown
