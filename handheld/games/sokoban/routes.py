"""Ways through a position, in LURD notation: for the porter alone, or with one box.

Cython compiles this file, and it gives the same answers interpreted. Squares are cells of a flat
grid with a border, and a way is an index into LURD.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

from array import array
from functools import lru_cache

import cython

from handheld.games.sokoban.rules import Direction, Position, Room, Square

WALL = cython.declare(cython.uchar, 0)
FREE = cython.declare(cython.uchar, 1)
BOX = cython.declare(cython.uchar, 2)

_WALKS, _PUSHES = "lurd", "LURD"
# For bytes.translate: a walk's way, a push's way plus 4, and 255 for any other letter.
_CODES = bytes((_WALKS + _PUSHES).find(chr(letter)) % 256 for letter in range(256))


def follow(position: Position, lurd: str) -> Position:
    """Where the moves lead. Raises ValueError if one is illegal, or its letter's case is wrong."""
    return Grid(position).follow(lurd) if lurd else position


def walk(position: Position, target: Square) -> str | None:
    """A shortest walk that pushes nothing, if there is one."""
    grid = Grid(position)
    return grid.walk(grid.cell(position.porter), grid.cell(target))


@lru_cache(maxsize=4)
def _empty_cells(room: Room) -> bytes:
    stride: cython.int = room.width + 2
    cells = bytearray(stride * (room.height + 2))
    x: cython.int
    y: cython.int
    for x, y in room.floor:
        cells[(y + 1) * stride + x + 1] = FREE
    return bytes(cells)


@cython.cclass
class Grid:
    position = cython.declare(object)
    stride = cython.declare(cython.int)
    size = cython.declare(cython.int)
    cells = cython.declare(cython.uchar[::1])
    steps = cython.declare(cython.int[::1])  # By way.
    distance = cython.declare(cython.int[::1])  # From the last flood's source, plus 1; else 0.
    flooded = cython.declare(cython.int[::1])
    flooded_count = cython.declare(cython.int)

    def __init__(self, position: Position) -> None:
        self.position = position
        self.stride = position.room.width + 2
        self.cells = bytearray(_empty_cells(position.room))
        self.size = len(self.cells)
        self.steps = array("i", [-1, -self.stride, 1, self.stride])
        self.distance = _zeros(self.size)
        self.flooded = _zeros(self.size)
        self.flooded_count = 0
        for box in position.boxes:
            cell: cython.int = self.cell(box)
            if self.cells[cell] == FREE:  # Some levels have boxes walled in.
                self.cells[cell] = BOX

    @cython.ccall
    def cell(self, square: Square) -> cython.int:
        x: cython.int = square[0]
        y: cython.int = square[1]
        cell: cython.int = (y + 1) * self.stride + x + 1
        return cell if 0 <= x < self.stride - 2 and 0 <= cell < self.size else 0

    @cython.cfunc
    def square(self, cell: cython.int) -> Square:
        return cell % self.stride - 1, cell // self.stride - 1

    def follow(self, lurd: str) -> Position:
        codes: bytes = lurd.encode("ascii", "replace").translate(_CODES)
        porter: cython.int = self.cell(self.position.porter)
        pushes: cython.int = self.position.pushes
        index: cython.int
        for index in range(len(codes)):
            code: cython.int = codes[index]
            step: cython.int = self.steps[code & 3]
            porter += step
            if 4 <= code < 8 and self.cells[porter] == BOX and self.cells[porter + step] == FREE:
                self.cells[porter], self.cells[porter + step] = FREE, BOX
                pushes += 1
            elif code >= 4 or self.cells[porter] != FREE:
                raise ValueError(f"move {index + 1}, {lurd[index]!r}, can't be played")
        boxes = set(self.position.boxes - self.position.room.floor)
        for index in range(self.size):
            if self.cells[index] == BOX:
                boxes.add(self.square(index))
        return Position(self.position.room, self.square(porter), frozenset(boxes), pushes)

    def walk(self, source: cython.int, target: cython.int) -> str | None:
        if self.cells[target] != FREE:
            return None
        self.flood(target, source)
        if not self.distance[source]:
            return None
        letters = []
        way: cython.int = 0
        while source != target:  # Straight on for as long as that gets nearer.
            if self.distance[source + self.steps[way]] == self.distance[source] - 1:
                source += self.steps[way]
                letters.append(_WALKS[way])
            else:
                way = (way + 1) % 4
        return "".join(letters)

    @cython.cfunc
    def flood(self, source: cython.int, target: cython.int) -> cython.void:
        """Measure walks from the source, until one gets to the target."""
        index: cython.int
        way: cython.int
        for index in range(self.flooded_count):
            self.distance[self.flooded[index]] = 0
        self.flooded[0], self.flooded_count, self.distance[source] = source, 1, 1
        index = 0
        while index < self.flooded_count and not self.distance[target]:
            cell: cython.int = self.flooded[index]
            index += 1
            for way in range(4):
                near: cython.int = cell + self.steps[way]
                if self.cells[near] == FREE and not self.distance[near]:
                    self.distance[near] = self.distance[cell] + 1
                    self.flooded[self.flooded_count] = near
                    self.flooded_count += 1


