def find_pairs(boxes):
    active, pairs = [], []
    for box in sorted(boxes, key=lambda box: box.left):
        active = [other for other in active if other.right > box.left]
        for other in active:
            if other.top < box.bottom and box.top < other.bottom:
                pairs.append((other.index, box.index))
        active.append(box)
    return pairs
