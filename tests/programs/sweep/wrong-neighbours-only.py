# 3: overlap, and were never tested
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left)
    return [(a, b) for a, b in zip(order, order[1:]) if collide(a, b)]
