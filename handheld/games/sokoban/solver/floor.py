# cython: annotation_typing=False, infer_types=True
"""A room as a graph. Its squares are numbered from 1, and square 0 stands for every wall.

The four sides of a square are numbered like Direction, so `side ^ 2` is the opposite one. A
*stance*, `4 * square + side`, is a box on the square with the porter on that side of it.
"""

from collections.abc import Iterable
from random import Random

import cython

from handheld.games.sokoban.rules import Room, Square
from handheld.games.sokoban.solver.memory import Memory


class Floor:
    def __init__(self, room: Room) -> None:
        self.memory = Memory()
        self.squares = [(-1, -1), *sorted(room.floor)]
        self.numbers = {square: number for number, square in enumerate(self.squares) if number}
        self.size = len(self.squares)
        self.work = 0  # Roughly the squares visited: a clock that runs alike on every machine.
        self.beside = self.memory.ints(4 * self.size)  # By stance: where the porter is.
        self.box_keys = self.memory.longs(self.size)
        self.other_keys = self.memory.longs(self.size)
        random_bits = Random(0).getrandbits
        for square in range(1, self.size):
            x, y = self.squares[square]
            left, above = self.numbers.get((x - 1, y), 0), self.numbers.get((x, y - 1), 0)
            self._join(square, 0, left)
            self._join(square, 1, above)
            self.box_keys[square] = random_bits(62)
            self.other_keys[square] = random_bits(62)
        self.pushes = Steps(self, False)
        self.pulls = Steps(self, True)

    def numbered(self, squares: Iterable[Square]) -> list[int]:
        """The numbers of those that are on the floor, in order."""
        return sorted([self.numbers[square] for square in squares if square in self.numbers])

    def _join(self, square: int, side: int, neighbour: int) -> None:
        if neighbour:
            self.beside[4 * square + side] = neighbour
            self.beside[4 * neighbour + (side ^ 2)] = square

    def flood(
        self, marks: memoryview, square: int, label: int, queue: memoryview, tail: int
    ) -> int:
        """Label the square and the zeros joined to it, and add them to the queue. Its new tail."""
        beside = self.beside
        head = start = tail
        marks[square] = label
        queue[tail] = square
        tail += 1
        while head < tail:
            square = queue[head]
            head += 1
            for side in range(4):  # Without a branch, which would be mispredicted.
                neighbour = beside[4 * square + side]
                fresh = marks[neighbour] == 0
                marks[neighbour] += label * fresh
                queue[tail] = neighbour
                tail += fresh
        self.work += tail - start
        return tail


class Steps:
    """A push, or a pull, from each stance. The porter ends on the same side of the box."""

    def __init__(self, owner: Floor, pulls: bool) -> None:
        floor = cython.cast(Floor, owner)
        self.box_to = floor.memory.ints(4 * floor.size)
        self.needs = floor.memory.ints(4 * floor.size)  # What must be free; 0 for no such step.
        for stance in range(4, 4 * floor.size):
            porter = floor.beside[stance]
            if porter and pulls:
                self.box_to[stance] = porter
                self.needs[stance] = floor.beside[4 * porter + (stance & 3)]
            elif porter:
                self.box_to[stance] = floor.beside[stance ^ 2]
                self.needs[stance] = floor.beside[stance ^ 2]
