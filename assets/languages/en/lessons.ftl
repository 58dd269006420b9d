lesson-back = Back
    .help = Go to the page before.
lesson-next = Next
    .help = Go to the next page.
lesson-reveal = Reveal
    .help = Show the answer.
lesson-controls = Controls
    .help = Bring the scene's controls out, or put them away.
lesson-notes = Notes
    .help = Show the speaker's notes.
lesson-back-to-the-slide = Back to the slide
    .help = Undo whatever was tried, and show the slide as it came up.
lesson-practise = Practise: { $name }
    .help = Answer questions on fresh scenes, and keep a score.
lesson-your-lesson = Your lesson
    .help = Give the lesson that you made or opened.
lesson-save-it = Save it…
    .help = Write your lesson to a file.
lesson-open-a-file = Open a file…
    .help = Open a lesson, a scene or a map.
lesson-edit-this-lesson = Edit this lesson
    .help = Change its words, scenes and order. A built-in lesson is copied first.
lesson-new-lesson = New lesson
    .help = Start a blank lesson, or one from a copy of ours.
lesson-explore = Explore
    .help = Step through this slide's scene, and change it.

## The list of lessons

lesson-pick-one = Pick a lesson. F5 presents it, and PageDown does the rest.
# For screen readers
lesson-card = Lesson { $number }: { $title }
lesson-slide-count = { $slides ->
        [one] { $slides } slide
       *[other] { $slides } slides
    }
lesson-size = { lesson-slide-count }, { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }
lesson-practice-heading = Practise
lesson-drill-sweep = Sweep and prune
lesson-drill-search = A*
lesson-drill-chase = Repathing
lesson-drill-mixed = All three
lesson-own-heading = Your own
lesson-own-hint = Start one, or in any lab press M to make a slide of the moment.
lesson-own-with-size = { $title } ({ lesson-slide-count })
lesson-blank = A blank lesson
lesson-copy-of = A copy of “{ $title }”
lesson-edit = Edit

## In the top bar, in place of a lesson's title

lesson-title-of-the-list = All lessons, and practice
lesson-title-of-practice = Practice
lesson-title-of-a-question = A question

## A lesson's pages

lesson-aims = By the end, you will be able to:
lesson-no-aims = { lesson-slide-count }.
lesson-summary = Summary
lesson-the-end = The end
lesson-edit-a-copy = Edit a copy
# For screen readers
lesson-page = Page { $page }
lesson-notes-heading = SPEAKER NOTES
lesson-no-notes = None for this page.
lesson-cannot-be-shown = This slide cannot be shown
lesson-setting-up = Setting the slide up
lesson-checking = Checking the slides
lesson-setting-up-cancelled = Its setting up was cancelled. R tries again.
lesson-back-to-the-slide-label = Back to the slide (R)
lesson-back-to-the-slide-keys = R or Backspace
lesson-all-lessons = All lessons
# On a phone, a button of about 55 px swaps the stage with the plot or the code.
lesson-swap-to-stage = Stage
lesson-swap-to-plot = Plot
lesson-swap-to-code = Code

## Questions

lesson-question-overline = Question
lesson-predict = Make your prediction.
lesson-the-answer-is = The answer is: { $answer }
# These three are for screen readers.
lesson-choice-cell = Cell { $letter }
lesson-choice-right = { $letter }: { $text } right
lesson-choice-picked = { $letter }: { $text } your pick

## Practice

lesson-score = Score: { $right } of { $tried }
lesson-click-your-answer = Click your answer.
lesson-question-of-seed = Question { $number } of seed { $seed }.
# In a trace that a student works through by hand, each choice is a pick.
lesson-pick-of = Pick { $number } of { $count }.
lesson-hint-prune = Compare where the amber sprite ends with where the ringed one starts.
lesson-hint-tests = The sweep tests each pair that overlaps on x. The bars show the spans.
lesson-hint-consistent = h is consistent if along no edge does it fall by more than the edge costs.
lesson-hint-next-node = Each reached node shows g + h = f. The lowest f wins. Ties go to the lowest h, and then by the alphabet.
lesson-hint-graph-costs = Each edge shows its cost, and each reached node g + h = f.
lesson-hint-next-cell = The lowest f wins. Ties go to the lowest h, and then by row and column.
lesson-hint-grid-costs = A move costs 1, or 1.41 on a diagonal.
lesson-hint-mud-costs = A move costs 1, or 1.41 on a diagonal, times the number on the cell that it enters.
lesson-hint-chase = It starts each search at its nearest node, and walks { FACT("stride") } px between repaths. A straight edge is { FACT("shortest") } px, and a diagonal { FACT("longest") } px.

## Saving

lesson-open-one-first = open a lesson first
# These two follow the notice that a file was saved. $name is as in “slide 3 (`Title`)”.
lesson-saved-with-changes = It has your changes to { $name }.
lesson-saved-as-new-slide = Your changes are the new slide { $number }, since they do not suit { $name }. { $why }
# That new slide's title
lesson-changed-slide = Changed slide

## What is wrong with a slide. Each problem follows a part's name and a colon, and `.on-screen` is the editor's wording

lesson-part-moment-keys = `at` or `view`
lesson-part-moment = The slide's moment
lesson-part-end = Where it stops playing
lesson-part-question = The question
lesson-part-title = The title
lesson-part-words = The words
lesson-part-reason = The reason
lesson-part-notes = The notes
lesson-part-pointer = What it points at
lesson-no-such-fact = { $name } is not a fact that this moment has; docs/lesson-files.md lists them, and `{"{"}{"{"}` writes a plain brace
    .on-screen = {"{"}{ $name }{"}"} has no value at this moment. For plain braces, type {"{"}{"{"}{ $name }{"}"}{"}"}.
# “They” are the slide's words, here and in the next.
lesson-words-for-another-moment = they were written for another moment.
lesson-unexpected-fact = { $name } should be { $expected }, but the run gives { $actual }
    .on-screen = they rely on “{ $what }” being { $expected }, and it is now { $actual }.
lesson-takes-too-long = this moment takes over { $seconds } s to reach
lesson-ends-too-soon = frame { $end } is not after frame { $start }
# The last in a list of what a slide can point at
lesson-something-on-the-stage = something on the stage
lesson-pointer-lost = “{ $name }” is no longer on this slide. Pick something else under “Point at”.
