# 3: overlap, and were never tested
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left)
    pairs = []
    for i, a in enumerate(order):
        for b in order[i + 1 :]:
            if not collide(a, b):
                break
            pairs.append((a, b))
    return pairs
