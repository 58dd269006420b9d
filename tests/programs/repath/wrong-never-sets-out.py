# 2: never moves
def repath(monster, graph, goal):
    return graph.path(monster.edge[1], goal) if monster.edge else None
