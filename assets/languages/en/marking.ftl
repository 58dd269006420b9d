## Files that cannot be marked

mark-save-as-csv = this is a spreadsheet's own file; save it as CSV
mark-no-such-column = this is not a table of answers for this scene: it has no column headed { $column }
mark-other-columns = this is not a table of answers for this scene, which has the columns { $columns }
mark-version-is-no-number = its version is { $version }, and must be a number
# The $key of problem-out-of-range
mark-its-version = its version

## Reading a table

# What a student may write in a cell that should be empty, with commas between
mark-words-for-nothing = none, empty, null, n/a
mark-columns-left-out = not filled in, and so not marked: { $columns }

## Why a row is wrong

# $row is a list of columns, each with its answer.
mark-stops-early = The table stops too early. The next row is: { $row }.
mark-row-is-empty = It is empty, and should be: { $row }.
mark-row-too-many = The run is over before this row.
mark-cell-should-be = Its { $column } should be { $answer }, and is { $given }.
mark-cell-should-be-empty = Its { $column } should be empty, and is { $given }.
mark-cell-should-be-filled = Its { $column } should be { $answer }, and is empty.
# This and the next two follow a sentence that gives the answer.
mark-cell-is-not = Its { $column } is not { $given }.
mark-cell-needs-an-answer = Its { $column } is missing.
mark-cell-is-empty = Its { $column } is empty.
mark-next-check = The next check is { $a } against { $b }.
mark-next-check-after-prune = The prune ends that scan, so the next check is { $a } against { $b }.
mark-no-such-node = { $given } is no node here. The next is { $name }.
mark-is-the-start = { $name } is the start, so its g is 0 and it has no parent.
mark-g-by-parent = { $name } has g = { $g }, by way of its parent { $parent }.
mark-f-from-g-and-h = { $name } has g = { $g } and h = { $h }, so f = { $f }.
mark-frontier = After { $name } is expanded, the { $is_a_stack ->
        [yes] stack
       *[no] frontier
    } is { $list }.
mark-frontier-empty = After { $name } is expanded, the { $is_a_stack ->
        [yes] stack
       *[no] frontier
    } is empty.
mark-repath-comes-at = This repath comes at { $seconds } s, when the monster is at { $at }.

## `sweepstar mark`

mark-file-wrong = { $file }: row { $row } is wrong. { $why }
mark-file-right = { $file }: right, in all { $rows } rows
mark-file-not-marked = { $file }: not marked
mark-wrote = wrote { $file }
