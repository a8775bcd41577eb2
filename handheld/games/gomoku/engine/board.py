# cython: annotation_typing=False, infer_types=True
"""The stones, and what each side would make on every empty point, kept up move by move.

A point is an index from `grid`, and the sides are 0 and 1.
"""

from collections.abc import Sequence
from itertools import product
from random import Random

import cython

from handheld.games.gomoku import engine
from handheld.games.gomoku.engine import grid, patterns
from handheld.games.gomoku.engine.grid import filled
from handheld.games.gomoku.engine.patterns import Threat
from handheld.games.gomoku.rules import Point

AREA = len(grid.INDEXES)
FIRST = cython.declare(cython.int, grid.FIRST)
END = cython.declare(cython.int, grid.END)
WIN = cython.declare(cython.int, engine.WIN)
DOUBLE_THREE = cython.declare(cython.int, Threat.DOUBLE_THREE.value)
FOUR = cython.declare(cython.int, Threat.FOUR.value)
FOUR_THREE = cython.declare(cython.int, Threat.FOUR_THREE.value)
UNSTOPPABLE = cython.declare(cython.int, Threat.UNSTOPPABLE.value)
FIVE = cython.declare(cython.int, Threat.FIVE.value)
TAKEN = cython.declare(cython.uint, 2**32 - 1)  # The shapes where there is a stone, or no board.
ONE = cython.declare(cython.longlong, 1)
BOTH_SIDES = cython.declare(cython.longlong, 1 << 32 | 1)  # The first bit of each side's line.

OFFSETS, LINES, PLACES = grid.OFFSETS, grid.LINES, grid.PLACES
SHAPES, PATTERNS = list(patterns.SHAPES), list(patterns.PATTERNS)
KEYS = list(map(Random(0).getrandbits, [63] * 2 * grid.POINTS))


