# 2: more than once
def find_pairs(boxes):
    return [(a, b) for a in boxes for b in boxes if a is not b and collide(a, b)]
