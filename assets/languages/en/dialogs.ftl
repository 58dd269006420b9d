## Buttons

dialog-close = Close
dialog-discard = Discard
dialog-save = Save…
dialog-restore = Restore
dialog-export = Export
dialog-save-pdf = Save PDF…
dialog-copy = Copy
dialog-add = Add

## Unsaved work, and long work

dialog-unsaved-title = Save your edits?
dialog-unsaved-lesson = Your lesson has changes that are not saved.
dialog-unsaved-code = Your code has changes that are not saved.
dialog-unsaved-scene = The scene in { $lab } has edits that are not saved.
dialog-rescued-title = Restore unsaved work?
dialog-rescued = Sweepstar closed before this was saved:
dialog-working = Working

## Adding a slide

dialog-slide-title = Add this moment as a slide
dialog-slide-to-own = To “{ $title }”
dialog-slide-to-new = To a new lesson
dialog-slide-lesson = Lesson
# The title that a new lesson starts with
dialog-slide-new-lesson = My lesson
dialog-slide-words = Text on the slide
dialog-slide-added-on-a-phone = Added as slide { $number } of “{ $title }”. Present or save it in Lessons.
dialog-slide-added = Added as slide { $number } of “{ $title }”. Edit, present or save it in Lessons.
dialog-slide-not-added = No slide was added. Your words are kept for the next one.

## Exporting

dialog-export-title = Export
dialog-export-gif = Animated GIF
dialog-export-window = The window
dialog-export-stage = The stage
dialog-export-plot = The plot
dialog-export-trace = The trace
dialog-export-blank = Leave the answers blank, for homework
dialog-export-dark = Dark theme
dialog-export-light = Light theme
dialog-export-steps = Steps
dialog-export-frames = Frames
dialog-export-expansions = Expansions
# Each of these stands before a number, as in “From 1 to 60”.
dialog-export-width = Width in pixels
dialog-export-height = height
dialog-export-from = From
dialog-export-from-frame = From frame
dialog-export-to = to

## Printing

# The American size of paper
dialog-letter-paper = Letter
dialog-worksheet-title = Make a worksheet
dialog-worksheet-about = This saves two PDF files: a worksheet for this scene, and its answer key.
dialog-worksheet-versions = Numbered versions, with different answers
dialog-worksheet-how-many = How many
dialog-worksheet-marking = To mark them with sweepstar mark, save this scene too. Only the key shows the seed.
dialog-handout-title = Make a handout
dialog-handout-about = This saves the whole lesson as a PDF file, with two slides on a page.
dialog-handout-notes = With the speaker notes
dialog-handout-answers = With the answers

## Sharing a link

dialog-link-title = Share a link
dialog-link-site = The address of your Sweepstar site
dialog-link-language = Always open it in English
    .help = Otherwise, it opens in each reader's own language.
dialog-link-present = Open it as a presentation
    .help = It opens with large text and no top bar. Esc leaves the presentation.
dialog-link-field = The link
dialog-link-not-copied = The link could not be copied. Select it above, or copy it from the address bar.
dialog-link-qr-code = The link as a QR code
dialog-link-too-long = The link is too long for a QR code of this size.
dialog-link-site-hint = Type it here, starting with https://
