# cython: annotation_typing=False, infer_types=True
"""An order in which to fill the goals, and how far along it a position is."""

from collections.abc import Sequence

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board

NEVER = cython.declare(cython.int, 1 << 20)


class Plan:
    """Boxes go on the `first` squares in any order. Then each step, (source, square), brings one
    to its square: from where an earlier step parked it, or with source 0 from anywhere.
    """

    def __init__(self, aim: Aim, first: Sequence[int], steps: Sequence[tuple[int, int]]) -> None:
        self._aim = aim
        memory, size = self._aim.floor.memory, self._aim.floor.size
        self.length = len(steps)
        self._first_count = len(first)
        self._stage = self._missing_first = 0
        self._first = memory.ints(len(first))
        self._is_first = memory.ints(size)
        for index, square in enumerate(first):
            self._first[index] = square
            self._is_first[self._first[index]] = True
        self._sources = memory.ints(self.length)
        self._squares = memory.ints(self.length)
        for index, step in enumerate(steps):
            self._sources[index], self._squares[index] = step
        self._completes = memory.ints(size)  # The stage that lacks only a box here.
        self._cut_off = memory.ints(size)  # The stage from which a box here is of no use.
        self._horizon = memory.ints(self.length + 1)  # By stage: the next that cuts squares off.
        self._find_cut_offs()

    def _find_cut_offs(self) -> int:
        floor, routes = self._aim.floor, self._aim.routes
        walls, useful = floor.memory.ints(floor.size), floor.memory.ints(floor.size)
        last_use = floor.memory.ints(floor.size)
        walls[0] = -1
        for step in range(self.length):
            last_use[self._sources[step]] = last_use[self._squares[step]] = step + 1
        for square in range(floor.size):
            self._cut_off[square] = NEVER
            walls[square] |= -(self._is_first[square] and not last_use[square])
        for stage in range(self.length + 1):
            self._horizon[stage] = NEVER - 1
        for stage in range(1, self.length):
            square = self._squares[stage - 1]
            walls[square] |= -(last_use[square] == stage)
            routes.survey_all(walls)
            for step in range(stage, self.length):
                routes.add_square(self._squares[step])
            routes.spread(self._aim.reverse_steps)
            for index in range(routes.count):
                useful[routes.stances[index] >> 2] = stage
            for square in range(1, floor.size):
                if (
                    last_use[square]
                    or self._is_first[square]
                    or self._aim.distances[square * self._aim.width] == self._aim.far
                ):
                    continue
                if useful[square] != stage and self._cut_off[square] == NEVER:
                    self._cut_off[square] = stage
                    for earlier in range(stage):
                        self._horizon[earlier] = min(self._horizon[earlier], stage)
        return 0

    def lift(self, board: Board) -> None:
        """Prepare `packed_with`, for the squares that the board has blocked."""
        blocked = board.blocked
        missing = lacking = 0  # How many squares of the stage are empty, and their xor.
        for index in range(self._first_count):
            square = self._first[index]
            self._completes[square] = 0
            missing += 1 + blocked[square]
            lacking ^= square & ~blocked[square]
        for step in range(self.length):
            self._completes[self._squares[step]] = 0
        self._missing_first, self._stage = missing, 0
        for step in range(self.length):
            source, square = self._sources[step], self._squares[step]
            missing += blocked[square] - blocked[source]
            lacking ^= (square & ~blocked[square]) ^ (source & ~blocked[source])
            if missing == 0:
                self._stage = step + 1
            elif missing == 1:
                self._completes[lacking] = step + 1
        self._aim.floor.work += self.length

    def packed_with(self, square: int) -> int:
        """The progress with one more box, on the square; or on none, for square 0."""
        stage = max(self._stage, self._completes[square])
        if stage:
            return self._first_count + stage
        return self._first_count - self._missing_first + self._is_first[square]

    def is_stranded(self, square: int, packed: int) -> int:
        """Whether a box must leave the square before the plan goes much further."""
        return self._cut_off[square] <= self._horizon[max(0, packed - self._first_count)]

    def stranded(self, board: Board, packed: int) -> int:
        count = 0
        for box in range(board.count):
            count += self.is_stranded(board.boxes[box], packed)
        return count

    def next_square(self, packed: int) -> int:
        step = packed - self._first_count
        return self._squares[step] if 0 <= step < self.length else 0
