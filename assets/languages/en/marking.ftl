## Files that cannot be marked

mark-other-columns = this is not a table of answers for this scene: no row has the headings { $columns }
mark-version-is-no-number = the table's version is { $version }, but a version looks like 2-KXQF
# The $key of problem-out-of-range
mark-its-version = its version
mark-names-no-version = the table names no version; add the version that is printed on its sheet, or give --variant
mark-other-code = its version is { $given }, but this scene, seed and flags make { $made }; give the scene, the --seed and the flags that made the sheet
# A colon and mark-other-code follow
mark-most-codes-differ = { $count } tables do not fit this command, so none was marked. For example
mark-roster-has-changed = { $count ->
        [one] { $count } table names
       *[other] { $count } tables name
    } another version than the roster gives. If the roster was sorted or shortened, use the one that made the sheets, or add a column `version` to it
mark-trace-of-a-version = this is an exported trace of a version; mark it against that version's scene file, which `worksheet --scenes` writes
mark-seed-may-be-missing = a version was marked with seed 0; if its sheet was made with --seed, give the same --seed here
mark-no-such-column = --columns has { $name }, but the columns are: { $known }

## Reading a table

# What a student may write in a cell that should be empty, with commas between
mark-words-for-nothing = none, empty, null, nil, n/a, start, no parent
# Other headings that students give each column, with commas between
mark-headings-node = expanded node, node expanded, expanded, expand, current, current node, vertex, state, city, cell, selected, selected node, popped, visited node
mark-headings-g = gn, g cost, g score, g value, cost, cost so far, path cost, distance, dist
mark-headings-h = hn, h cost, h score, h value, heuristic, estimate
mark-headings-f = fn, f cost, f score, f value, g + h, total, total cost, priority
mark-headings-parent = parent node, prev, previous, previous node, pred, predecessor, from, came from, via
mark-headings-frontier = open, open list, open set, open nodes, fringe, queue, priority queue, pq, stack, agenda
mark-headings-a-edge = a's right edge, a's bottom edge, a right, a bottom
mark-headings-b-edge = b's left edge, b's top edge, b left, b top
mark-headings-seconds = time, t, second, sec
mark-headings-nearest = nearest node, closest, closest node
mark-headings-path = route, new path
mark-headings-result = outcome, action
mark-headings-version = variant, sheet version, version code
# Other words that students write for each result
mark-words-prune = pruned, prunes, break, stop
mark-words-hit = hits, collide, collides, collision, overlap, overlaps
mark-words-boxes-apart = apart, miss, no hit, no collision, no overlap
mark-words-takes-the-path = take the path, takes path, take path, follows the path
mark-words-turns-back = turn back, turned back, turns around, reverses, reverse
mark-columns-left-out = not filled in, and so not marked: { $columns }

## Why a row is wrong

# $row is a list of columns, each with its answer.
mark-stops-early = The table stops too early. The next row is: { $row }.
mark-row-is-empty = It is empty, and should be: { $row }.
mark-row-too-many = The run is over before this row.
mark-lacks-columns = The table lacks { $count ->
        [one] the column
       *[other] the columns
    } { $columns }.
mark-unknown-headings = These headings were not recognised: { $headings }.
mark-another-version = The table names version { $given }, but the roster gives this student version { $own }.
mark-cell-should-be = The column { $column } should have { $answer }, but has { $given }.
mark-cell-should-be-empty = The column { $column } should be empty, but has { $given }.
mark-cell-should-be-filled = The column { $column } should have { $answer }, but is empty.
# This and the next follow a sentence that gives the answer.
mark-cell-is-not = The table has { $given } in the column { $column }.
mark-cell-needs-an-answer = The table has nothing in the column { $column }.
mark-next-check = The next check is { $a } against { $b }.
mark-next-check-after-prune = The prune ends the checks for that box, so the next check is { $a } against { $b }.
mark-no-such-node = { $given } is not a node here. The next node is { $name }.
mark-next-node = The next node is { $name }.
mark-is-the-start = { $name } is the start, so its g is 0 and it has no parent.
mark-g-by-parent = { $name } has g = { $g }, through its parent { $parent }.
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

mark-file-wrong = row { $row } is wrong, and the score is { $percent }%. { $why }
mark-file-right = right, in all { $rows } rows

## A class

class-not-marked = not marked: { $why }
class-summary = { $right } right, { $wrong } wrong, { $unmarked } not marked
class-missing = { $count } handed in nothing: { $students }
class-same-student = { $other }: counted once with { $file }, which is by the same student
class-wrote = wrote { $file }
class-left-out = these files are not answers, and were left out: { $files }
class-has-nothing = no submission was found; the files must end in { $endings }
class-other-kind = this kind of file is not read; it must end in { $endings }
class-several-answers = there are several answers with different scores; remove all but one of { $files }
class-not-a-zip = this zip cannot be read ({ $cause })
class-too-many-files = it holds more than { $most } files
class-too-many-bytes = its answers take more than { $most } MB when they are unpacked
class-too-deep = it is a zip inside more than { $most } other zips
class-is-a-link = it is a link to another file, and links are not followed

## A roster

# One of the first rows that has one of these is no student
roster-headings = name, names, student, students, student name, full name, first name, last name, surname, forename, family name, given name, id, uid, student id, id number, student number, student no, number, identifier, candidate, user, username, login, email, email address, group, section, version, points possible
roster-is-empty = the roster has no students
roster-too-long = the roster has { $count } students, and the limit is { $most }; give it a column `version`, so that students can share versions
roster-no-name = the first cell is empty in the row { $row }; each student needs a name or a number there
roster-same-name = { $first } and { $second } cannot be told apart; put something that differs, such as student numbers, in the first column
roster-bad-version = { $name } has the version { $version }, which must be a number from 1 to { $most }
roster-has-no-such-student = { $name } is not on the roster; add this name to the student's row
roster-has-several = { $name } could be any of { $students }; give the roster a column `id`, with the ids that these results show
roster-has-a-rival = the files of { $name } and of a classmate both match { $student }; give the roster a column `id`, with the ids that these results show
roster-lacks-the-names = the roster has none of the names that Moodle or Canvas gives, so each file was matched by its own name, which a student can change; add a column of full names
