# {code-comment-repath}

def repath(monster, graph, goal):
    start = monster.nearest
    return graph.path(start, goal)
