# 4: overlap
def find_pairs(boxes):
    active, pairs = set(), []
    for box in sorted(boxes, key=lambda box: box.left):
        for other in active:
            if other.right <= box.left:
                break
            if collide(other, box):
                pairs.append((other, box))
        active.add(box)
    return pairs
