# 2: was stopped at line
def find_pairs(boxes):
    pairs = []
    for i, a in enumerate(boxes):
        j = i + 1
        while j < len(boxes):
            if collide(a, boxes[j]):
                pairs.append((a, boxes[j]))
                j += 1
    return pairs
