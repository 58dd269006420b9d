# 2: is behind the monster
from math import dist


def repath(monster, graph, goal):
    ends = monster.edge or [monster.nearest]
    return graph.path(min(ends, key=lambda end: dist(monster.position, graph.position(end))), goal)
