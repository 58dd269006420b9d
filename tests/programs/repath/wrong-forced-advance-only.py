# 3: never arrives
from math import dist


def repath(monster, graph, goal):
    path = graph.path(monster.nearest, goal)
    first, here = graph.position(path[0]), monster.position
    ahead = (first.x - here.x) * monster.heading.x + (first.y - here.y) * monster.heading.y
    return None if ahead < -0.999 * dist(first, here) else path
