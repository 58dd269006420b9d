### What `--help` says of each command and flag. The words around them are in terminal.ftl.
###
### usage-COMMAND       a command, where `sweepstar` is the window
### usage-COMMAND-FLAG  a flag or an argument of that command
### usage-any-FLAG      one that has no such message
### .is-VALUE           one of its values

## The window, and flags that several commands share

usage-sweepstar = Learn how games find collisions and paths: pause a game, and step through sweep and prune, A* or a monster's repathing
usage-sweepstar-source = A file, a link, a preset or a lesson to open in the window. A Python file runs only when you press Run
usage-any-language = The language of the words [default: en, or in the window the system's]
usage-any-json = Print one JSON value instead of the report
usage-any-frame = The frame, from 0. In a search, the expansion. In a lesson with no --slide, the slide
usage-any-step = The step inside the frame: a number from 1, `last`, or a name such as "prune 2". At 0, the frame as a whole. In a lesson with no --slide, the number of presses of PageDown
usage-any-slide = A lesson's slide: its id, or its number from 1. At 0, its aims
usage-any-reveal = Show the answer to the slide's question
usage-any-by-hand = Open a scene as an exercise, in which the student chooses each step
usage-any-present = Use the layout of presentation mode
usage-any-algorithm = The broad phase, or the search
usage-any-scen = A Moving AI scenario file, whose queries can then be chosen
usage-any-chase = Play a chase on this map or graph, from its start to a target at its goal

## Collisions

usage-sweep = Find the hits in one frame, and count the work
usage-sweep-source = A scene file of kind `sweep`, or a preset
usage-sweep-seconds = Play this long first, and also report where the sprites are and how they move
usage-sweep-algorithm = The broad phase [default: the scene's, or sweep]
    .is-sweep = Sweep and prune
    .is-ordered-pairs = Brute force: each sprite against every other, so each pair twice
    .is-all-pairs = Every pair once
    .is-sweep-xy = The sweep, with a test on the other axis before the narrow phase
    .is-banded = Bands along the sweep's axis, each swept separately
    .is-grid = Square cells, with every pair inside each
    .is-tree = A bounding volume hierarchy (BVH): a tree of boxes
    .is-kept-pairs = A pair cache: the pairs whose enlarged boxes overlap are kept between frames
usage-any-narrow = The narrow phase [default: the scene's, or mask]
    .is-mask = The pictures share a solid pixel
    .is-box = The bounding boxes overlap
usage-any-axis = The axis that a sweep runs along [default: the scene's, or x]
usage-any-sort = How a sweep sorts [default: the scene's, or merge]
    .is-merge = Merge sort, from the start in every frame
    .is-insertion = Insertion sort, on the last frame's order if there is one
usage-any-margin = For the pair cache, how much larger an enlarged box is on each side, in pixels [default: the scene's, or 8]
usage-any-tunnelling = How fast sprites are handled [default: the scene's, or none]
    .is-none = Test once per frame
    .is-speed-limit = No sprite may move further in a frame than its own width
    .is-smaller-steps = Substeps: move and test several times in each frame
    .is-swept = Continuous collision detection (CCD): test the whole of each move

## Searches

usage-path = Find a path with A*
usage-path-source = A maze, an edge list, an adjacency matrix, a Moving AI map, a scene file of kind `search`, or a preset
usage-path-scen = Run every query in a Moving AI scenario file
usage-path-algorithm = The search [default: the scene's, or astar]
    .is-astar = f = g + h
    .is-dijkstra = f = g
    .is-greedy = f = h
    .is-bfs = f = g, with every move costing 1
    .is-jps = A* that opens only jump points. It needs a grid with 8 moves and no cell costs
    .is-dfs = Go to the first unvisited neighbour, and go back when there is none
    .is-iterative-deepening = Depth-first search with depth limits of 0, 1, 2 and so on
usage-any-from = The start: a cell, or on a graph a node's name or index
usage-any-to = The goal: a cell, or on a graph a node's name or index. Repeat it for several goals
usage-any-moves = The moves allowed on a grid [default: the scene's, or 8]
    .is-8 = Straight and diagonal moves
    .is-4 = Straight moves only
usage-any-walls = These characters or values, with commas between them, are walls. All else is floor, on which a number from 1 to 255 is the cost. In a picture, `light` or `dark`
usage-any-floor = These are floor, and all else is wall
usage-any-threshold = In a PNG or PGM, pixels darker than this are walls [default: 128]
usage-any-as = What a table of numbers is [default: maze]
    .is-maze = Rows of cells
    .is-graph = An adjacency matrix or an edge list
usage-any-directed = Each edge of the graph runs one way
usage-any-ties = Which node goes first among those with equal f [default: the scene's, or auto]
    .is-h = The lower h, and then the lower index
    .is-index = The lower index, which for names is the first in the alphabet
    .is-first-in = The one that has been open the longest. A node that is improved goes to the back
    .is-last-in = The one that was opened or improved last
    .is-auto = first-in for bfs, which makes it a queue, and h for the others
usage-any-reopen = Open a closed node again when a lower g is found for it
usage-any-heuristic = The estimate [default: the scene's, or auto]
    .is-auto = The map's own, which never overestimates
usage-any-weight = What the estimate is multiplied by [default: the scene's, or 1]

## Chases

usage-chase = Let a monster chase its target
usage-chase-source = A scene file of kind `chase`, a preset, or any map or graph that `path` takes
usage-chase-seconds = How long to chase at most [default: 60]
usage-chase-resume = Continue from the moment at which the scene was saved. Times and counts start there
usage-any-policy = How the monster repaths [default: the scene's, or nearest]
    .is-nearest = Start at the nearest node, even if it is behind the monster (the bug)
    .is-forced = The same, but walk to the end of the edge if the path goes straight back (a workaround)
    .is-edge = Start at both ends of the current edge (the fix)
    .is-flow = Follow a flow field, which all monsters share
    .is-smoothed = Search from the edge, and remove each waypoint that the monster can see past
usage-any-speed = The monster's speed [default: the scene's, or 107]
usage-any-period = The time between repaths, where 0 is every frame [default: the scene's, or 1]
usage-any-monsters = How many monsters chase. The report is about the first [default: the scene's, or 1]
usage-any-timers = When the other monsters repath [default: the scene's, or shared]
    .is-shared = All in the same frame, once per period
    .is-staggered = Once per period, each in a different frame
    .is-every-frame = All in every frame
usage-any-seconds = Open a game or a chase at this time

## A student's code

usage-starter = Print a file to start an exercise from
usage-starter-in = The language
usage-any-exercise =
    .is-sweep = Write find_pairs: every pair of boxes that overlap
    .is-path = Write find_path: a cheapest path
    .is-repath = Write repath: the nodes that a monster should walk
    .is-grid = Write astar: a shortest path on a list of rows
    .is-bounce = Write bounce: the new velocities of two sprites that hit
usage-check = Run a student's code on hundreds of scenes. Exits 0 if it is right, and 3 if it is wrong
usage-check-files = A Python file, or a scene or a link that holds code. For a class: several files, a folder or a zip
usage-check-command = A program in any language, which speaks JSON lines
usage-check-seed = The seed for the random scenes
usage-check-out = Save the smallest scene that it gets wrong, with the code. For a class, the table of results
usage-check-scenes = Also try the scenes in this folder
usage-check-max-work = Correct code must also do at most this many times the work of our solution
usage-check-roster = A class list. Its columns join the results, which then list those who handed in nothing
usage-any-out-of = What a right answer is worth. The results then have a column `points`
usage-check-unconfined = Let the code write anywhere and use the network, with all your rights

## Exports

usage-export = Write a picture, an animation, a table or a lesson's pages, with no display
usage-export-source = A file, a link, a preset or a lesson
usage-export-out = The file to write: .png, .svg, .gif or .csv. For a lesson, also .pdf (a handout) or .html (an article)
usage-export-frames = The frames of a GIF or a trace, with both ends included
usage-export-steps = The steps of a GIF, with both ends included
usage-export-every = Keep only every Nth frame or step
usage-export-delay = How long a GIF shows each picture [default: 700 for steps, and about real time for frames]
usage-export-size = The size in pixels [default: 1280x720, or for a phone 390x844]
usage-export-phone = Draw what a phone or a tablet of that many points shows
usage-export-view = What to write [default: window, or for CSV, trace]
    .is-plot = The scene's plot or table
    .is-trace = A row for each event, as CSV
usage-export-blank = Leave a CSV's answer columns empty, for homework
usage-export-notes = Put the speaker notes in a handout
usage-export-answers = Show the answers in a handout
usage-export-paper = A handout's paper

## Worksheets

usage-worksheet = Make a worksheet and an answer key from a small scene
usage-worksheet-source = A file, a link or a preset
usage-worksheet-out = The pages to hand out. With --roster, a folder for each student's files
usage-worksheet-key = Also write the answers, with the worked steps
usage-worksheet-variants = Make this many numbered versions, with different answers
usage-worksheet-roster = A class list. Each student gets a version, as a sheet and an empty table named after the first column
usage-worksheet-seed = The seed for the numbered versions
usage-worksheet-scenes = Also write each version as a scene file, into this folder
usage-mark = Score the tables that students have filled in, and find the first wrong row of each
usage-mark-source = The scene that the worksheet or the trace was made from
usage-mark-answers = Tables that students have filled in: CSV or .xlsx files, folders or zips
usage-mark-roster = The class list that made the worksheets. It gives each student's version
usage-mark-columns = Mark only these columns, such as node,g [default: all that the worksheet has]
usage-mark-out = Write the table of results to this file
usage-mark-variant = The worksheet's version, for a table with no column `version`
usage-mark-seed = The seed of the worksheet's variants
usage-mark-frames = The frames that the trace was exported with

## The other commands

usage-presets = List the built-in scenes
usage-lessons = List the built-in lessons, or check one and print its script
usage-lessons-source = A lesson's name or file
usage-link = Print a link that opens a scene or a lesson in the browser
usage-link-source = A file, a preset or a lesson
usage-link-figure = Make it a figure for another page, with only these parts, separated by commas. The default is stage,sentence,steps
    .is-sentence = The sentence for this moment
    .is-steps = Play, Step and the timeline
    .is-code = The pseudocode
    .is-counters = The counters
    .is-plot = The plot
usage-link-sliders = The controls under the figure, by their scene keys. The default is those of the simple view
usage-link-theme = The theme that it opens in. The default is the reader's own
usage-link-site = The address at which the web build is served
usage-completions = Print a script that completes commands and flags in a shell
usage-any-all-controls = Show all controls, in place of the simple view
usage-export-site = The address of the web build, from which an article's figures become live
usage-articles = Write the built-in lessons as articles, as `web/build` does
usage-articles-folder = The folder of the web build. The articles go into `learn` inside it
usage-any-response = How two sprites bounce [default: the scene's, or elastic]
    .is-elastic = Correct: both new velocities come from both old ones
    .is-sequential = A bug: the second sprite reads the first one's new velocity
    .is-unchecked = A bug: a pair that is separating bounces too
usage-any-push-out = After a bounce, move the pair apart until it no longer overlaps
usage-check-function = The name of the student's function, if it is not the starter's
usage-check-moves = The moves that a search of a grid makes [default: 4]
    .is-8 = Straight and diagonal moves
    .is-4 = Straight moves only
usage-any-rules = Follow a course's rules. The flags for single rules override it
    .is-russell-norvig = Artificial Intelligence: A Modern Approach
    .is-cs188 = Berkeley's CS188
    .is-poole-mackworth = Artificial Intelligence: Foundations of Computational Agents
usage-any-neighbours = The order in which neighbours are tried [default: the scene's, or index]
    .is-index = By index, which for names is the order of the alphabet
    .is-listed = In the order of the file's edges
usage-any-goal-test = When a node is tested for being a goal [default: the scene's, or expand]
    .is-expand = When it is expanded
    .is-generate = When it is first seen as a neighbour
usage-any-revisits = Whether a node can be reached again [default: the scene's, or auto]
    .is-never = Graph search
    .is-no-loops = Tree search that skips a node which is already on the path
    .is-always = Tree search that skips nothing
    .is-auto = no-loops for iterative-deepening, and never for the others
usage-any-h = A file with a node's name and its h on each line
