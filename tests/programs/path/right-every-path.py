def find_path(graph, start, goal):
    def paths(path, cost):
        if path[-1] == goal:
            yield cost, path
            return
        for near, step in graph.neighbours(path[-1]):
            if near not in path:
                yield from paths([*path, near], cost + step)

    return min(paths([start], 0), default=(0, None))[1]
