"""Sokoban: the porter walks, and pushes one box at a time."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

Square = tuple[int, int]


class Direction(Enum):
    """The value is the step, and the name's first letter is the move in LURD notation."""

    LEFT = -1, 0
    UP = 0, -1
    RIGHT = 1, 0
    DOWN = 0, 1

    def of(self, square: Square, distance: int = 1) -> Square:
        dx, dy = self.value
        return square[0] + dx * distance, square[1] + dy * distance


# By its letter in LURD notation, where a capital is a push.
DIRECTION_OF = {letter: way for way in Direction for letter in (way.name[0], way.name[0].lower())}


def count_pushes(lurd: str) -> int:
    return sum(map(lurd.count, "LURD"))


class Room(NamedTuple):
    """The part of a level that never changes."""

    width: int
    height: int
    walls: frozenset[Square]
    floor: frozenset[Square]  # All that the walls enclose around the porter.
    goals: frozenset[Square]


class Position(NamedTuple):
    room: Room
    porter: Square
    boxes: frozenset[Square]
    pushes: int = 0

    @property
    def is_won(self) -> bool:
        """Only after a push, since some real levels start with every box on a goal."""
        return self.pushes > 0 and self.boxes == self.room.goals

    def is_legal(self, direction: Direction) -> bool:
        needed = direction.of(self.porter)
        if needed in self.boxes:
            needed = direction.of(needed)
        return needed in self.room.floor and needed not in self.boxes

    def play(self, direction: Direction) -> "Position":
        if not self.is_legal(direction):
            raise ValueError(f"the porter at {self.porter} can't go {direction.name.lower()}")
        ahead = direction.of(self.porter)
        if ahead not in self.boxes:
            return self._replace(porter=ahead)
        boxes = self.boxes - {ahead} | {direction.of(ahead)}
        return Position(self.room, ahead, boxes, self.pushes + 1)

    def letter(self, direction: Direction) -> str:
        """That move from here, in LURD notation."""
        letter = direction.name[0]
        return letter if direction.of(self.porter) in self.boxes else letter.lower()

    def take_back(self, letter: str) -> "Position":
        """The position from which that move led to this one."""
        direction = DIRECTION_OF[letter]
        behind = direction.of(self.porter, -1)
        if letter.islower():
            return self._replace(porter=behind)
        boxes = self.boxes - {direction.of(self.porter)} | {self.porter}
        return Position(self.room, behind, boxes, self.pushes - 1)


class Push(NamedTuple):
    box: Square
    direction: Direction

    @property
    def stand(self) -> Square:
        """Where the porter pushes from."""
        return self.direction.of(self.box, -1)

    @property
    def target(self) -> Square:
        return self.direction.of(self.box)


def pushes_in(porter: Square, lurd: str) -> Iterator[tuple[int, Push]]:
    """Each push of a porter who starts there, with its letter's index."""
    for index, letter in enumerate(lurd):
        porter = DIRECTION_OF[letter].of(porter)
        if letter.isupper():
            yield index, Push(porter, DIRECTION_OF[letter])
