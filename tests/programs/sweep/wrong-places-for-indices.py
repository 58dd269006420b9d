# 3: overlap and were tested, but are not in the answer
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left)
    return [(i, j) for j in range(len(order)) for i in range(j) if collide(order[i], order[j])]
