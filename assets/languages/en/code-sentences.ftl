## The desk

code-warning = This runs in your own Python, with your own rights: it can read, change and send your files. Run only code that you trust.
code-back-to-mine = Back to my code
code-show-solution = Show a worked solution
code-save-as-python = Save as a Python file…
code-start-again = Start again from the starter
code-solution-on-show = A worked solution. Yours is under More.
code-changed-since = Changed since it was run
# A Python file that another editor may save
code-following = Following { $file }
code-file-differs = { $file } was saved, and differs from this.
code-file-saved = { $file } was saved.

## While it works

code-fetching = Fetching Python
code-running = Running
code-checking = Checking
code-shrinking = Shrinking
code-measuring = Measuring its growth
code-fetching-python = Fetching Python…
    .why = That happens once. It then runs in this browser.
# $work is one of the names above
code-busy = { $work }…
    .why = Stop ends it at any time.
code-playing = Your code is at work.
    .why = Pause to read what each line does.

## Counters, which have little room

code-your-reversals = your reversals
code-your-expansions = your expansions
code-our-expansions = our expansions
code-your-tests = your tests
code-our-sweeps = our sweep's
code-all-pairs = all pairs
code-our-astars = our A*'s

## The stage

code-on-scene-with-h = On “{ $title }”, but with a consistent h
code-on-frame = On “{ $title }, frame { $frame }”
code-on-scene = On “{ $title }”
code-scene-of-the-file = The scene that came with the code
code-scene-wrong-before = The scene that it got wrong before
code-smallest-scene = The smallest scene that it gets wrong
code-smallest-scene-note = Press Run to step through the code on this scene.
# A comment that stands in place of the code
code-another-language = The answer on this scene came from a program
    in another language.
code-beside = Beside: { $policy }
code-waits-for-run = waits for Run
code-growth-title = How your work grows, beside ours
# On a button of 72 points
code-growth-button = Growth
# On a button of 100 points
code-labs-scene-button = Lab's scene

## Variables and output

code-past-the-kept-steps = It ran on past the steps that are kept. Step back to see those.
code-no-step-kept = No step of this call was kept.
code-go-to-a-repath = Go to a repath with the Event buttons, and step through your lines.
code-run-and-step = Run the code, and step through it with the arrow keys or the buttons.
code-no-output = What your code has printed so far shows here.
code-output-cut = … The rest is not kept.

## Before a run. $function is find_pairs, find_path or repath

code-answer-was-saved = This answer was saved with the code. Press Run to step through its lines.
code-answer-came-alone = This answer was saved without its code, so it has no lines to step through.
code-one-way = This is one way to write { $function }. Press Run to step through it.
code-what-does-it-do = What does this { $function } do? Press Run.
code-write-sweep = Write { $function }: which of these boxes overlap?
code-write-path = Write { $function }: what is the cheapest way to the goal?
code-write-repath = Write { $function }: which nodes should the monster walk?
code-run-or-check = Run tries it on this scene. Check tries it on hundreds, and finds the smallest that breaks it.

## Growth. The values are powers, such as n^1.5

code-both-grow = Tests grow as { $tests }, and lines as { $lines }.
code-lines-grow = The lines that you run grow as { $lines }.
code-too-little-to-plot = It runs too little to plot.
code-quick-but-wrong = It gives wrong answers, so it may only be quick by leaving work out.
code-near-square = Near n^2, a loop still visits every pair, however few of them it tests.

## The end of one repath

code-repath-none = repath returned None.
    .why = The monster keeps the path that it has.
code-repath-empty = repath returned an empty list.
    .why = The monster stands still until its next repath.
code-repath-route = repath returned { $route }.
    .why = The monster walks that until its next repath.

## One step

# Begins each sentence about what a line did. The first is the headline, and any others follow it.
code-doer = { $first ->
        [yes] Line { $line }
       *[no] It
    }
code-line-tests-pair = { code-doer } tests { $a } and { $b }: { $overlap ->
        [yes] they overlap
       *[no] they do not overlap
    }.
code-line-tests-pairs = { code-doer } tests { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }.
code-line-expands-node = { code-doer } expands { $node }, which has { $neighbours ->
        [one] { $neighbours } neighbour
       *[other] { $neighbours } neighbours
    }.
code-line-expands-nodes = { code-doer } expands { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }.
code-line-returns = { code-doer } returns { $value }.
# $changes is like “i = 2, a = C”
code-line-makes = { code-doer } makes { $changes }.
code-line-prints = { code-doer } prints “{ $text }”.
code-function-begins = { $function } begins.
code-line-has-run = Line { $line } has run.
code-next-call = Next, { $function } is called.
code-back-to-line = That goes back to line { $line }.
code-next-line = Next comes line { $line }.
code-ran-on = It ran on, but only the first { $count } steps are kept.
code-last-step = That was its last step.

## What the runner says, in a variable's value or in an exception

# Ends a list that is cut short
code-items-in-all = { $count } in all
code-huge-number = a huge number
code-with-floats = { $value }, with floats in place of integers
code-no-module = { $error } (the code runs as one file, and can import only what is installed)
code-not-a-node = { $value } is not a node
code-no-edge-joins = no edge joins { $a } and { $b }
code-collide-takes-boxes = collide takes two boxes, not { $a } and { $b }
code-python-too-old = Python 3.9 or later is needed, and this is { $version }

## Messages about bad input start with a small letter and have no full stop

code-cannot-start-python = cannot start { $program } as Python
code-cannot-start = cannot start { $program }
code-no-python = Python 3 was not found on this computer. Install it, or set SWEEPSTAR_PYTHON to its path
# $status is like “exit status: 7”
code-ended-with = it ended with { $status }
# $how is code-ended-with, or one of the two that follow
code-never-ready = the program never said that it is ready ({ $how })
code-answered-early = it answered before it was asked
code-no-answer-in = no answer in { $seconds } s
code-never-ready-but-printed = { code-never-ready }; its last words were: { $line }
code-map-too-large = this map has { $count } cells, and your code can be given { $most }
code-is-no-kind = code goes in the `[code]` table of a scene of kind sweep, search or chase
code-asks-no-questions = a slide with code asks no questions, since showing it runs nothing
code-defines-none = this defines none of find_pairs, find_path and repath; `sweepstar starter` prints a file to start from
code-repaths-need-frames = each of `repaths` begins with its frame
# This and the next are the $key of problem-out-of-range
code-length = the code's length in characters
code-sprite-index = a sprite's index
