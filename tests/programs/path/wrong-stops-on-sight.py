# 3: stop only when it takes the goal
from heapq import heappop, heappush


def find_path(graph, start, goal):
    if start == goal:
        return [start]
    frontier, closed = [(0, 0, [start])], set()
    while frontier:
        _, g, path = heappop(frontier)
        closed.add(path[-1])
        for near, cost in graph.neighbours(path[-1]):
            if near == goal:
                return [*path, near]
            if near not in closed:
                heappush(frontier, (g + cost + graph.estimate(near), g + cost, [*path, near]))
