## What is wrong with a link

link-bad-site = the site's address { $site } must start with https:// or http://, and must have no spaces
link-long = This link has { $length } characters, and some chat tools cut links after { $most }. A file is safer.
link-too-large-to-make = this is too large for a link, which holds { $most } characters; save it as a file
link-too-large-to-open = this link is too large to open; ask for the file
link-damaged = this link is damaged or incomplete; copy the whole link again
link-no-fragment = this link has no scene after a #
link-other-version = this link is of version { $version }, but this Sweepstar reads only version { $own }
link-unknown-name = this link names { $name }, which is not a preset or a lesson
link-of-practice = this link holds a student's practice; open it in a browser, or paste it into the window

## Where a problem is. A colon and the problem follow.

link-inside = in this link
link-as-a-source = the link
link-in-the-address-bar = the address

## What a link holds, as a list, and what it leaves out

link-holds = This link contains:
link-holds-scene = The scene, at this moment
link-holds-exercise = The scene, as an exercise in which the student chooses each step
link-holds-title = The scene's title, “{ $title }”
link-holds-note = The scene's note, which shows under the picture
link-holds-code = The code for { $function }, with its comments
link-holds-built-in-lesson = The name of the built-in lesson “{ $title }”
link-holds-lesson = The whole lesson “{ $title }”: { $slides } { $slides ->
        [one] slide
       *[other] slides
    }
link-holds-questions = { $questions } { $questions ->
        [one] question, with its answer
       *[other] questions, with their answers
    }
link-holds-slide = The place to open: slide { $slide }
link-holds-moment-of-slide = The place to open: slide { $slide }, at this step
link-holds-answered-slide = The place to open: slide { $slide }, with its answer shown
link-holds-summary = The place to open: the summary
link-leaves-out-notes = It leaves out the speaker notes and the file's comments.
link-leaves-out-code = It leaves out the code for the other exercises.
link-leaves-out-lesson = It leaves out the lesson, because this slide has been changed.
link-no-site = Type the address of your Sweepstar site first.
