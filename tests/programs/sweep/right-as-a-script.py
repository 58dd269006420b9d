import io
import os
import sys

sys.stdin.reconfigure(encoding="utf-8")
sys.stdout.reconfigure(encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
HERE = os.path.dirname(__file__)
Pair = tuple[Box, Box]


class Integer:
    """Like NumPy's, it is no int."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def find_pairs(boxes: list[Box]) -> list[Pair]:
    order = sorted(boxes, key=lambda box: box.left)
    for place, a in enumerate(order):
        for b in order[place + 1 :]:
            if b.left >= a.right:
                break
            if collide(Integer(a.index), Integer(b.index)):
                yield Integer(a.index), Integer(b.index)


try:
    input("Press Enter")
finally:
    sys.exit(0)
