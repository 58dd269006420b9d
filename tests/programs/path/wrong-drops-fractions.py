# 3: costs
import heapq


def find_path(graph, start, goal):
    heap, least, closed = [(0, 0, [start])], {start: 0}, set()
    while heap:
        _, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for near, cost in graph.neighbours(path[-1]):
                if g + int(cost) < least.get(near, float("inf")):
                    least[near] = g + int(cost)
                    heapq.heappush(heap, (least[near] + 0, least[near], [*path, near]))
    return None
