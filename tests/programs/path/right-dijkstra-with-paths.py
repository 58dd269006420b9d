import heapq


def find_path(graph, start, goal):
    heap, least = [(0, [start])], {start: 0}
    while heap:
        g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if g > least[path[-1]]:
            continue
        for near, cost in graph.neighbours(path[-1]):
            if g + cost < least.get(near, float("inf")):
                least[near] = g + cost
                heapq.heappush(heap, (g + cost, [*path, near]))
    return None
