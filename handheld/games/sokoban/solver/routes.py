# cython: annotation_typing=False, infer_types=True
"""Everywhere that one box can be taken while the others stand still.

One depth-first survey finds the squares that cut the floor in pieces. After that, whether the
porter can walk round the box is known at once, wherever the box is.
"""

import cython

from handheld.games.sokoban.solver.floor import Floor, Steps

BLOCKED = cython.declare(cython.int, 1 << 30)


class Routes:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        memory, size = self._floor.memory, self._floor.size
        # The stances found, nearest first, with the steps to each and the index of the one before.
        self.count = 0
        self.stances = memory.ints(4 * size)
        self.sides = memory.ints(4 * size)
        self.lengths = memory.ints(4 * size)
        self.previous = memory.ints(4 * size)
        self.pieces = memory.ints(size)  # How many regions would touch a box on the square.
        self._seen = memory.ints(size)  # A bit a side.
        self._clock = 0
        self._order = memory.ints(size)  # When the survey came to the square.
        self._last = memory.ints(size)  # When it left.
        self._low = memory.ints(size)  # The least order that its subtree touches.
        self._parent = memory.ints(size)
        self._turn = memory.ints(size)

    def survey(self, blocked: memoryview, root: int) -> None:
        """Prepare for routes in the region of the root, which must not be blocked."""
        order = self._order
        for square in range(self._floor.size):
            order[square] = blocked[square] & BLOCKED
        self._clock = 0
        if root:
            self._descend(root)
        self.restart()

    def survey_all(self, blocked: memoryview) -> None:
        self.survey(blocked, 0)
        for square in range(self._floor.size):
            if self._order[square] == 0:
                self._descend(square)

    def _descend(self, root: int) -> None:
        beside, order, low = self._floor.beside, self._order, self._low
        parent, turn, pieces = self._parent, self._turn, self.pieces
        clock = self._clock + 1
        square = root
        order[root] = low[root] = clock
        parent[root] = turn[root] = pieces[root] = 0
        while square:
            for side in range(turn[square], 4):
                neighbour = beside[4 * square + side]
                if order[neighbour] == 0:
                    clock += 1
                    turn[square] = side + 1
                    order[neighbour] = low[neighbour] = clock
                    parent[neighbour], turn[neighbour], pieces[neighbour] = square, 0, 1
                    square = neighbour
                    break
                low[square] = min(low[square], order[neighbour])
            else:
                above = parent[square]
                self._last[square] = clock
                pieces[above] += low[square] >= order[above]
                low[above] = min(low[above], low[square])
                square = above
        self._floor.work += 3 * (clock - self._clock)
        self._clock = clock

    def _piece(self, stance: int) -> int:
        """The subtree that the box shuts the porter in: 0 for none, -1 if that side is blocked."""
        beside, order, square = self._floor.beside, self._order, stance >> 2
        when = order[beside[stance]]
        if when == BLOCKED:
            return -1
        if when > order[square]:
            for side in range(4):
                child = beside[4 * square + side]
                if (
                    order[square] < order[child] <= when <= self._last[child]
                    and self._parent[child] == square
                ):
                    return child if self._low[child] >= order[square] else 0
        return 0

    def area(self, stance: int) -> int:
        """How many squares the porter could walk to, after `survey`."""
        area, square = self._clock - 1, stance >> 2
        if self.pieces[square] > 1:
            for side in range(4):
                piece = self._piece(4 * square + side)
                if piece > 0 and piece == self._piece(stance):
                    return self._last[piece] - self._order[piece] + 1
                if piece > 0 and piece == self._floor.beside[4 * square + side]:
                    area -= self._last[piece] - self._order[piece] + 1
        return area

    def linked(self, stance: int) -> int:
        """A bit for each side of the box that the porter can walk to."""
        sides, square = 0, stance >> 2
        if self.pieces[square] > 1:
            piece = self._piece(stance)
            for side in range(4):
                sides |= (self._piece(4 * square + side) == piece) << side
        else:
            for side in range(4):
                sides |= (self._order[self._floor.beside[4 * square + side]] != BLOCKED) << side
        return sides

    def restart(self) -> None:
        for index in range(self.count):
            self._seen[self.stances[index] >> 2] = 0
        self.count = 0

    def add(self, stance: int, length: int, previous: int) -> None:
        if not self._seen[stance >> 2] >> (stance & 3) & 1:
            self.sides[self.count] = self.linked(stance)
            self._seen[stance >> 2] |= self.sides[self.count]
            self.stances[self.count] = stance
            self.lengths[self.count] = length
            self.previous[self.count] = previous
            self.count += 1

    def add_square(self, square: int) -> None:
        """Start from the square, with the porter on any side."""
        for stance in range(4 * square, 4 * square + 4):
            if (
                self._order[square] != BLOCKED
                and self._order[self._floor.beside[stance]] != BLOCKED
            ):
                self.add(stance, 0, -1)

    def explore(self, blocked: memoryview, square: int, sides: int, steps: Steps) -> None:
        """Find the routes of the box on the square, with the porter on those sides of it."""
        was_blocked, blocked[square] = blocked[square], 0
        self.survey(blocked, square)
        blocked[square] = was_blocked
        for side in range(4):
            if sides >> side & 1:
                self.add(4 * square + side, 0, -1)
        self.spread(steps)

    def spread(self, steps: Steps) -> None:
        """Find every stance that the steps lead to from those added."""
        index = 0
        while index < self.count:
            square = self.stances[index] >> 2
            sides = self.sides[index]
            for side in range(4):
                stance = 4 * square + side
                if sides >> side & 1 and self._order[steps.needs[stance]] != BLOCKED:
                    self.add(4 * steps.box_to[stance] + side, self.lengths[index] + 1, index)
            index += 1
        self._floor.work += 4 * index
