## What is wrong with a lesson’s file. Each follows the file’s name and a colon.

lesson-file-single-brackets = each slide starts with `[[slides]]`, in double brackets
lesson-file-number-of-slides = the number of slides
lesson-file-number-of-aims = the number of aims
lesson-file-number-of-points = the number of points in summary
lesson-file-same-id = an earlier slide is { $id } too
lesson-file-too-many-slides = a lesson may have { $most } slides
lesson-file-too-large = with this one, the slides' scenes are too large for one lesson
lesson-file-slide = slide { $number }
lesson-file-titled-slide = slide { $number } ({ $title })
lesson-file-no-scene = `scene` is missing
lesson-file-scene-with-set = `scene` with `set`
lesson-file-scene-with-view = `scene` with `view`
lesson-file-scene-with-both = `scene` with `set` and `view`
lesson-file-scene-of-a-slide = a slide's scene
lesson-file-not-a-scene = give a name, a file or a table
lesson-file-scenes-entry = an entry of `scenes` must be a table
lesson-file-unknown-scene = { $name } is not in `[scenes]`, and is neither a preset nor a file
lesson-file-write-it-like = { $fault }; write it like { $example }
lesson-file-write-a-choice = { $fault }; write it like right_choice = 1, for the first
lesson-file-half-a-question = a question of your own needs all of `question`, `choices` and `right_choice`
lesson-file-number-of-choices = the number of `choices`
lesson-file-until-a-frame = `until`: a search has no frames, so name a step
lesson-file-then-alone = `then` is said after an answer, so it needs `ask` or `question`
lesson-file-two-questions = a slide has one question, so give `ask` or `question`, and not both
lesson-file-bad-id = { $id } must start with a small letter, have only a to z, digits and hyphens, and not be `summary`

## The titles that new lessons start with

lesson-file-copy-title = { $title } (my copy)
lesson-file-blank-title = My lesson
