# cython: annotation_typing=False, infer_types=True
"""Where a search takes the boxes: by pushes to the goals, or by pulls to where they began.

It knows how far each square is from each of those targets, with frozen boxes counted as walls.
"""

from collections.abc import Sequence

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor, Steps
from handheld.games.sokoban.solver.routes import Routes

FAR = cython.declare(cython.int, 32767)  # No way there.
MOST_PASSES = cython.declare(cython.int, 40)
MOST_PAIRED_BOXES = 160
LARGEST_TABLE = 200_000  # In distances. Past either limit, only the nearest target is known.


class Aim:
    def __init__(self, floor: Floor, targets: Sequence[int], pulls: bool, cache_bytes: int) -> None:
        self.floor = floor
        memory = self.floor.memory
        self.routes = Routes(floor)
        self.pulls = pulls
        self.far = FAR
        self.count = len(targets)
        self.targets = memory.ints(self.count)
        self.is_target = memory.ints(floor.size)
        for index, target in enumerate(targets):
            self.targets[index] = target
            self.is_target[self.targets[index]] = True
        self.frozen_count = 0
        self.frozen = memory.ints(self.count)
        self._marks = memory.ints(floor.size)
        self._queue = memory.ints(floor.size + 1)

        # A table has a row a square: the distance to the nearest target, and then to each.
        self.pairs = self.count <= MOST_PAIRED_BOXES and self.count * floor.size <= LARGEST_TABLE
        self.width = 1 + self.count * self.pairs
        self._slots = max(1, min(1024, cache_bytes // (2 * self.width * floor.size)))
        self._slot_keys = memory.longs(self._slots + 1)
        self.distances = memory.shorts((self._slots + 1) * self.width * floor.size)
        self.table = 0  # Where the chosen one starts. The first has nothing frozen.
        self.table_key = 0
        self.reverse_steps = self.floor.pushes if pulls else self.floor.pulls
        self._fill_table()

        self.steps = Steps(floor, pulls)  # Less those that end on a dead square.
        for stance in range(4 * floor.size):
            if self.nearest(self.steps.box_to[stance]) == FAR:
                self.steps.needs[stance] = 0

    def nearest(self, square: int) -> int:
        return self.distances[self.table + square * self.width]

    def is_stuck(self, board: Board, moved: int) -> bool:
        """Find the frozen boxes, after `reach`. Whether one of them is off the targets.

        Each box that the porter can move is taken away, which lets the porter further. The boxes
        that remain can never move. If none was frozen before the last move, and the box that
        `moved` to that square is not frozen, then none is now; 0 has them all tested.
        """
        self.frozen_count = 0
        if moved and board.movable_sides(moved, self.steps):
            return False
        marks, frozen, beside, needs = self._marks, self.frozen, self.floor.beside, self.steps.needs
        for square in range(self.floor.size):
            marks[square] = board.region[square] if board.region[square] <= 1 else 0
        count = board.count
        for box in range(count):
            frozen[box] = board.boxes[box]
        for _ in range(MOST_PASSES):
            kept = 0
            for box in range(count):
                square = frozen[box]
                movable = False
                for side in range(4):
                    stance = 4 * square + side
                    movable |= (marks[beside[stance]] > 0) & (marks[needs[stance]] >= 0)
                if movable and square == moved:
                    return False
                if movable:
                    self.floor.flood(marks, square, 1, self._queue, 0)
                else:
                    frozen[kept] = square
                    kept += 1
            self.floor.work += count
            if kept == count or kept == 0:
                self.frozen_count = kept
                for box in range(self.frozen_count):
                    kept -= self.is_target[frozen[box]]
                return kept > 0
            count = kept
        return False  # Too tangled to tell.

    def is_shut_out(self) -> bool:
        """Whether the boxes that `is_stuck` found frozen wall off an empty target."""
        if self.frozen_count:
            for index in range(self.count):
                if self._marks[self.targets[index]] == 0:
                    return True
        return False

    def choose_table(self) -> None:
        """Count as walls the boxes that `is_stuck` found frozen."""
        key = cython.declare(cython.longlong, 0)
        for box in range(self.frozen_count):
            key ^= self.floor.box_keys[self.frozen[box]]
        slot = 1 + key % self._slots if key else 0
        self.table = slot * self.width * self.floor.size
        self.table_key = key
        if self._slot_keys[slot] != key:
            self._slot_keys[slot] = key
            self._fill_table()

    def _fill_table(self) -> None:
        walls, distances = self._marks, self.distances
        for square in range(self.floor.size):
            walls[square] = 0
        walls[0] = -1
        for box in range(self.frozen_count):
            walls[self.frozen[box]] = -1
        for index in range(self.table, self.table + self.width * self.floor.size):
            distances[index] = FAR
        self.routes.survey_all(walls)
        for column in range(self.width):
            self._fill_column(column)

    def _fill_column(self, column: int) -> None:
        routes, start = self.routes, self.table + column
        routes.restart()
        for index in range(column - 1 if column else 0, column if column else self.count):
            routes.add_square(self.targets[index])
            self.distances[start + self.targets[index] * self.width] = 0
        routes.spread(self.reverse_steps)
        for index in range(routes.count):
            cell = start + (routes.stances[index] >> 2) * self.width
            self.distances[cell] = min(self.distances[cell], routes.lengths[index], FAR - 1)
