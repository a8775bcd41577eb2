# cython: annotation_typing=False, infer_types=True
"""Corrals: regions that boxes fence off from the porter.

One that can only be pushed into must be dealt with some time, so it may as well be now. One that
stays shut even with every other box gone is a deadlock.
"""

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board

MOST_REGIONS = cython.declare(cython.int, 24)  # That are tried on one board.
MOST_BOXES = cython.declare(cython.int, 20)  # In a fence that is searched.
MOST_STATES = cython.declare(cython.int, 400)
MOST_WORK = cython.declare(cython.int, 40_000)
STATE = cython.declare(cython.int, MOST_BOXES + 2)  # The count, the porter and the boxes.
OPENS = cython.declare(cython.int, 1)
SHUT = cython.declare(cython.int, 2)


class Corrals:
    """Each method expects the board's regions to have been found."""

    def __init__(self, aim: Aim, cache_bits: int) -> None:
        self.aim = aim
        self._floor = floor = self.aim.floor
        self.fence_count = self._region_count = self._state_count = 0
        self.effort = MOST_STATES
        self.fence = floor.memory.ints(self.aim.count)
        self._in_fence = floor.memory.ints(floor.size)
        self._regions = floor.memory.ints(floor.size)
        self._in_corral = floor.memory.ints(floor.size + 1)  # By region.
        self.allowed = floor.memory.ints(floor.size)
        self._sketch = Board(floor, MOST_BOXES)
        self._states = floor.memory.ints(STATE * (MOST_STATES + 4 * MOST_BOXES))
        self._seen = floor.memory.longs(MOST_STATES + 4 * MOST_BOXES)
        self._cache_mask = (1 << cache_bits) - 1
        self._cache = floor.memory.longs(self._cache_mask + 1)

    def _begin(self, board: Board, region: int) -> None:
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
        beside, needs, is_target = self._floor.beside, self.aim.steps.needs, self.aim.is_target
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
        for index in range(0 if unfinished else self.aim.count):
            region = board.region[self.aim.targets[index]]
            unfinished |= region > 1 and self._in_corral[region] != 0
        return pushes if unfinished else -1

    def restrict(self, board: Board) -> None:
        """Mark as `allowed` the boxes that it is enough to try moving."""
        best, fewest = 0, 0
        for region in range(2, 0 if self.aim.pulls else min(board.regions + 1, MOST_REGIONS)):
            self._begin(board, region)
            pushes = self._count_pushes(board)
            if pushes >= 0 and (best == 0 or pushes < fewest):
                best, fewest = region, pushes
                for box in range(board.count):
                    self.allowed[board.boxes[box]] = self._in_fence[board.boxes[box]]
        for box in range(0 if best else board.count):
            self.allowed[board.boxes[box]] = True

    def seals_any(self, board: Board, square: int) -> bool:
        """Whether the box on the square is part of a fence that can never be opened."""
        tried = 1
        for side in range(4):
            region = board.region[self._floor.beside[4 * square + side]]
            if region > 1 and region != tried:
                tried = region
                if self.is_sealed(board, region):
                    return True
        return False

    def is_sealed(self, board: Board, region: int) -> bool:
        """If so, `fence` has the boxes to blame."""
        beside = self._floor.beside
        self._begin(board, region)
        done = 0
        for _ in range(2):  # The second time, with the corrals behind the fence.
            touching = self.fence_count
            if touching > MOST_BOXES or touching == done:
                return False
            for index in range(done, touching):
                for side in range(4):
                    neighbour = beside[4 * self.fence[index] + side]
                    if board.blocked[neighbour]:
                        self._add_box(neighbour)
            if self._stays_shut(board):
                return True
            done = self.fence_count
            for index in range(done):
                for side in range(4):
                    neighbour = beside[4 * self.fence[index] + side]
                    if board.region[neighbour] > 1:
                        self._add_region(board, board.region[neighbour])
        return False

    def _stays_shut(self, board: Board) -> bool:
        if self.fence_count > MOST_BOXES:
            return False
        key = self._floor.other_keys[board.first_reached()]
        for index in range(self.fence_count):
            key ^= self._floor.box_keys[self.fence[index]]
        verdict = self._recall(key)
        if not verdict:
            self._sketch.clear()
            for index in range(self.fence_count):
                self._sketch.add(self.fence[index])
            self._sketch.porter = board.porter
            verdict = SHUT if self._search() else OPENS
            self._remember(key, verdict)
        return verdict == SHUT

    def _recall(self, key: int) -> int:
        entry = self._cache[key >> 2 & self._cache_mask]
        return entry & 3 if entry >> 2 == key >> 2 else 0

    def _remember(self, key: int, verdict: int) -> None:
        self._cache[key >> 2 & self._cache_mask] = key & ~3 | verdict

    def _search(self) -> bool:
        """Whether every way to move the sketch's boxes, breadth first, leaves some corral shut."""
        sketch, floor, steps, states = self._sketch, self._floor, self.aim.steps, self._states
        self._state_count = 0
        self._keep_state()
        state = seen = 0
        enough = floor.work + MOST_WORK
        while state < self._state_count:
            start = state * STATE
            state += 1
            sketch.clear()
            for box in range(states[start]):
                sketch.add(states[start + 2 + box])
            sketch.porter = states[start + 1]
            sketch.reach()
            if self.aim.is_stuck(sketch):
                continue
            if not self._trim():
                return False
            key = sketch.key ^ floor.other_keys[sketch.first_reached()]
            verdict = self._recall(key)
            for index in range(seen):
                verdict = SHUT if self._seen[index] == key else verdict
            if verdict == SHUT:
                continue
            if verdict == OPENS or self._state_count > self.effort or floor.work > enough:
                return False
            self._seen[seen] = key
            seen += 1
            for box in range(sketch.count):
                square = sketch.boxes[box]
                for stance in range(4 * square, 4 * square + 4):
                    if (
                        sketch.region[floor.beside[stance]] == 1
                        and not sketch.blocked[steps.needs[stance]]
                    ):
                        sketch.move(box, 4 * steps.box_to[stance] + (stance & 3))
                        self._keep_state()
                        sketch.move(box, stance)
        for index in range(seen):
            self._remember(self._seen[index], SHUT)
        return True

    def _keep_state(self) -> None:
        sketch, start = self._sketch, self._state_count * STATE
        self._state_count += 1
        self._states[start], self._states[start + 1] = sketch.count, sketch.porter
        for box in range(sketch.count):
            self._states[start + 2 + box] = sketch.boxes[box]
        self._floor.work += 8

    def _borders_corral(self, square: int) -> bool:
        borders = False
        for side in range(4):
            borders |= self._sketch.region[self._floor.beside[4 * square + side]] == 0
        return borders

    def _trim(self) -> bool:
        """Drop the boxes that are neither in a fence nor next to one. Whether work remains."""
        sketch, unfinished, count = self._sketch, False, self._sketch.count
        for box in range(count - 1, -1, -1):
            square = sketch.boxes[box]
            needed = self._borders_corral(square)
            for side in range(4):
                neighbour = self._floor.beside[4 * square + side]
                if not needed and neighbour & sketch.blocked[neighbour]:
                    needed = self._borders_corral(neighbour)
            if needed:
                unfinished |= not self.aim.is_target[square]
            else:
                sketch.remove(box)
        if unfinished and sketch.count < count:
            sketch.reach()
        return unfinished
