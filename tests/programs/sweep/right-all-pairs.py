from itertools import combinations


def find_pairs(boxes):
    return {frozenset((a.index, b.index)) for a, b in combinations(boxes, 2) if collide(a, b)}
