def find_path(graph, start, goal):
    frontier, done = {goal: (0, [goal])}, set()
    while frontier:
        node = min(frontier, key=lambda n: (frontier[n][0], -n))
        cost, path = frontier.pop(node)
        if node == start:
            return tuple(path)
        done.add(node)
        for near, step in graph.neighbours(node):
            if near not in done and (near not in frontier or cost + step <= frontier[near][0]):
                frontier[near] = (cost + step, [near, *path])
