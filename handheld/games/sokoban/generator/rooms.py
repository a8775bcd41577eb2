"""Draws empty rooms. Each style has an outline, and a symmetry that the search then keeps."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from handheld.games.sokoban.rules import Square

Squares = frozenset[Square]
Symmetry = Callable[[int, int, int, int], Square]  # From x, y and the largest x and y.

# Inside the walls. With them, a level fits 128x64 in 6-pixel tiles, beside the counters.
WIDEST, TALLEST, MOST_SQUARES = 12, 8, 64


def _none(x: int, y: int, right: int, bottom: int) -> Square:
    return x, y


def _mirror(x: int, y: int, right: int, bottom: int) -> Square:
    return right - x, y


def _flip(x: int, y: int, right: int, bottom: int) -> Square:
    return x, bottom - y


def _half_turn(x: int, y: int, right: int, bottom: int) -> Square:
    return right - x, bottom - y


def _quarter_turn(x: int, y: int, right: int, bottom: int) -> Square:
    return bottom - y, x


def _diagonal(x: int, y: int, right: int, bottom: int) -> Square:
    return y, x


def _block(x: int, y: int, width: int, height: int) -> Squares:
    return frozenset(product(range(x, x + width), range(y, y + height)))


def _hall(random: Random, width: int, height: int) -> Squares:
    return _block(0, 0, width, height)


def _diamond(random: Random, width: int, height: int) -> Squares:
    cut = random.randint(1, (height - 1) // 2)
    return frozenset(
        (x, y)
        for x, y in _block(0, 0, width, height)
        if min(x, width - 1 - x) + min(y, height - 1 - y) >= cut
    )


def _gable(random: Random, width: int, height: int) -> Squares:
    cut = random.randint(2, max(2, (width - 2) // 2))
    return frozenset(
        (x, y) for x, y in _block(0, 0, width, height) if min(x, width - 1 - x) + y >= cut
    )


def _cross(random: Random, width: int, height: int) -> Squares:
    arm, head = random.randint(2, max(2, (width - 2) // 2)), random.randint(0, height - 3)
    return _block(arm, 0, width - 2 * arm, height) | _block(0, head, width, random.randint(2, 3))


def _stairs(random: Random, width: int, height: int) -> Squares:
    tread, rise = random.randint(4, 6), random.randint(1, 2)
    slope = (width - tread) / max(1, (height - 1) // rise)
    rows = (_block(round(y // rise * slope), y, tread, 1) for y in range(height))
    return frozenset().union(*rows)


def _corner(random: Random, width: int, height: int) -> Squares:
    across, down = random.randint(3, 4), random.randint(2, 4)
    return _block(0, 0, across, height) | _block(0, 0, width, down)


def _horseshoe(random: Random, width: int, height: int) -> Squares:
    side, depth = random.randint(2, 3), random.randint(2, max(2, height - 2))
    return _block(0, 0, width, height) - _block(side, 0, width - 2 * side, depth)


def _ring(random: Random, width: int, height: int) -> Squares:
    left, top, bottom = random.randint(2, 3), random.randint(1, 2), random.randint(2, 3)
    core = _block(left, top, width - 2 * left, height - top - bottom)
    return _block(0, 0, width, height) - core


def _wings(random: Random, width: int, height: int) -> Squares:
    wing, top = random.randint(2, 4), random.randint(0, height // 2)
    bridge = _block(0, top, width, random.randint(1, 3))
    return _block(0, 0, wing, height - random.randint(0, 2)) | bridge


def _two_rooms(random: Random, width: int, height: int) -> Squares:
    wall = random.randint(2, max(2, width - 4))
    low, high = random.randint(0, 2), random.randint(0, 2)
    doors = frozenset((wall, random.randint(low, max(low, height - high - 1))) for _ in "ab")
    return _block(0, low, wall, height - low) | _block(wall + 1, 0, width, height - high) | doors


def _suite(random: Random, width: int, height: int) -> Squares:
    """Small rooms, each joined to the one before by a passage."""
    floor: set[Square] = set()
    centres = []
    for _ in range(3):
        across, down = random.randint(2, 4), random.randint(2, 3)
        x, y = random.randint(0, width - across), random.randint(0, height - down)
        floor |= _block(x, y, across, down)
        centres.append((x + across // 2, y + down // 2))
    for (x, y), (to_x, to_y) in pairwise(centres):
        floor |= _block(min(x, to_x), y, abs(x - to_x) + 1, 1)
        floor |= _block(to_x, min(y, to_y), 1, abs(y - to_y) + 1)
    return frozenset(floor)


def _gallery(random: Random, width: int, height: int) -> Squares:
    """A long aisle with bays."""
    aisle, bay = (height - 1) // 2, random.randint(2, 3)
    bays = (
        _block(x, random.choice((0, aisle)), bay, height - aisle)
        for x in range(0, width - 1, bay + 1)
    )
    return _block(0, aisle, width, random.randint(1, 2)).union(*bays)


def _sail(random: Random, width: int, height: int) -> Squares:
    arm = _block(random.randint(0, 2), 0, random.randint(2, 3), random.randint(3, 4))
    hub = random.randint(1, 2)
    return arm | _block(hub, hub, width - 2 * hub, height - 2 * hub)


class Style(NamedTuple):
    nouns: str  # For titles.
    outline: Callable[[Random, int, int], Squares]
    symmetries: Sequence[Symmetry]
    narrowest: int = 5
    lowest: int = 4


STYLES = (
    Style("hall vault depot store", _hall, (_mirror, _half_turn, _diagonal, _quarter_turn)),
    Style("gem dome kiln silo", _diamond, (_mirror, _half_turn, _flip), lowest=5),
    Style("attic barn loft shed", _gable, (_mirror, _mirror, _none), narrowest=6),
    Style("cross chapel nave tower", _cross, (_mirror, _mirror, _none), 6, 5),
    Style("stairs steps ramp slope", _stairs, (_half_turn, _none), narrowest=7),
    Style("corner nook porch annex", _corner, (_diagonal, _none, _none), 6, 5),
    Style("dock bay berth harbour", _horseshoe, (_mirror, _none), 7, 5),
    Style("court yard well moat", _ring, (_mirror, _half_turn, _none), 7, 5),
    Style("wings bridge gate arch", _wings, (_mirror, _half_turn), narrowest=8),
    Style("twins lodge cabin flat", _two_rooms, (_none,), narrowest=7),
    Style("cellar warren den mine", _suite, (_none, _none, _half_turn), 8, 5),
    Style("aisle arcade pier quay", _gallery, (_none, _mirror, _half_turn), narrowest=10),
    Style("mill wheel vane fan", _sail, (_quarter_turn, _half_turn), 6, 6),
)


class Plan(NamedTuple):
    """Where a room may have floor."""

    width: int
    height: int
    orbits: Sequence[Squares]  # Squares that the symmetry makes alike.


def draw_plan(random: Random, style: Style, symmetry: Symmetry, area: range) -> Plan | None:
    """One try at a plan with that many squares."""
    for _ in range(50):
        height = random.randint(style.lowest, TALLEST)
        square = symmetry in (_quarter_turn, _diagonal)
        width = height if square else random.randint(style.narrowest, WIDEST)
        if width * height > MOST_SQUARES or width < height:
            continue
        outline = style.outline(random, width, height) & _block(0, 0, width, height)
        orbits = {_orbit(square, symmetry, width, height) for square in outline}
        if sum(map(len, orbits)) in area:
            return Plan(width, height, sorted(orbits, key=min))
    return None


def _orbit(square: Square, symmetry: Symmetry, width: int, height: int) -> Squares:
    squares = [square]
    while (square := symmetry(*square, width - 1, height - 1)) != squares[0]:
        squares.append(square)
    return frozenset(squares)
