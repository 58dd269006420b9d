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
problem-lost-past = Frame { $frame } opens as frame 0, since the run that led there was steered, changed or long.
problem-nothing-on-stage = { $name } is nothing on the stage
problem-step-never-comes = the step "{ $stop }" never comes: the run has { $count } of that name
problem-other-command = this scene is for `sweepstar { $command }`
problem-list-of-queries = this is a list of queries; open its map, and pass this with --scen
problem-lesson-for-scene = this is a lesson, where a scene is needed
problem-unknown-kind = kind is { $kind }, but must be { $kinds } or lesson
problem-not-a-step = { $text } is not a step; write a number, "last", or a name and a count such as "prune 2"
problem-not-a-step-alike = { problem-not-a-step }. Names with that first letter: { $names }
