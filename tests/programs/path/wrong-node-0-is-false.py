# 2: path
from heapq import heappop, heappush


def find_path(graph, start, goal):
    frontier, parent = [(0, start, None)], {}
    while frontier and goal not in parent:
        g, node, before = heappop(frontier)
        if node not in parent:
            parent[node] = before
            for near, cost in graph.neighbours(node):
                heappush(frontier, (g + cost, near, node))
    if goal not in parent:
        return None
    path = [goal]
    while parent[path[-1]]:
        path.append(parent[path[-1]])
    return reversed(path)
