# cython: annotation_typing=False, infer_types=True
"""Picks boxes that may be deadlocked, tries them in a sketch, and learns from each proof."""

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.corrals import Corrals
from handheld.games.sokoban.solver.patterns import Patterns
from handheld.games.sokoban.solver.sketch import Sketch

GROUPS_A_STUDY = cython.declare(cython.int, 4)
PATTERNS_A_STUDY = cython.declare(cython.int, 40)


class Prover:
    def __init__(self, aim: Aim) -> None:
        self.aim = aim
        self._floor = floor = self.aim.floor
        self.corrals = Corrals(aim)
        self.patterns = Patterns(floor)
        self._sketch = Sketch(aim, self.patterns)
        self._tangle = Board(floor, self.aim.count)  # The boxes that can't be delivered.
        self.suspect_count = self._porter = 0
        self.suspects = floor.memory.ints(self._sketch.most_boxes)
        self._queue = floor.memory.ints(floor.size + 1)
        self._marks = floor.memory.ints(floor.size)
        self._chance = 1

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
        """If so, the suspects are to blame. The board's regions must have been found."""
        corrals = self.corrals
        corrals.begin(board, region)
        corrals.thicken(board, 0)
        count = corrals.fence_count
        if count > self._sketch.most_boxes:
            return False
        if self._stays_shut(board):
            return True
        corrals.widen(board)
        corrals.thicken(board, count)
        return count < corrals.fence_count <= self._sketch.most_boxes and self._stays_shut(board)

    def _stays_shut(self, board: Board) -> bool:
        self.suspect_count, self._porter = self.corrals.fence_count, board.porter
        # Not the sketch's own key, which takes a walk round its floor to find.
        key = self._floor.other_keys[board.first_reached()]
        for index in range(self.suspect_count):
            self.suspects[index] = self.corrals.fence[index]
            key ^= self._floor.box_keys[self.suspects[index]]
        self._sketch.delivers = False
        if self._sketch.is_known_alive(key):
            return False
        if self._convict():
            return True
        self._sketch.note_alive(key)
        return False

    def study(self, board: Board) -> None:
        """Try a few groups of neighbours, among the boxes that can't be delivered."""
        tangle = self._tangle
        tangle.copy(board)
        tangle.reach()
        self._sketch.deliver(tangle)
        self._sketch.delivers, self._porter = True, board.porter
        for _ in range(min(tangle.count, GROUPS_A_STUDY)):
            square = tangle.boxes[self._roll(tangle.count)]
            if not self.aim.is_target[square]:
                self._suspect_near(square, 3 + self._roll(7))
                if self._convict():
                    return

    def _roll(self, sides: int) -> int:
        self._chance = self._chance * 75 % 65537
        return self._chance % sides

    def _suspect_near(self, square: int, count: int) -> None:
        for other in range(1, self._floor.size):
            self._marks[other] = 0
        self._marks[0] = -1
        self.suspect_count = 0
        for index in range(self._floor.flood(self._marks, square, 1, self._queue, 0)):
            if self._tangle.blocked[self._queue[index]] and self.suspect_count < count:
                self.suspects[self.suspect_count] = self._queue[index]
                self.suspect_count += 1

    def _draw(self, left_out: int) -> None:
        board = self._sketch.board
        board.clear()
        for index in range(self.suspect_count):
            if index != left_out:
                board.add(self.suspects[index])
        board.porter = self._porter

    def _convict(self) -> bool:
        """Whether the suspects are dead. If so, the fewest that are become a pattern."""
        sketch = self._sketch
        self._draw(-1)
        if not sketch.is_dead(False):
            return False
        for index in range(self.suspect_count - 1, -1, -1):
            self._draw(index)
            if sketch.is_dead(False):
                self.suspect_count -= 1
                self.suspects[index] = self.suspects[self.suspect_count]
        self._draw(-1)
        if sketch.delivers and sketch.is_dead(True):  # Its other states would cost as much again.
            for index in range(min(sketch.expanded_count, PATTERNS_A_STUDY)):
                sketch.load_expanded(index)
                self.patterns.add(sketch.board)
        self._draw(-1)  # A search leaves its last state on the board, and that may be alive.
        self.patterns.add(sketch.board)
        return True
