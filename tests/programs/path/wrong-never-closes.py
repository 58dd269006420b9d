# 3: Keep a closed set
def find_path(graph, start, goal):
    frontier, parent = [(0, start)], {}
    while frontier:
        g, node = frontier.pop(frontier.index(min(frontier)))
        if node == goal:
            return [start, goal]
        for near, cost in graph.neighbours(node):
            parent[near] = node
            frontier.append((g + cost, near))
