"""Tables of what a stone would make on an empty point.

Along one axis, the four neighbours on each side form a *key*: the low byte marks side 0's stones,
and the high byte side 1's. Both mark a point beyond the edge. `SHAPES` turns a key into a byte,
with side 0's Shape in its low half and side 1's in its high half.

One side's four shapes, in four bits each, index `PATTERNS`. A *pattern* is the Threat that they
make, above twelve bits of *code*, which numbers the shapes whatever their order. The trained
weights are kept by code.
"""

from array import array
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement, permutations


class Shape(IntEnum):
    """An open shape can grow into an open four. The wider it is, the more ways it has."""

    NOTHING = 0
    ONE = 1
    OPEN_ONE = 2
    WIDE_ONE = 3
    TWO = 4
    OPEN_TWO = 5
    WIDE_TWO = 6
    WIDEST_TWO = 7
    THREE = 8
    OPEN_THREE = 9
    WIDE_THREE = 10
    FOUR = 11
    OPEN_FOUR = 12
    FIVE = 13


class Threat(IntEnum):
    NONE = 0
    DOUBLE_THREE = 1
    FOUR = 2
    FOUR_AND_MORE = 3  # A four, and a three that can become the next.
    FOUR_THREE = 4
    UNSTOPPABLE = 5  # An open four, or two fours.
    FIVE = 6


# For each shape that one more stone could make: the shapes before it, by how many ways they have.
_GROWS_FROM = (
    (Shape.FIVE, (Shape.FOUR, Shape.OPEN_FOUR)),
    (Shape.OPEN_FOUR, (Shape.OPEN_THREE, Shape.WIDE_THREE)),
    (Shape.FOUR, (Shape.THREE,)),
    (Shape.OPEN_THREE, (Shape.OPEN_TWO, Shape.OPEN_TWO, Shape.WIDE_TWO, Shape.WIDEST_TWO)),
    (Shape.THREE, (Shape.TWO,)),
    (Shape.OPEN_TWO, (*[Shape.OPEN_ONE] * 4, Shape.WIDE_ONE)),
    (Shape.TWO, (Shape.ONE,)),
)

COMBINATIONS = list(combinations_with_replacement(range(len(Shape)), 4))  # By code.
TAKEN_CODE = len(COMBINATIONS)  # Where there is a stone, or no board.
CODE_COUNT = TAKEN_CODE + 1


def _first_sides_shapes() -> bytearray:
    fives = [0b1111 << shift for shift in range(5)]  # With the middle point, which has no bit.
    complete = [[five for five in fives if stones & five == five] for stones in range(256)]
    gaps = [[1 << bit for bit in range(8) if not taken >> bit & 1] for taken in range(256)]
    rules = [next((rule for rule in _GROWS_FROM if rule[0] <= shape), None) for shape in Shape]
    shapes, every_byte = bytearray(), int.from_bytes(range(256))
    for blocked in range(256):
        row, free = bytearray(256), 255 - blocked
        unblocked = (every_byte & int.from_bytes(bytes([free]) * 256)).to_bytes(256)
        # Counting down, every line with one more stone is known before it is needed.
        for own in sorted(set(unblocked), reverse=True):
            if complete[own]:
                row[own] = Shape.FIVE
            elif complete[free]:
                grown = [row[own | gap] for gap in gaps[own | blocked]]
                goal, by_ways = rules[max(grown)] or _GROWS_FROM[-1]
                ways = len([shape for shape in grown if shape >= goal])
                row[own] = by_ways[min(ways, len(by_ways)) - 1]
        shapes += unblocked.translate(row)
    return shapes


def _build_shapes() -> bytearray:
    first = _first_sides_shapes()
    second = b"".join(first[low::256] for low in range(256))  # With the key's bytes swapped.
    return bytearray((int.from_bytes(first) | int.from_bytes(second) << 4).to_bytes(len(first)))


def _build_patterns() -> "array[int]":
    patterns = array("H", [TAKEN_CODE]) * 2**16
    for code, shapes in enumerate(COMBINATIONS):
        pattern = _threat(*shapes[2:]) << 12 | code
        for a, b, c, d in permutations(shapes):
            patterns[a << 12 | b << 8 | c << 4 | d] = pattern
    return patterns


@cache
def _threat(second: int, best: int) -> Threat:
    if best == Shape.FIVE:
        return Threat.FIVE
    if best == Shape.OPEN_FOUR or second == Shape.FOUR:
        return Threat.UNSTOPPABLE
    if second >= Shape.OPEN_THREE:
        return Threat.FOUR_THREE if best == Shape.FOUR else Threat.DOUBLE_THREE
    if best == Shape.FOUR:
        return Threat.FOUR_AND_MORE if second == Shape.THREE else Threat.FOUR
    return Threat.NONE


SHAPES = _build_shapes()
PATTERNS = _build_patterns()
