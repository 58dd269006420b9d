# 3: right on its first call, but wrong on its second
pairs = []


def find_pairs(boxes):
    for place, a in enumerate(boxes):
        pairs.extend((a, b) for b in boxes[:place] if collide(a, b))
    return pairs
