## What each counter says of itself

counter-comparisons = How many times the sort has compared two sprites in this frame.
counter-checks = How many pairs the broad phase has looked at in this frame. A check is quick, and reads no pixel.
counter-tests = How many pairs have had the exact, slower test in this frame. This is the narrow phase.
counter-yours = How many times your code has called collide, or neighbours, so far.
counter-ours = How many such calls our own algorithm needs on this scene.
counter-hits = How many pairs have been found to touch in this frame.
counter-brute-force = How many checks it would take to test every sprite against every other: n × (n − 1).
counter-look-ups = How many sprites have left their enlarged boxes in this frame, so that their pairs were updated.
counter-missed = How many contacts have happened between two tests, in all frames so far.
counter-open = How many nodes have a route, and are waiting to be expanded.
counter-expanded = How many nodes have been taken from the open list. It measures a search's work.
counter-scanned = How many cells jump point search has looked at without opening them.
counter-cost = The sum of the move costs along the path that was found.
counter-reversals = How many times the monster has turned around.
counter-searches = How many times the monster has run A*, or made a flow field.
counter-walked = How far the monster has walked, in pixels.
counter-forced = How many times the monster has ignored a new path, and walked to the end of its edge.
