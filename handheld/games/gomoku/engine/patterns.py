"""Tables of what a stone would make on an empty point.

Along one axis, the four neighbours on each side form a *line key*: the low byte marks the
player's own stones, and the high byte those points that the opponent or the edge has taken.
`SHAPES` turns a key into a Shape. The four axes' shapes, read as a number in base `len(Shape)`,
index `THREATS` and `WORTH`.
"""

from array import array
from enum import IntEnum
from itertools import combinations_with_replacement, permutations


class Shape(IntEnum):
    """One more stone raises a shape by two. An open four has two ways to become a five."""

    NOTHING = 0
    ONE = 1
    TWO = 2
    OPEN_TWO = 3
    THREE = 4
    OPEN_THREE = 5
    FOUR = 6
    OPEN_FOUR = 7
    FIVE = 8


class Threat(IntEnum):
    NONE = 0
    DOUBLE_THREE = 1
    FOUR = 2
    FOUR_THREE = 3
    UNSTOPPABLE = 4  # An open four, or two fours.
    FIVE = 5


_SHAPE_WORTH = (0, 0, 1, 5, 6, 17, 15, 60, 200)
_THREAT_WORTH = (0, 60, 0, 100, 120, 200)


def _build_shapes() -> bytearray:
    shapes = bytearray(1 << 16)
    fives = [0b1111 << shift for shift in range(5)]  # With the middle point, which has no bit.
    gaps = [[1 << bit for bit in range(8) if not taken >> bit & 1] for taken in range(256)]
    for blocked in range(256):
        possible = [five for five in fives if not five & blocked]
        # Counting down, every line with one more stone is known before it is needed.
        for own in reversed(range(256)) if possible else ():
            if own & blocked:
                continue
            key = blocked << 8 | own
            grown = [shapes[key | gap] for gap in gaps[own | blocked]]
            if any(own & five == five for five in possible):
                shapes[key] = Shape.FIVE
            elif (ways := grown.count(Shape.FIVE)) > 0:
                shapes[key] = Shape.OPEN_FOUR if ways > 1 else Shape.FOUR
            else:
                shapes[key] = max(Shape.ONE, max(grown) - 2)
    return shapes


def _threat(shapes: tuple[Shape, ...]) -> Threat:
    fours, threes = shapes.count(Shape.FOUR), shapes.count(Shape.OPEN_THREE)
    if Shape.FIVE in shapes:
        return Threat.FIVE
    if Shape.OPEN_FOUR in shapes or fours > 1:
        return Threat.UNSTOPPABLE
    if fours:
        return Threat.FOUR_THREE if threes else Threat.FOUR
    return Threat.DOUBLE_THREE if threes > 1 else Threat.NONE


def _build_ratings() -> tuple[bytearray, "array[int]"]:
    base = len(Shape)
    threats, worth = bytearray(base**4), array("i", [0]) * base**4
    for shapes in combinations_with_replacement(Shape, 4):
        threat = _threat(shapes)
        values = [_SHAPE_WORTH[shape] for shape in shapes]
        # Lines that cross are worth more than the same lines apart.
        crossing = min(values[-1], 20) * min(values[-2], 20) // 8
        total = sum(values) + crossing + _THREAT_WORTH[threat]
        for a, b, c, d in permutations(shapes):
            index = ((a * base + b) * base + c) * base + d
            threats[index], worth[index] = threat, total
    return threats, worth


SHAPES = _build_shapes()
THREATS, WORTH = _build_ratings()
