# Return the nodes of a cheapest path, from start to
# goal with both of them, or None if there is no path.
#
# Nodes are integers. graph.neighbours(n) lists
# (node, cost), and counts as an expansion.
# graph.estimate(n) is a consistent h.

def find_path(graph, start, goal):
    return None
