# cython: annotation_typing=False, infer_types=True
"""The one position that is being looked at, and where its porter can walk."""

from collections.abc import Iterable

from handheld.games.sokoban.solver.floor import Floor, Steps
from handheld.games.sokoban.solver.memory import Memory


class Board:
    def __init__(self, floor: Floor, total: int) -> None:
        self.floor = floor
        self._memory = Memory()
        memory = self._memory
        self.total = total
        self.count = 0  # The boxes past this many have been taken off the floor.
        self.porter = 0
        self.key = 0  # Of the boxes alone.
        self.boxes = memory.ints(total)
        self.blocked = memory.ints(floor.size)  # -1 for a wall or a box, otherwise 0.
        self.blocked[0] = -1
        self.regions = 0
        self.region = memory.ints(floor.size)  # Like blocked, with 1 for the porter's.
        self.by_region = memory.ints(floor.size + 1)  # The free squares.
        self.region_ends = memory.ints(floor.size + 1)  # In by_region.

    def set_up(self, boxes: Iterable[int], porter: int) -> int:
        self.clear()
        for square in boxes:
            self.add(square)
        self.porter = porter
        self.reach()
        return 0

    def clear(self) -> None:
        for box in range(self.count):
            self.blocked[self.boxes[box]] = 0
        self.count = 0
        self.key = 0

    def copy(self, other: "Board") -> None:
        self.clear()
        for box in range(other.count):
            self.add(other.boxes[box])
        self.porter = other.porter

    def add(self, square: int) -> None:
        self.boxes[self.count] = square
        self.count += 1
        self.blocked[square] = -1
        self.key ^= self.floor.box_keys[square]

    def move(self, box: int, stance: int) -> None:
        source, square = self.boxes[box], stance >> 2
        self.blocked[source] = 0
        self.blocked[square] = -1
        self.boxes[box] = square
        self.key ^= self.floor.box_keys[source] ^ self.floor.box_keys[square]
        self.porter = self.floor.beside[stance]

    def box_on(self, square: int) -> int:
        box = 0
        while self.boxes[box] != square:
            box += 1
        return box

    def remove(self, box: int) -> None:
        """Take the box off the floor. It changes places with the last one."""
        square = self.boxes[box]
        self.count -= 1
        self.boxes[box] = self.boxes[self.count]
        self.boxes[self.count] = square
        self.blocked[square] = 0
        self.key ^= self.floor.box_keys[square]

    def reach(self) -> None:
        """Find the porter's region only."""
        region, blocked = self.region, self.blocked
        for square in range(self.floor.size):
            region[square] = blocked[square]
        self.regions = 1
        self.region_ends[1] = self.floor.flood(region, self.porter, 1, self.by_region, 0)

    def find_regions(self) -> None:
        """Number the other regions, after `reach`."""
        tail, square = self.region_ends[self.regions], 0
        while tail < self.floor.size - 1 - self.count:
            square += 1
            if self.region[square] == 0:
                self.regions += 1
                tail = self.floor.flood(self.region, square, self.regions, self.by_region, tail)
                self.region_ends[self.regions] = tail

    def first_reached(self) -> int:
        square = 1
        while self.region[square] != 1:
            square += 1
        return square

    def movable_sides(self, square: int, steps: Steps) -> int:
        """A bit for each side from which the porter can move the box on the square."""
        sides = 0
        for side in range(4):
            stance = 4 * square + side
            reached = self.region[self.floor.beside[stance]] == 1
            sides |= (reached & (self.blocked[steps.needs[stance]] == 0)) << side
        return sides

    def clutter_at(self, square: int) -> int:
        """What a box on the square adds to the free floor's Euler number: regions less loops."""
        beside, blocked = self.floor.beside, self.blocked
        change = -1
        for side in range(4):
            turn = (side + 1) & 3
            one, other = beside[4 * square + side], beside[4 * square + turn]
            # Blocked is -1: this counts a free side whose corner is not all free.
            change -= ~blocked[one] & (blocked[other] | blocked[beside[4 * one + turn]])
        return change

    def clutter(self) -> int:
        """Rises with each doorway that the boxes block, and falls for each that stands free."""
        total = 0
        for box in range(self.count):
            self.blocked[self.boxes[box]] = 0
            total += self.clutter_at(self.boxes[box])
        for box in range(self.count):
            self.blocked[self.boxes[box]] = -1
        return total

    def regions_round(self, boxes: list[int]) -> list[int]:
        """A square from each region that those boxes would leave."""
        self.set_up(boxes, min(set(range(1, len(boxes) + 2)) - set(boxes)))
        self.find_regions()
        return [self.by_region[self.region_ends[region]] for region in range(self.regions)]
