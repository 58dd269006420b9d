"""Uses each construct that some version of Python traces in its own way."""

from __future__ import annotations

import contextlib
import enum
import functools
from dataclasses import dataclass

tests = 0


class Printable:
    pass


class Side(Printable, str, enum.Enum):
    LEFT = "left"


class Span(Printable, tuple):
    pass


@dataclass(frozen=True)
class Pair(Printable):
    first: int
    second: int


@functools.cache
def factorial(n):
    return n * factorial(n - 1) if n else 1


def later_boxes(order, place):
    """Yields those that begin before this box ends."""
    for other in order[place + 1:]:
        if other.left >= order[place].right:
            return
        yield other


def find_pairs(boxes):
    global tests
    assert later_boxes.__doc__.startswith("Yields") and factorial(2) == 2
    assert len({Span((1, 2)), Span((1, 2)), Pair(1, 2), Pair(1, 2), Side.LEFT}) == 3
    order = sorted(
        [a for a in boxes],
        key=lambda a: a.left,
    )
    widths = {a.index: {b.width for b in boxes} for a in order}
    pairs, turns = [], 0

    def keep(found):
        nonlocal turns
        turns += 1
        pairs.extend(found)

    for place, a in enumerate(order):
        next(later_boxes(order, place), None)
        try:
            widths[-1]
        except KeyError:
            pass
        finally:
            tests += 1
        if a.width < 0:
            break
        elif place == len(order) - 1:
            continue
        with contextlib.suppress(IndexError):
            keep((a, b) for b in later_boxes(order, place) if collide(a, b))
            order[len(order)]
    else:
        while True:
            turns -= 1
            if turns < 0:
                break
    return pairs
