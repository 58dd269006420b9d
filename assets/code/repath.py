# Return the nodes to walk to the goal, or None to keep
# the present path. This one has the bug: make it arrive.
#
# monster has position, heading, nearest (a node),
# edge (two nodes, or None) and walking_to (or None).
# graph has position(n), neighbours(n), path(a, b)
# and cost(path).

def repath(monster, graph, goal):
    start = monster.nearest
    return graph.path(start, goal)
