# 3: Give collide the two boxes
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left)
    return [(order[i], order[j]) for i in range(len(order)) for j in range(i) if collide(i, j)]
