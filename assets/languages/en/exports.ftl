## Pictures and tables

export-no-scene = this page has no scene, so pick a slide
export-no-numbers = this plot has no table of numbers; choose another plot, or export the trace
export-missing-characters = no bundled font has { $characters }, so the picture has gaps there

## Pages

export-footer = { $footer }  ·  Page { $page }
export-footer-continued = { $footer }  ·  Page { $page }, continued on the next

## A lesson's handout

export-handout-aims = By the end, you will be able to:
export-handout-notes = Notes: { $text }
export-handout-summary = Summary
# A colon and the reason follow.
export-no-handout = No handout was made, because of { $slide }
