# 3: no nodes left to walk
def repath(monster, graph, goal):
    if not hasattr(monster, "plan"):
        monster.plan = graph.path(monster.nearest, goal)
        return monster.plan
