# 2: Line 3 raised TypeError
def find_pairs(boxes):
    order = [box for _, box in sorted((box.left, box) for box in boxes)]
    return [(a, b) for i, a in enumerate(order) for b in order[:i] if collide(a, b)]
