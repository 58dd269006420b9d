# 2: only touch
def find_pairs(boxes):
    return [
        (a, b)
        for a in boxes
        for b in boxes[a.index + 1 :]
        if a.left <= b.right and b.left <= a.right and a.top <= b.bottom and b.top <= a.bottom
    ]
