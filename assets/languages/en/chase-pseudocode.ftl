## A monster's pseudocode. A line has 28 columns, less its indent of up to 4.

chase-line-look = look, and update the state
chase-line-charge = if Direct: aim, and walk
chase-line-timer = if it is time to repath:
chase-line-timer-and-lock = if time to repath, no lock:
chase-line-nearest = find both nearest nodes
chase-line-same = if the same: no search
chase-line-same-or-last-leg = if same or nearly there: go
chase-line-start-nearest = start = my nearest node
chase-line-start-both-ends = start = both edge ends
chase-line-start-ahead = start = the node ahead
chase-line-ask = ask your repath
chase-line-search = path = A*(start, goal)
chase-line-field = if no field this frame:
chase-line-give-arrows = Dijkstra from the goal
chase-line-read-arrows = path = follow the arrows
chase-line-stand = if no path: wait
chase-line-smooth = smooth it, node by node:
chase-line-drop-node = if next is visible: remove
chase-line-keep-node = else: keep as a corner
chase-line-lock = if it goes back: lock
chase-line-follow = take the new path
chase-line-else-follow = else: take the new path
chase-line-walk = walk along the path
chase-line-unlock = if on the node: unlock
chase-line-catch = if close enough: caught
