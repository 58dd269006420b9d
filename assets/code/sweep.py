# Return every pair (a, b) of boxes that overlap, once.
# Boxes that only touch do not overlap.
#
# A box has left, top, right, bottom and index.
# collide(a, b) is the exact test, and is counted.
# Sort the boxes, and see how few calls you need.

def find_pairs(boxes):
    pairs = []
    return pairs
