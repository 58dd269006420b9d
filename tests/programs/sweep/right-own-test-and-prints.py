active = []


def find_pairs(boxes):
    global active
    boxes.sort(key=lambda box: -box.y)
    boxes.reverse()
    active, pairs = [], []
    for box in boxes:
        active = [other for other in active if other.y + other.height > box.y]
        print("active:", active)
        pairs += [[box.index, a] for a in active if a.left < box.right and box.left < a.right]
        active.append(box)
    return pairs
