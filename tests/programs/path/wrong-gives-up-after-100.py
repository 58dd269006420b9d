# 125: Does the code have a fixed limit
import heapq


def find_path(graph, start, goal):
    heap, least, closed = [(0, 0, [start])], {start: 0}, set()
    while heap and len(closed) < 100:
        _, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for near, cost in graph.neighbours(path[-1]):
                if g + cost < least.get(near, float("inf")):
                    least[near] = g + cost
                    heapq.heappush(heap, (least[near] + graph.estimate(near), least[near], [*path, near]))
    return None
