# 3: The recursion went too deep at line
def find_path(graph, start, goal):
    if start == goal:
        return [goal]
    for near, _ in graph.neighbours(start):
        rest = find_path(graph, near, goal)
        if rest:
            return [start, *rest]