@cython.final
@cython.cclass
class BoxRoutes(Grid):
    """Everywhere that one box can be pushed while the others stay, by the fewest pushes.

    A state is the box's cell times 4, plus the way that the porter behind it is facing.
    """

    box = cython.declare(cython.int)
    order = cython.declare(cython.int[::1])  # In which a depth-first search found the cells.
    block = cython.declare(cython.int[::1])  # The block of the edge by which it found each.
    pushes = cython.declare(cython.int[::1])  # By state, plus 1; 0 where it is not reached.
    walked = cython.declare(cython.int[::1])  # By state, roughly: it only breaks ties.
    parent = cython.declare(cython.int[::1])

    def __init__(self, position: Position, box: Square) -> None:
        Grid.__init__(self, position)
        self.box = self.cell(box)
        self.pushes = _zeros(4 * self.size)
        self.walked = _zeros(4 * self.size)
        self.parent = _zeros(4 * self.size)
        if self.cells[self.box] == BOX:
            self.flood(self.cell(position.porter), 0)
            self.cells[self.box] = FREE
            self.find_blocks()
            self.search()

    def __contains__(self, square: Square) -> bool:
        cell: cython.int = self.cell(square)
        return cell != self.box and self.best_state(cell) != 0

    @property
    def can_move(self) -> bool:
        box = self.square(self.box)
        return any(way.of(box) in self for way in Direction)

    def route(self, target: Square) -> str | None:
        if target not in self:
            return None
        states = [self.best_state(self.cell(target))]
        while self.pushes[states[len(states) - 1]] > 2:
            states.append(self.parent[states[len(states) - 1]])
        legs = []
        porter: cython.int = self.cell(self.position.porter)
        state: cython.int
        for state in reversed(states):
            step: cython.int = self.steps[state % 4]
            box: cython.int = state // 4 - step
            self.cells[box] = BOX
            legs.append(f"{self.walk(porter, box - step)}{_PUSHES[state % 4]}")
            self.cells[box], porter = FREE, box
        return "".join(legs)

    @cython.cfunc
    def best_state(self, cell: cython.int) -> cython.int:
        best: cython.int = 0
        state: cython.int
        for state in range(4 * cell, 4 * cell + 4):
            if self.pushes[state] and self.improves(best, self.pushes[state], self.walked[state]):
                best = state
        return best

    @cython.cfunc
    def improves(self, state: cython.int, pushes: cython.int, walked: cython.int) -> cython.bint:
        known: cython.int = self.pushes[state]
        return not known or pushes < known or (pushes == known and walked < self.walked[state])

    @cython.cfunc
    def find_blocks(self) -> cython.void:
        """Find the floor's biconnected blocks (Hopcroft and Tarjan).

        The porter can get round a box from one side to another just when the edges from its cell
        to those sides lie in one block.
        """
        self.order, self.block = _zeros(self.size), _zeros(self.size)
        low = cython.declare(cython.int[::1], _zeros(self.size))
        above = cython.declare(cython.int[::1], _zeros(self.size))
        found = cython.declare(cython.int[::1], _zeros(self.size))
        tried = cython.declare(cython.uchar[::1], bytearray(self.size))
        cell: cython.int = self.box
        count: cython.int = 1
        self.order[cell] = low[cell] = 1
        while cell:
            if tried[cell] == 4:
                low[above[cell]] = min(low[above[cell]], low[cell])
                cell = above[cell]
                continue
            near: cython.int = cell + self.steps[tried[cell]]
            tried[cell] += 1
            if self.order[near]:
                low[cell] = min(low[cell], self.order[near])
            elif self.cells[near] == FREE:
                above[near], found[count] = cell, near
                count += 1
                self.order[near] = low[near] = count
                cell = near
        index: cython.int
        for index in range(1, count):
            cell = found[index]
            starts_block: cython.bint = low[cell] >= self.order[above[cell]]
            self.block[cell] = cell if starts_block else self.block[above[cell]]

    @cython.cfunc
    def block_between(self, cell: cython.int, near: cython.int) -> cython.int:
        return self.block[cell if self.order[cell] > self.order[near] else near]

    @cython.cfunc
    def search(self) -> cython.void:
        queue = cython.declare(cython.int[::1], _zeros(4 * self.size))
        count: cython.int = 0
        way: cython.int
        state: cython.int
        for way in range(4):
            if self.distance[self.box - self.steps[way]]:
                queue[count] = state = 4 * self.box + way
                self.pushes[state] = 1
                self.walked[state] = self.distance[self.box - self.steps[way]]
                count += 1
        index: cython.int = 0
        while index < count:
            state = queue[index]
            index += 1
            cell: cython.int = state // 4
            facing: cython.int = state % 4
            side: cython.int = self.block_between(cell, cell - self.steps[facing])
            for way in range(4):
                behind: cython.int = cell - self.steps[way]
                ahead: cython.int = cell + self.steps[way]
                if self.cells[behind] != FREE or self.cells[ahead] != FREE:
                    continue
                turn: cython.int = 0 if way == facing else 2 if (way + facing) % 2 else 4
                walked: cython.int = self.walked[state] + turn
                after: cython.int = 4 * ahead + way
                if (
                    self.improves(after, self.pushes[state] + 1, walked)
                    and self.block_between(cell, behind) == side
                ):
                    if not self.pushes[after]:
                        queue[count] = after
                        count += 1
                    self.pushes[after], self.walked[after] = self.pushes[state] + 1, walked
                    self.parent[after] = state


def _zeros(count: int) -> "array[int]":
    return array("i", [0]) * count
