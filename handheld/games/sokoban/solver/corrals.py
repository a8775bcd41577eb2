# cython: annotation_typing=False, infer_types=True
"""Corrals: regions that boxes fence off from the porter.

One that can only be pushed into must be dealt with some time, so it may as well be now.
"""

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board

MOST_REGIONS = cython.declare(cython.int, 24)  # That are tried on one board.


class Corrals:
    """Each method expects the board's regions to have been found."""

    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self._floor = floor = self._aim.floor
        self.fence_count = self._region_count = 0
        self.fence = floor.memory.ints(self._aim.count)
        self._in_fence = floor.memory.ints(floor.size)
        self._regions = floor.memory.ints(floor.size)
        self._in_corral = floor.memory.ints(floor.size + 1)  # By region.
        self.allowed = floor.memory.ints(floor.size)

    def begin(self, board: Board, region: int) -> None:
        for index in range(self.fence_count):
            self._in_fence[self.fence[index]] = False
        for index in range(self._region_count):
            self._in_corral[self._regions[index]] = False
        self.fence_count = self._region_count = 0
        self._add_region(board, region)

    def _add_box(self, square: int) -> None:
        if square and not self._in_fence[square]:
            self._in_fence[square] = True
            self.fence[self.fence_count] = square
            self.fence_count += 1

    def _add_region(self, board: Board, region: int) -> None:
        if self._in_corral[region]:
            return
        self._in_corral[region] = True
        self._regions[self._region_count] = region
        self._region_count += 1
        start, end = board.region_ends[region - 1], board.region_ends[region]
        for index in range(start, end):
            for side in range(4):
                neighbour = self._floor.beside[4 * board.by_region[index] + side]
                if neighbour & board.blocked[neighbour]:
                    self._add_box(neighbour)
        self._floor.work += end - start

    def _add(self, board: Board, square: int) -> None:
        """Take in whatever is on the square, unless the porter can walk there."""
        if board.region[square] < 0:
            self._add_box(square)
        elif board.region[square] > 1:
            self._add_region(board, board.region[square])

    def _count_pushes(self, board: Board) -> int:
        """Grow the corral until the first push of its fence must be inward, and possible now.

        Returns how many such pushes there are, or -1 if it can't be done or needs none.
        """
        beside, needs, is_target = self._floor.beside, self._aim.steps.needs, self._aim.is_target
        pushes, index, unfinished = 0, 0, False
        while index < self.fence_count:
            square = self.fence[index]
            index += 1
            unfinished |= not is_target[square]
            for stance in range(4 * square, 4 * square + 4):
                behind, ahead = beside[stance], needs[stance]
                if ahead == 0 or self._in_fence[ahead] or self._in_fence[behind]:
                    continue
                if board.region[behind] != 1:
                    self._add(board, behind)
                elif board.region[ahead] == 1:
                    return -1
                else:
                    self._add(board, ahead)
                    pushes += board.region[ahead] > 1
        self._floor.work += 2 * index
        for index in range(0 if unfinished else self._aim.count):
            region = board.region[self._aim.targets[index]]
            unfinished |= region > 1 and self._in_corral[region] != 0
        return pushes if unfinished else -1

    def restrict(self, board: Board) -> None:
        """Mark as `allowed` the boxes that it is enough to try moving."""
        best, fewest = 0, 0
        for region in range(2, 0 if self._aim.pulls else min(board.regions + 1, MOST_REGIONS)):
            self.begin(board, region)
            pushes = self._count_pushes(board)
            if pushes >= 0 and (best == 0 or pushes < fewest):
                best, fewest = region, pushes
                for box in range(board.count):
                    self.allowed[board.boxes[box]] = self._in_fence[board.boxes[box]]
        for box in range(0 if best else board.count):
            self.allowed[board.boxes[box]] = True

    def thicken(self, board: Board, first: int) -> None:
        """Add the boxes that touch the fence, from its box of that index on."""
        for index in range(first, self.fence_count):
            for side in range(4):
                neighbour = self._floor.beside[4 * self.fence[index] + side]
                if board.blocked[neighbour]:
                    self._add_box(neighbour)

    def widen(self, board: Board) -> None:
        """Add the corrals behind the fence."""
        for index in range(self.fence_count):
            for side in range(4):
                neighbour = self._floor.beside[4 * self.fence[index] + side]
                if board.region[neighbour] > 1:
                    self._add_region(board, board.region[neighbour])
