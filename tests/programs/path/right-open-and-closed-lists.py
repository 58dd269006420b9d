def find_path(graph, start, goal):
    g, parent = {start: 0}, {}
    opened, closed = [start], set()
    while len(opened) > 0:
        node = min(opened, key=lambda n: g[n] + graph.estimate(n))
        if node == goal:
            path = [node]
            while path[0] != start:
                path.insert(0, parent[path[0]])
            return path
        opened.remove(node)
        closed.add(node)
        for near, cost in graph.neighbours(node):
            if near in closed:
                continue
            new_g = g[node] + cost
            if new_g < g.get(near, float("inf")):
                g[near] = new_g
                parent[near] = node
                if near not in opened:
                    opened.append(near)
    return None
