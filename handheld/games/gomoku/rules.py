"""Freestyle Gomoku: five or more in a line wins, and no move is forbidden."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

SIZE = 15
AXES = ((1, 0), (0, 1), (1, 1), (1, -1))

Point = tuple[int, int]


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


class Outcome(NamedTuple):
    reason: Reason
    winner: Stone | None = None
    line: tuple[Point, ...] = ()  # The winning stones, from one end to the other.


class Agreement(Enum):
    """The one move that is not a stone."""

    DRAW = "draw"


Move = Point | Agreement


@dataclass(frozen=True)
class Position:
    turn: Stone = Stone.BLACK
    points: tuple[Point, ...] = ()  # In the order played.
    draw_agreed: bool = False

    def stones_of(self, stone: Stone) -> tuple[Point, ...]:
        """Newest first."""
        return self.points[-2::-2] if stone is self.turn else self.points[::-2]

    def is_legal(self, point: Point) -> bool:
        return on_board(point) and point not in self.points and self.outcome is None

    def play(self, move: Move) -> "Position":
        if move is Agreement.DRAW and self.outcome is None:
            return replace(self, draw_agreed=True)
        if move is Agreement.DRAW or not self.is_legal(move):
            raise ValueError(f"{move} is not a legal move")
        return Position(self.turn.other, (*self.points, move))

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.draw_agreed:
            return Outcome(Reason.AGREEMENT)
        if not self.points:
            return None
        mover, waiter = set(self.stones_of(self.turn.other)), set(self.stones_of(self.turn))
        for axis in AXES:
            if len(line := _run_through(self.points[-1], axis, mover)) >= 5:
                return Outcome(Reason.FIVE, self.turn.other, line)
        if any(mover.isdisjoint(five) or waiter.isdisjoint(five) for five in _fives()):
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


@cache
def _fives() -> list[list[Point]]:
    """Every place where five in a row could go."""
    return [
        [(x + step * dx, y + step * dy) for step in range(5)]
        for x, y, (dx, dy) in product(range(SIZE), range(SIZE), AXES)
        if on_board((x + 4 * dx, y + 4 * dy))
    ]
