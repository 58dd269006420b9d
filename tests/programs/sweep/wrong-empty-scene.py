# 0: Line 3 raised IndexError
def find_pairs(boxes):
    active, pairs = [boxes[0]], []
    for box in boxes[1:]:
        pairs += [(box, other) for other in active if collide(box, other)]
        active.append(box)
    return pairs
