## Messages about bad input start with a small letter and have no full stop

problem-on-line = line { $line }: { $message }
problem-out-of-range = { $key } is { $shown }, but must be a number from { $least } to { $most }
problem-not-on-slide = { $name } is not a thing that this slide shows; use one of: { $known }
problem-not-a-choice = { $name } is not a choice here; use one of: { $known }
problem-not-a-step-here = { $name } is not a step of this kind of scene; use one of: { $known }
problem-not-a-slide = { $name } is not a slide of this lesson; use one of: { $known }
problem-not-a-slide-key = { $name } is not a key of a slide; use one of: { $known }
problem-not-a-question-here = { $name } is not a question for this kind of scene; use one of: { $known }
problem-no-such-step = no `{ $name }` step follows this moment
problem-queries-need-a-map = these are queries, so open their map first
problem-pictures-only-in-meteors = pictures become sprites only in the Meteors lab
problem-lost-past = Frame { $frame } opens as frame 0, because the earlier frames cannot be played again.
problem-nothing-on-stage = { $name } is not in the scene
problem-step-never-comes = the step "{ $stop }" never comes: the run has { $count } of that name
problem-other-command = this scene is for `sweepstar { $command }`
problem-list-of-queries = this is a list of queries; { READER() ->
        [window] open its map first, and then open this file
       *[terminal] open its map, and pass this file with --scen
    }
problem-lesson-for-scene = this is a lesson, where a scene is needed
problem-unknown-kind = kind is { $kind }, but must be { $kinds } or lesson
problem-option-of-another-lab = `[view]` has { $key }, which this kind of scene does not use
problem-not-a-step = { $text } is not a step; write a number, "last", or a name and a count such as "prune 2"
problem-not-a-step-alike = { problem-not-a-step }. Names with that first letter: { $names }

## Any file

problem-no-other-files = other files cannot be reached from here
problem-not-text = this is not a text file, or it is damaged; save text as UTF-8
problem-not-xlsx = this is neither text nor an .xlsx file that can be read; save it as .xlsx or CSV, with no password
problem-xlsx-in-a-browser = only the desktop program reads .xlsx files; save this one as CSV
problem-no-encoding = this is not UTF-8, and the file is in no other encoding either
problem-encoding-guessed = line { $line } is not UTF-8, so the file was read as { $encoding }; if letters look wrong, fix that line or save it as UTF-8
problem-empty-file = the file is empty
problem-file-too-large = the file is over the limit of { $most } MB

## TOML files

problem-too-many-lists = the file has over { $most } lists; a graph may have 500,000 edges
problem-too-many-tables = the file has over { $most } tables
problem-too-many-keys = the file has over { $most } keys
problem-too-many-values = the file has over { $most } values
problem-too-many-lines = the file has over { $most } lines
problem-too-many-dots = the file has over { $most } dots in its keys
problem-too-many-tokens = the file has over { $most } words and signs
problem-text-too-long = { $key } has { $length } characters, but the limit is { $most }
# Stands for $key above, where the key itself is too long.
problem-a-key = a key
problem-other-version = version is { $version }, but this Sweepstar reads only versions 1 to { $known }
# $source is the line of the file, in quotes.
problem-in-source = { $message }, in { $source }

## Pictures

problem-picture-too-large = the picture is { $width }×{ $height } pixels, but the limit is { $most } each way
problem-picture-cut-off = the picture is cut off, or is not a PNG
problem-colour-key-unused = it has no alpha, so all of it is solid; if the { $colour } in its corners is a colour key, save it with transparency, or give `colour_key = true`
problem-colour-key-used = it has no alpha, so its magenta was read as a colour key and made transparent; `colour_key = false` keeps it solid
# $reason is the decoder's, in English.
problem-bad-png = this is not a readable PNG ({ $reason })

## What a number is, as the $key of problem-out-of-range

# $key is a key of the file, such as graph.edges.
problem-number-of = the number of { $key }
problem-number-of-edges = the number of edges
problem-total-cost = the total cost of the edges
problem-its-cost = its cost
problem-h-of = graph.h of { $name }

## Graphs

problem-nodes-and-drawn-at = a graph takes `nodes` or `drawn_at`, not both
problem-graph-needs-nodes = a graph needs `nodes` with their positions, or `names`, or edges that name their ends
problem-positions-and-names = { $key } has { $count } { $count ->
        [one] position
       *[other] positions
    }, but the graph has { $names } names
problem-not-a-position = { $key }[{ $index }] is { $numbers }, but must be [x, y]
problem-number-among-names = graph.edges[{ $index }] has a number for an end, where other edges have names; put it in quotes, or list `names`
problem-h-needs-goal = graph.h is for one goal, so the scene needs `to`
problem-h-missing = graph.h has no value for { $name }
problem-name-twice = graph.names has { $name } twice
problem-no-such-node = there is no node { $name }
problem-no-such-index = there is no node { $index }; the nodes are 0 to { $last }
problem-no-nodes = there is no node { $index }; the graph has none
problem-cost-in-quotes = its cost is the text { $cost }; leave out the quotes
problem-not-an-edge = it has { $count } values, and is not [a, b] or [a, b, cost]
problem-empty-name = a name cannot be empty
problem-control-in-name = the name { $name } holds a line break or another control character
problem-name-too-long = the name { $name } is over { $most } characters long
# $place is such as "line 3" or graph.edges[3].
problem-edge-to-itself = { $place } joins node { $a } to itself, and is left out
problem-second-edge = { $place } is a second edge between nodes { $a } and { $b }; only the cheaper counts, at { $cost }
problem-second-edge-back = { problem-second-edge }, { READER() ->
        [window] unless you turn on “Edges run one way” in All controls, under File
       *[terminal] unless you give --directed
    }
problem-more-edges-left-out = { $count } { $count ->
        [one] more edge is
       *[other] more edges are
    } left out
problem-names-alike = { $a } and { $b } are two nodes; if they are one place, spell them alike
