"""The rules of Snake. Every step costs the same however long the snake is."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum
from math import ceil
from random import Random
from typing import NamedTuple

Cell = tuple[int, int]
Direction = tuple[int, int]
Size = tuple[int, int]

UP, DOWN, LEFT, RIGHT = DIRECTIONS = (0, -1), (0, 1), (-1, 0), (1, 0)
STILL = (0, 0)  # The heading of a single cell, which may set off any way.
STARTING_LENGTH = 3
MOST_QUEUED_TURNS = 3
APPLES_PER_BONUS = 5
BONUS_POINTS = 10  # When it is new, falling to an apple's one as its time runs out.


class Step(Enum):
    MOVED = "moved"
    ATE = "ate"
    ATE_BONUS = "ate bonus"
    CRASHED = "crashed"
    WON = "won"


class Field(NamedTuple):
    """Where a game is played. One that is not Classic wraps, has bonuses and frees the tail."""

    size: Size
    is_classic: bool = True
    walls: frozenset[Cell] = frozenset()
    apples_to_win: int | None = None  # None to play until it is full.

    def floor(self) -> list[Cell]:
        width, height = self.size
        return [(x, y) for y in range(height) for x in range(width) if (x, y) not in self.walls]

    def beyond(self, cell: Cell, direction: Direction, steps: int = 1) -> Cell:
        x, y = cell[0] + steps * direction[0], cell[1] + steps * direction[1]
        return (x, y) if self.is_classic else (x % self.size[0], y % self.size[1])

    def direction(self, cell: Cell, neighbour: Cell) -> Direction:
        for direction in DIRECTIONS:
            if self.beyond(cell, direction) == neighbour:
                return direction
        raise ValueError(f"{neighbour} is not next to {cell}")

    @property
    def bonus_steps(self) -> int:
        """How long a bonus stays: twice the longest way across an open field that wraps."""
        return sum(self.size)

    def starting_body(self, head: Cell, heading: Direction) -> list[Cell]:
        return [self.beyond(head, heading, -behind) for behind in range(STARTING_LENGTH)]


class FreeCells:
    """A set that can also give a random member, all in constant time."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._cells = list(cells)
        self._places = {cell: place for place, cell in enumerate(self._cells)}

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._places

    def add(self, cell: Cell) -> None:
        self._places[cell] = len(self._cells)
        self._cells.append(cell)

    def remove(self, cell: Cell) -> None:
        place, last = self._places.pop(cell), self._cells.pop()
        if last != cell:
            self._cells[place], self._places[last] = last, place

    def pick(self, random: Random, sparing: Cell | None = None) -> Cell | None:
        if sparing is None:
            return random.choice(self._cells) if self._cells else None
        self.remove(sparing)
        cell = self.pick(random)
        self.add(sparing)
        return cell


class Snake:
    def __init__(
        self, field: Field, body: Sequence[Cell], heading: Direction, random: Random
    ) -> None:
        self.field = field
        self.body = deque(body)  # Head first.
        self.heading = heading
        self.eaten = 0
        self.points = 0
        self.ending: Step | None = None
        self.bonus: Cell | None = None
        self.bonus_steps_left = 0
        self._random = random
        self._turns: deque[Direction] = deque()
        self._free = FreeCells(field.floor())
        for cell in body:
            self._free.remove(cell)
        self.food = self._free.pick(random)

    @classmethod
    def starting(cls, field: Field, random: Random) -> "Snake":
        """Near the left edge, heading right."""
        return cls(field, field.starting_body((4, field.size[1] // 2), RIGHT), RIGHT, random)

    @classmethod
    def hatching(cls, field: Field, random: Random) -> "Snake":
        """One cell long, anywhere."""
        return cls(field, [random.choice(field.floor())], STILL, random)

    @property
    def is_about_to_crash(self) -> bool:
        return not self._can_go(self._turns[0] if self._turns else self.heading)

    def turn(self, direction: Direction) -> None:
        """Queue a turn for a later step, so that two quick presses make a U-turn."""
        dx, dy = self._turns[-1] if self._turns else self.heading
        if direction not in ((dx, dy), (-dx, -dy)) and len(self._turns) < MOST_QUEUED_TURNS:
            self._turns.append(direction)

    def swerve(self, direction: Direction) -> None:
        """Take this turn in place of those that are queued, if there is room that way."""
        if self._can_go(direction):
            self._turns.clear()
            self.turn(direction)

    def step(self) -> Step:
        if self.ending:
            return self.ending
        if self._turns:
            self.heading = self._turns.popleft()
        if not self._can_go(self.heading):
            self.ending = Step.CRASHED
            return self.ending
        head = self.field.beyond(self.body[0], self.heading)
        if head != self.food:
            self._free.add(self.body.pop())
        self._free.remove(head)
        self.body.appendleft(head)
        if head == self.bonus:
            return self._eat_bonus()
        if self.bonus:
            self._age_bonus()
        return self._eat_apple() if head == self.food else Step.MOVED

    def _can_go(self, direction: Direction) -> bool:
        cell = self.field.beyond(self.body[0], direction)
        return cell in self._free or (cell == self.body[-1] and not self.field.is_classic)

    def _eat_apple(self) -> Step:
        self.eaten += 1
        self.points += 1
        self.food = self._free.pick(self._random, sparing=self.bonus)
        if self.food is None:  # The last free cell is for an apple.
            self.food, self.bonus = self.bonus, None
        if self.food is None or self.eaten == self.field.apples_to_win:
            self.food, self.bonus, self.ending = None, None, Step.WON
        elif not (self.field.is_classic or self.bonus or self.eaten % APPLES_PER_BONUS):
            self.bonus = self._free.pick(self._random, sparing=self.food)
            self.bonus_steps_left = self.field.bonus_steps
        return self.ending or Step.ATE

    def _eat_bonus(self) -> Step:
        self.points += ceil(BONUS_POINTS * self.bonus_steps_left / self.field.bonus_steps)
        self.bonus = None
        return Step.ATE_BONUS

    def _age_bonus(self) -> None:
        self.bonus_steps_left -= 1
        if self.bonus_steps_left == 0:
            self.bonus = None
