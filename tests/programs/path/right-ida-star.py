def find_path(graph: Graph, start, goal):
    def search(path, g, bound):
        f = g + graph.estimate(path[-1])
        if f > bound:
            return f, None
        if path[-1] == goal:
            return f, path
        least = float("inf")
        for near, cost in graph.neighbours(path[-1]):
            if near not in path:
                beyond, found = search([*path, near], g + cost, bound)
                if found:
                    return beyond, found
                least = min(least, beyond)
        return least, None

    bound = graph.estimate(start)
    while bound < float("inf"):
        bound, found = search([start], 0, bound)
        if found:
            return found
    return None
