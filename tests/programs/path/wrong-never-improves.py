# 4: Does it
from heapq import heappop, heappush


def find_path(graph, start, goal):
    frontier, seen = [(0, 0, [start])], {start}
    while frontier:
        _, g, path = heappop(frontier)
        if path[-1] == goal:
            return path
        for near, cost in graph.neighbours(path[-1]):
            if near not in seen:
                seen.add(near)
                heappush(frontier, (g + cost + graph.estimate(near), g + cost, [*path, near]))
