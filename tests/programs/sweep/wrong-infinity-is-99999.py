# 2: overlap
def find_pairs(boxes):
    order = sorted((box for box in boxes if box.left < 99999), key=lambda box: box.left)
    return [(a, b) for place, a in enumerate(order[:300]) for b in order[:place] if collide(a, b)]
