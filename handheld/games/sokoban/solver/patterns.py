# cython: annotation_typing=False, infer_types=True
"""Deadlocks learnt during a search: a few boxes, and the region that the porter must be in."""

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor

MOST_BOXES = cython.declare(cython.int, 11)
MOST_PATTERNS = 4096
MOST_BYTES = 1 << 19


class Patterns:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        memory, size = self._floor.memory, self._floor.size
        self.count = 0
        # A record has the squares of the boxes, a zero, and then the region at 8 squares a cell.
        self._width = MOST_BOXES + 2 + size // 8
        self._capacity = min(MOST_PATTERNS, MOST_BYTES // (2 * self._width))
        self._records = memory.shorts(self._capacity * self._width)
        self._signatures = memory.longs(self._capacity)

    def _signature(self, board: Board) -> int:
        """A bit for each box, so that most patterns are dismissed in one step."""
        signature = cython.declare(cython.longlong, 0)
        one = cython.declare(cython.longlong, 1)
        for box in range(board.count):
            signature |= one << board.boxes[box] % 63
        return signature

    def add(self, board: Board) -> None:
        if self.count == self._capacity or board.count > MOST_BOXES or self.match(board, 0):
            return
        board.reach()
        start = self.count * self._width
        self._signatures[self.count] = self._signature(board)
        self.count += 1
        for box in range(board.count):
            self._records[start + box] = board.boxes[box]
        for index in range(board.region_ends[1]):
            square = board.by_region[index]
            self._records[start + MOST_BOXES + 1 + (square >> 3)] |= 1 << (square & 7)

    def match(self, board: Board, first: int) -> bool:
        """Whether the board holds one of the patterns numbered from `first`."""
        if first == self.count:
            return False
        absent, signatures = ~self._signature(board), self._signatures
        self._floor.work += (self.count - first) >> 4
        for pattern in range(self.count - 1, first - 1, -1):
            if not signatures[pattern] & absent and self._fits(board, pattern):
                return True
        return False

    def _fits(self, board: Board, pattern: int) -> bool:
        cell = start = pattern * self._width
        while self._records[cell]:
            if not board.blocked[self._records[cell]]:
                return False
            cell += 1
        region = self._records[start + MOST_BOXES + 1 + (board.porter >> 3)]
        return region >> (board.porter & 7) & 1 != 0