class Board:
    def __init__(self) -> None:
        self.height = 0  # The number of stones.
        self.played = filled(AREA + 2)  # Two blanks, then `point * 2 + side` for each stone.
        self.keys = filled(AREA + 1)  # By height: the position's hash.
        self.counts = filled(2 * (AREA + 1), AREA)  # By height and side: a byte for each threat.
        # Each side has 32 bits of a line, whose places start at the ninth.
        self.lines = filled(grid.LINE_COUNT, (2**31 - 1) * BOTH_SIDES)
        self.shapes = filled(grid.POINTS, TAKEN)  # By point: a byte for each axis.
        self.patterns = filled(grid.POINTS, _patterns_of(TAKEN))  # By point: 16 bits for each side.
        # Four for each point that a stone changed: it, the bits flipped in its shapes, and its
        # patterns before and after.
        self.changes = filled(4 * 33 * (AREA + 1))
        self.change_ends = filled(AREA + 1)  # By height.

        for point, axis, side in product(grid.INDEXES, range(4), range(2)):
            self._flip(point, axis, side)  # Every line began as all edge.
        for point in grid.INDEXES:
            each = [SHAPES[_key(self._line(point, axis) >> 4)] for axis in range(4)]
            self.shapes[point] = int.from_bytes(each, "little")
            self.patterns[point] = _patterns_of(self.shapes[point])

    def set_up(self, own: Sequence[Point], other: Sequence[Point]) -> None:
        """Have just these stones, which are given newest first, for sides 0 and 1."""
        while self.height:
            self.take_back()
        for age in reversed(range(max(len(own), len(other)))):
            for side, stones in enumerate((own, other)):
                if age < len(stones):
                    self.place(grid.index_of(stones[age]), side)

    def place(self, point: int, side: int) -> None:
        changes, start = self.changes, self.change_ends[self.height]
        changes[start], changes[start + 1] = point, self.shapes[point] ^ TAKEN
        end = start + 4
        for axis in range(4):
            self._flip(point, axis, side)
            line = self._line(point, axis)
            for place in range(8):
                neighbour = point + OFFSETS[axis * 8 + place]
                old = self.shapes[neighbour]
                flips = SHAPES[_key(line >> place + (place >> 2))] ^ old >> 8 * axis & 255
                # Writing it whether or not it is a change saves a branch that is hard to guess.
                changes[end], changes[end + 1] = neighbour, flips << 8 * axis
                end += 4 * ((flips != 0) & (old != TAKEN))
        self.height += 1
        self.change_ends[self.height] = end
        self.keys[self.height] = self.keys[self.height - 1] ^ KEYS[point * 2 + side]
        self.played[self.height + 1] = point * 2 + side
        self._apply_changes(start, end)

    def take_back(self) -> None:
        stone = self.played[self.height + 1]
        self.height -= 1
        for axis in range(4):
            self._flip(stone >> 1, axis, stone & 1)
        for change in range(self.change_ends[self.height], self.change_ends[self.height + 1], 4):
            point = self.changes[change]
            self.shapes[point] ^= self.changes[change + 1]
            self.patterns[point] = self.changes[change + 2]

    def key(self) -> int:
        return self.keys[self.height]

    def recent(self, age: int) -> int:
        """The point of the last stone, or at age 1 of the stone before."""
        return self.played[self.height + 1 - age] >> 1

    def is_empty(self, point: int) -> bool:
        return self.shapes[point] != TAKEN

    def code(self, point: int, side: int) -> int:
        return self.patterns[point] >> 16 * side & 0xFFF

    def threat(self, point: int, side: int) -> int:
        return _threat(self.patterns[point], side)

    def count(self, side: int, threat: int) -> int:
        """On how many points the side could make the threat."""
        return self.counts[self.height * 2 + side] >> 8 * threat & 255

    def has(self, side: int, least: int) -> bool:
        """Whether the side could make that threat, or a greater."""
        return self.counts[self.height * 2 + side] >> 8 * least != 0

    def danger(self, side: int) -> int:
        """0 if the side's opponent threatens nothing, 1 for a fork, and 2 for an open four."""
        if self.has(1 - side, UNSTOPPABLE):
            return 2
        return self.has(1 - side, FOUR_THREE) or self.count(1 - side, DOUBLE_THREE) > 0

    def points(self, side: int, least: int) -> list[int]:
        """The empty points where the side would make at least that threat."""
        return [p for p in range(FIRST, END) if self.threat(p, side) >= least and self.is_empty(p)]

    def find_five(self, side: int) -> int:
        """A point where the side would make five. There must be one."""
        for change in range(self.change_ends[self.height - 1], self.change_ends[self.height], 4):
            if _threat(self.changes[change + 3], side) == FIVE:  # The last stone usually made it.
                return self.changes[change]
        point = FIRST
        while self.threat(point, side) != FIVE:
            point += 1
        return point

    def plain_result(self, side: int) -> int:
        """The score for the side to move if the threats alone settle the game, or else zero.

        A win scores WIN less the stones on the board when it comes, so that a position scores
        the same wherever a search meets it.
        """
        now = WIN - self.height
        if self.count(side, FIVE):
            return now - 1
        if self.count(1 - side, FIVE):
            return -(now - 2) if self.count(1 - side, FIVE) > 1 else 0
        if self.count(side, UNSTOPPABLE):
            return now - 3
        if self.danger(1 - side) and not self.has(1 - side, FOUR):
            return now - 5  # A fork, and no four to answer it with.
        return 0

    def spoils(self, point: int, target: int, side: int) -> bool:
        """Whether a block on the point stops the side from being unstoppable on the target."""
        for index in range(32):
            if target + OFFSETS[index] == point:
                axis = index >> 3
                key = _key(self._line(target, axis) >> 4) | 1 << 8 * (1 - side) + (index & 7)
                flips = SHAPES[key] ^ self.shapes[target] >> 8 * axis & 255
                after = _patterns_of(self.shapes[target] ^ flips << 8 * axis)
                return _threat(after, side) < UNSTOPPABLE
        return point == target

    def _apply_changes(self, start: int, end: int) -> None:
        row = self.height * 2
        first_counts, second_counts = self.counts[row - 2], self.counts[row - 1]
        for change in range(start, end, 4):
            point = self.changes[change]
            shapes = self.shapes[point] ^ self.changes[change + 1]
            old, new = self.patterns[point], _patterns_of(shapes)
            self.shapes[point], self.patterns[point] = shapes, new
            self.changes[change + 2], self.changes[change + 3] = old, new
            first_counts += (ONE << 8 * _threat(new, 0)) - (ONE << 8 * _threat(old, 0))
            second_counts += (ONE << 8 * _threat(new, 1)) - (ONE << 8 * _threat(old, 1))
        self.counts[row], self.counts[row + 1] = first_counts, second_counts

    def _flip(self, point: int, axis: int, side: int) -> None:
        self.lines[LINES[point * 4 + axis]] ^= ONE << 32 * side + 8 + PLACES[point * 4 + axis]

    def _line(self, point: int, axis: int) -> int:
        """The line through the point, from eight places before it."""
        return self.lines[LINES[point * 4 + axis]] >> PLACES[point * 4 + axis]


def _key(line: int) -> int:
    """The key of a line's fifth place."""
    around = line & 0x0F * BOTH_SIDES | line >> 1 & 0xF0 * BOTH_SIDES
    return (around | around >> 24) & 0xFFFF


def _patterns_of(shapes: int) -> int:
    first, second = shapes & 0x0F0F0F0F, shapes >> 4 & 0x0F0F0F0F
    first, second = (first | first >> 12) & 0xFFFF, (second | second >> 12) & 0xFFFF
    return PATTERNS[first] | PATTERNS[second] << 16


def _threat(both: int, side: int) -> int:
    return both >> 16 * side + 12 & 7
