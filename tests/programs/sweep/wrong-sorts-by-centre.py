# 3: overlap, and were never tested
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left + box.right)
    pairs = []
    for i, a in enumerate(order):
        for b in order[i + 1 :]:
            if b.left >= a.right:
                break
            if collide(a, b):
                pairs.append((a, b))
    return pairs
