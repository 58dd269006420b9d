def repath(monster, graph, goal):
    if monster.walking_to is not None:
        return [monster.walking_to]
    return graph.path(monster.nearest, goal)[1:2]
