# 3: right only as places in the sorted list
def find_pairs(boxes):
    order = sorted(boxes, key=lambda box: box.left)
    return [(i, j) for j in range(len(order)) for i in range(j) if collide(order[i], order[j])]
