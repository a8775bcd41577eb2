"""Classic Snake. Every step costs the same however long the snake is."""

from collections import deque
from collections.abc import Sequence
from enum import Enum
from random import Random

Cell = tuple[int, int]
Direction = tuple[int, int]

MOST_QUEUED_TURNS = 3


class Step(Enum):
    MOVED = "moved"
    ATE = "ate"
    CRASHED = "crashed"
    WON = "won"


class FreeCells:
    """A set that can also give a random member, all in constant time."""

    def __init__(self, width: int, height: int) -> None:
        self._cells = [(x, y) for y in range(height) for x in range(width)]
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

    def pick(self, random: Random) -> Cell | None:
        return random.choice(self._cells) if self._cells else None


class Snake:
    def __init__(
        self, size: tuple[int, int], body: Sequence[Cell], heading: Direction, random: Random
    ) -> None:
        self.size = size
        self.body = deque(body)  # Head first.
        self.heading = heading
        self.eaten = 0
        self.ending: Step | None = None
        self._random = random
        self._turns: deque[Direction] = deque()
        self._free = FreeCells(*size)
        for cell in body:
            self._free.remove(cell)
        self.food = self._free.pick(random)

    @classmethod
    def starting(cls, size: tuple[int, int], random: Random) -> "Snake":
        """Three cells long, near the left wall and heading right."""
        y = size[1] // 2
        return cls(size, [(4, y), (3, y), (2, y)], (1, 0), random)

    def turn(self, direction: Direction) -> None:
        """Queue a turn for a later step, so that two quick presses make a U-turn."""
        dx, dy = self._turns[-1] if self._turns else self.heading
        if direction not in ((dx, dy), (-dx, -dy)) and len(self._turns) < MOST_QUEUED_TURNS:
            self._turns.append(direction)

    def step(self) -> Step:
        if self.ending:
            return self.ending
        if self._turns:
            self.heading = self._turns.popleft()
        (x, y), (dx, dy) = self.body[0], self.heading
        head = x + dx, y + dy
        if head not in self._free:  # The tail has not left yet, so it counts.
            self.ending = Step.CRASHED
            return self.ending
        self._free.remove(head)
        self.body.appendleft(head)
        if head != self.food:
            self._free.add(self.body.pop())
            return Step.MOVED
        self.eaten += 1
        self.food = self._free.pick(self._random)
        if self.food is None:
            self.ending = Step.WON
        return self.ending or Step.ATE
