"""The picture of one cell, at any size from 3 pixels up. None spills into the next cell."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from math import hypot
from pathlib import Path
from typing import NamedTuple

from handheld.games.snake.rules import Direction
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet, Sprite

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
SNACK_SIZES = (12, 9, 6, 4, 3)


class Look(Enum):
    PLAIN = auto()
    GAPING = auto()  # A head with food straight ahead.
    FED = auto()  # Where food was swallowed.
    DEAD = auto()


class Segment(NamedTuple):
    ahead: Direction
    behind: Direction | None  # None for the tail.
    is_head: bool = False
    look: Look = Look.PLAIN


def snack(name: str, size: int) -> Sprite:
    """The largest `food` or `bonus` that fits the cell."""
    drawn = next(drawn for drawn in SNACK_SIZES if drawn <= size)
    return SPRITES.get(f"{name}-{drawn}", size // drawn)


@cache
def wall(size: int, has_colour: bool) -> Sprite:
    def colour_at(x: int, y: int) -> Colour | None:
        if not has_colour:  # Chequered, since solid is the snake.
            return None if (x + y) % 2 else Colour.INK
        if size - 1 in (x, y):
            return Colour.DARK_BROWN
        return Colour.WOOD if min(x, y) < size // 6 else Colour.BROWN

    return paint(size, size, colour_at)


@cache
def segment(part: Segment, size: int, has_colour: bool) -> Sprite:
    gap = max(1, size // 6)  # Keeps parallel runs apart.
    width = max(size - gap, 3 if part.is_head else 2)  # A head needs room for an eye.
    centre, (dx, dy) = gap // 2 + width / 2 - 0.5, part.ahead
    edge = 1 - 0.4 / width

    def colour_at(x: int, y: int) -> Colour | None:
        # In half-widths of the body, from the middle of the cell.
        u, v = (x - centre) * 2 / width, (y - centre) * 2 / width
        along, across = u * dx + v * dy, abs(u * dy - v * dx)
        if part.is_head:
            if (face := _face(along, across, width, part.look)) is not None:
                return None if face is Colour.BACK else face
            from_spine = _distance(u, v, part.behind)
        elif part.behind:
            from_spine = min(_distance(u, v, part.behind), _distance(u, v, part.ahead))
        else:  # The tail tapers, to no less than a pixel, and stops short of the gap.
            from_spine = across / min(1, max(0.65 + 0.35 * along, 1.3 / width)) + (along < -1)
        if from_spine > edge:
            return None
        if not has_colour:
            is_wilted = part.look is Look.DEAD and not part.is_head and hypot(u, v) < 0.5
            return None if is_wilted else Colour.INK
        return _skin(part, hypot(u, v), is_rim=width > 6 and from_spine > edge - 2 / width)

    return paint(size, size, colour_at)


def paint(width: int, height: int, colour_at: Callable[[int, int], Colour | None]) -> Sprite:
    rows = ((colour_at(x, y) for x in range(width)) for y in range(height))
    return Sprite(["".join("." if c is None else c.letter for c in row) for row in rows])


def _distance(u: float, v: float, link: Direction | None) -> float:
    """To the line from the middle of the cell out to one side."""
    if link and u * link[0] + v * link[1] > 0:
        return abs(u * link[1] - v * link[0])
    return hypot(u, v)


def _face(along: float, across: float, width: int, look: Look) -> Colour | None:
    """The eyes and the mouth, where BACK is a hole."""
    if width <= 3:  # One eye, as if in profile, and a blunt nose that can't be taken for a tail.
        if across == 0 and (along == 0 or (along > 0 and look is Look.GAPING)):
            return Colour.BACK
        return Colour.GREEN if 0 < along < 1 and across < 1 and look is not Look.DEAD else None
    if look is Look.GAPING and across < 0.9 * (along - 0.3):
        return Colour.BACK
    if width <= 6:
        is_eye = abs(along + 0.01) < 1 / width and round(across * width) == width - 3
        return Colour.BLACK if is_eye else None
    back = -along * width / 2 + width / 10  # In pixels, behind the front of the eye.
    side = across * width / 2 - width / 10
    eye = round(width * 0.3)
    if not (0 <= back < eye + width // 10 and 0 <= side < eye):
        return None
    return Colour.BLACK if back < eye * 0.6 and side < eye * 0.6 else Colour.INK


def _skin(part: Segment, from_middle: float, is_rim: bool) -> Colour:
    if part.look is Look.DEAD:
        rim, body = (Colour.DARK_RED, Colour.RED) if part.is_head else (Colour.LINE, Colour.MUTED)
        return rim if is_rim else body
    if part.is_head or part.behind is None:
        return Colour.DARK_GREEN if is_rim else Colour.GREEN
    if part.look is Look.FED and from_middle < 0.6:
        return Colour.YELLOW
    return Colour.DARK_GREEN if is_rim or from_middle < 0.3 else Colour.GREEN
