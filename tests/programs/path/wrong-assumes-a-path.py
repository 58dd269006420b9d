# 2: Line 8 raised IndexError
from heapq import heappop, heappush


def find_path(graph, start, goal):
    frontier, closed = [(0, [start])], set()
    while True:
        g, path = heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for near, cost in graph.neighbours(path[-1]):
                heappush(frontier, (g + cost, [*path, near]))
