# 3: through a wall
def repath(monster, graph, goal):
    return [goal]
