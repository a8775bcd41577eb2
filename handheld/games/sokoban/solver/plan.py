# cython: annotation_typing=False, infer_types=True
"""An order in which to fill the goals, and how far along it a position is."""

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor
from handheld.games.sokoban.solver.memory import Memory

Step = tuple[int, int]


class Plan:
    """Boxes go on the `first` squares in any order. Then each step, (source, square), brings one
    to its square: from where an earlier step parked it, or with source 0 from anywhere.
    """

    def __init__(self, floor: Floor, first: list[int], steps: list[Step]) -> None:
        steps = _joined(steps)
        self._floor, self._memory = floor, Memory()
        self._length, self._first_count = len(steps), len(first)
        self._stage = self._first_filled = 0
        self._first = self._memory.ints(len(first))
        self._is_first = self._memory.ints(floor.size)
        for index in range(self._first_count):
            self._first[index] = first[index]
            self._is_first[self._first[index]] = True
        self._sources = self._memory.ints(self._length)
        self._squares = self._memory.ints(self._length)
        for index in range(self._length):
            self._sources[index], self._squares[index] = steps[index]
        self._completes = self._memory.ints(floor.size)  # The stage that lacks only a box here.

    def lift(self, board: Board) -> None:
        """Prepare `progress_with`, for the squares that the board has blocked."""
        blocked = board.blocked
        missing = lacking = 0  # How many squares of the stage are empty, and their xor.
        for index in range(self._first_count):
            square = self._first[index]
            self._completes[square] = 0
            missing += 1 + blocked[square]
            lacking ^= square & ~blocked[square]
        for step in range(self._length):
            self._completes[self._squares[step]] = 0
        self._first_filled, self._stage = self._first_count - missing, 0
        for step in range(self._length):
            source, square = self._sources[step], self._squares[step]
            missing += blocked[square] - blocked[source]
            lacking ^= (square & ~blocked[square]) ^ (source & ~blocked[source])
            if missing == 0:
                self._stage = step + 1
            elif missing == 1:
                self._completes[lacking] = step + 1
        self._floor.work += self._length

    def progress_with(self, square: int) -> int:
        """With one more box, on the square; or on none, for square 0."""
        stage = max(self._stage, self._completes[square])
        return self._first_count + stage if stage else self._first_filled + self._is_first[square]


def _joined(steps: list[Step]) -> list[Step]:
    """Steps in a row by one box become one."""
    joined: list[Step] = []
    for source, square in steps:
        if joined and joined[len(joined) - 1][1] == source:
            source = joined.pop()[0]
        if source != square:
            joined.append((source, square))
    return joined
