# 2: Line 5 raised TypeError
def find_path(graph, start, goal):
    if start == goal:
        return []
    return [near + cost for near, cost in graph.neighbours(start)] + goal
