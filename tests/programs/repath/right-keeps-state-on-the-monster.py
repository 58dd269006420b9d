def repath(monster, graph, goal):
    is_new = getattr(monster, "last_goal", None) != goal
    monster.last_goal = goal
    if is_new or monster.walking_to is None:
        return graph.path(monster.nearest, goal)
    return None
