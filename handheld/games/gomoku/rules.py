"""Freestyle Gomoku: five or more in a line wins, and no move is forbidden."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from functools import cached_property
from typing import NamedTuple

SIZE = 15
CENTRE = SIZE // 2, SIZE // 2
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))

Point = tuple[int, int]

# A set of points is quickest as an integer's bits. A spare one after each row keeps rows apart.
ROW_BITS = SIZE + 1
BIT_STEPS = tuple(abs(dx + dy * ROW_BITS) for dx, dy in AXES)
EVERY_POINT = sum(2**SIZE - 1 << y * ROW_BITS for y in range(SIZE))


class Stone(Enum):
    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Stone":
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK


class Reason(Enum):
    FIVE = "five in a row"
    NO_ROOM = "no room left for a five"
    AGREEMENT = "draw agreed"
    RESIGNATION = "resigned"


class Outcome(NamedTuple):
    reason: Reason
    winner: Stone | None = None
    line: tuple[Point, ...] = ()  # The winning stones, from one end to the other.


class Ending(StrEnum):
    """The moves that are not stones."""

    DRAW = "draw"
    RESIGN = "resign"


Move = Point | Ending


@dataclass(frozen=True)
class Position:
    turn: Stone = Stone.BLACK
    points: tuple[Point, ...] = ()  # In the order played.
    ending: Ending | None = None

    def stones_of(self, stone: Stone) -> tuple[Point, ...]:
        """Newest first."""
        return self.points[-2::-2] if stone is self.turn else self.points[::-2]

    @property
    def sides(self) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
        """The stones of the side to move, and those of the other."""
        return self.stones_of(self.turn), self.stones_of(self.turn.other)

    def is_legal(self, point: Point) -> bool:
        return on_board(point) and point not in self.points and self.outcome is None

    def play(self, move: Move) -> "Position":
        if isinstance(move, Ending) and self.outcome is None:
            return replace(self, ending=move)
        if isinstance(move, Ending) or not self.is_legal(move):
            raise ValueError(f"{move} is not a legal move")
        return Position(self.turn.other, (*self.points, move))

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.ending is Ending.DRAW:
            return Outcome(Reason.AGREEMENT)
        if self.ending is Ending.RESIGN:
            return Outcome(Reason.RESIGNATION, self.turn.other)
        if not self.points:
            return None
        last_movers = set(self.stones_of(self.turn.other))
        for axis in AXES:
            if len(line := _run_through(self.points[-1], axis, last_movers)) >= 5:
                return Outcome(Reason.FIVE, self.turn.other, line)
        rooms = (EVERY_POINT ^ as_bits(blockers) for blockers in self.sides)
        if any(line_starts([room] * 5, step) for room in rooms for step in BIT_STEPS):
            return None
        return Outcome(Reason.NO_ROOM)


def on_board(point: Point) -> bool:
    return 0 <= point[0] < SIZE and 0 <= point[1] < SIZE


def _run_through(point: Point, axis: Point, stones: set[Point]) -> tuple[Point, ...]:
    (x, y), (dx, dy) = point, axis
    while (x - dx, y - dy) in stones:
        x, y = x - dx, y - dy
    run = []
    while (x, y) in stones:
        run.append((x, y))
        x, y = x + dx, y + dy
    return tuple(run)


def as_bits(points: Iterable[Point]) -> int:
    return sum([1 << x + y * ROW_BITS for x, y in points])


def line_starts(sets: Iterable[int], step: int) -> int:
    """The points from which a line, going by `step`, takes a point from each set in turn."""
    starts = EVERY_POINT
    for distance, points in enumerate(sets):
        starts &= points >> distance * step
    return starts
