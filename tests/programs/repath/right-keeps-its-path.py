def repath(monster, graph, goal):
    return None if monster.walking_to is not None else graph.path(monster.nearest, goal)
