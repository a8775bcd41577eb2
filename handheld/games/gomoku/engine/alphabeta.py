"""The engine's inner loop: a board, its evaluation, a choice of moves, and the search over them.

Cython compiles this file, and it gives the same answers interpreted. Its four classes share it
because a call from one compiled module to another would go through Python.

A point is an index from `grid`, and side 0 is to move at the root. A win scores WIN less the
stones on the board when it comes, so a position scores the same wherever the search meets it.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

import math
import time
from array import array
from collections.abc import Sequence
from itertools import product
from random import Random

import cython
from cython import Py_ssize_t as Index
from cython import bint, longlong, uint

from handheld.games.gomoku import engine
from handheld.games.gomoku.engine import grid, patterns, weights
from handheld.games.gomoku.engine.patterns import Threat
from handheld.games.gomoku.engine.weights import Weights
from handheld.games.gomoku.rules import Point
from handheld.search import StopFlag

# What the loops need from other modules, as C values.
FIRST = cython.declare(cython.int, grid.FIRST)
END = cython.declare(cython.int, grid.END)
POINTS = cython.declare(cython.int, grid.POINTS)
AREA = cython.declare(cython.int, len(grid.INDEXES))
OFFSETS = cython.declare(cython.int[::1], grid.OFFSETS)
LINES = cython.declare(cython.int[::1], grid.LINES)
PLACES = cython.declare(cython.int[::1], grid.PLACES)
SHAPES = cython.declare(cython.uchar[::1], patterns.SHAPES)
PATTERNS = cython.declare(cython.ushort[::1], patterns.PATTERNS)
CODE_COUNT = cython.declare(cython.int, patterns.CODE_COUNT)
DOUBLE_THREE = cython.declare(cython.int, Threat.DOUBLE_THREE.value)
FOUR = cython.declare(cython.int, Threat.FOUR.value)
FOUR_AND_MORE = cython.declare(cython.int, Threat.FOUR_AND_MORE.value)
FOUR_THREE = cython.declare(cython.int, Threat.FOUR_THREE.value)
UNSTOPPABLE = cython.declare(cython.int, Threat.UNSTOPPABLE.value)
FIVE = cython.declare(cython.int, Threat.FIVE.value)
WIDTH = cython.declare(cython.int, weights.WIDTH)
ACTIVE = cython.declare(cython.int, weights.ACTIVE)
WIN = cython.declare(cython.int, engine.WIN)
DECIDED = cython.declare(cython.int, engine.DECIDED)


# The board

TAKEN = cython.declare(uint, 2**32 - 1)  # The shapes where there is a stone, or no board.
BOTH_SIDES = cython.declare(longlong, 1 << 32 | 1)  # A line's first place.
_keys = Random(0)
KEYS = cython.declare(longlong[::1], array("q", [_keys.getrandbits(63) for _ in range(2 * POINTS)]))


@cython.final
@cython.cclass
class Board:
    """The stones, and what each side would make on every empty point."""

    height = cython.declare(cython.int, visibility="readonly")  # The number of stones.
    played = cython.declare(cython.int[::1])  # Two blanks, then `point * 2 + side` for each stone.
    lines = cython.declare(longlong[::1])  # For each side, 32 bits: the places start at the ninth.
    shapes = cython.declare(uint[::1])  # By point: a byte for each axis.
    patterns = cython.declare(uint[::1], visibility="readonly")  # By point: 16 bits for each side.
    # Four for each point that a stone changed: it, the bits flipped in its shapes, and its
    # patterns before and after.
    changes = cython.declare(uint[::1])
    # By height:
    change_ends = cython.declare(cython.int[::1])
    keys = cython.declare(longlong[::1])
    counts = cython.declare(longlong[::1])  # For each side, a byte of points for each threat.

    def __init__(self) -> None:
        self.height = 0
        self.played = array("i", [0]) * (AREA + 2)
        self.lines = array("q", [(2**31 - 1) * BOTH_SIDES]) * grid.LINE_COUNT
        self.shapes = array("I", [TAKEN]) * POINTS
        self.patterns = array("I", [_patterns_of(TAKEN)]) * POINTS
        self.changes = array("I", [0]) * (4 * (1 + len(OFFSETS)) * (AREA + 1))
        self.change_ends = array("i", [0]) * (AREA + 1)
        self.keys = array("q", [0]) * (AREA + 1)
        self.counts = array("q", [AREA]) * (2 * (AREA + 1))
        point: Index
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

    def points(self, side: Index, least: cython.int) -> list[int]:
        """The empty points where the side would make at least that threat."""
        point: Index
        found = []
        for point in range(FIRST, END):
            if self.threat(point, side) >= least and self.is_empty(point):
                found.append(point)
        return found

    @cython.ccall
    @cython.exceptval(check=False)
    def place(self, point: Index, side: Index) -> cython.void:
        start: Index = self.change_ends[self.height]
        self.changes[start], self.changes[start + 1] = point, self.shapes[point] ^ TAKEN
        end: Index = start + 4
        axis: Index
        place: Index
        for axis in range(4):
            self._flip(point, axis, side)
            line: longlong = self._line(point, axis)
            for place in range(8):
                neighbour: Index = point + OFFSETS[axis * 8 + place]
                old: uint = self.shapes[neighbour]
                flips: uint = SHAPES[_key(line >> place + (place >> 2))] ^ old >> 8 * axis & 255
                # Writing it whether or not it is a change saves a branch that is hard to guess.
                self.changes[end], self.changes[end + 1] = neighbour, flips << 8 * axis
                end += 4 * ((flips != 0) & (old != TAKEN))
        self.height += 1
        self.change_ends[self.height] = end
        self.keys[self.height] = self.keys[self.height - 1] ^ KEYS[point * 2 + side]
        self.played[self.height + 1] = point * 2 + side
        self._apply_changes(start, end)

    @cython.ccall
    @cython.exceptval(check=False)
    def take_back(self) -> cython.void:
        stone: Index = self.played[self.height + 1]
        self.height -= 1
        axis: Index
        change: Index
        for axis in range(4):
            self._flip(stone >> 1, axis, stone & 1)
        for change in range(self.change_ends[self.height], self.change_ends[self.height + 1], 4):
            point: Index = self.changes[change]
            self.shapes[point] ^= self.changes[change + 1]
            self.patterns[point] = self.changes[change + 2]

    @cython.ccall
    @cython.exceptval(check=False)
    def key(self) -> longlong:
        return self.keys[self.height]

    @cython.ccall
    @cython.exceptval(check=False)
    def recent(self, age: Index) -> Index:
        """The point of the last stone, or at age 1 of the stone before."""
        return self.played[self.height + 1 - age] >> 1

    @cython.ccall
    @cython.exceptval(check=False)
    def is_empty(self, point: Index) -> bint:
        return self.shapes[point] != TAKEN

    @cython.ccall
    @cython.exceptval(check=False)
    def code(self, point: Index, side: Index) -> Index:
        return _code(self.patterns[point], side)

    @cython.ccall
    @cython.exceptval(check=False)
    def threat(self, point: Index, side: Index) -> cython.int:
        return _threat(self.patterns[point], side)

    @cython.ccall
    @cython.exceptval(check=False)
    def count(self, side: Index, threat: cython.int) -> cython.int:
        """On how many points the side could make the threat."""
        return self.counts[self.height * 2 + side] >> 8 * threat & 255

    @cython.ccall
    @cython.exceptval(check=False)
    def has(self, side: Index, least: cython.int) -> bint:
        """Whether the side could make that threat, or a greater."""
        return self.counts[self.height * 2 + side] >> 8 * least != 0

    @cython.ccall
    @cython.exceptval(check=False)
    def danger(self, side: Index) -> cython.int:
        """0 if the side's opponent threatens nothing, 1 for a fork, and 2 for an open four."""
        if self.has(1 - side, UNSTOPPABLE):
            return 2
        return self.has(1 - side, FOUR_THREE) or self.count(1 - side, DOUBLE_THREE) > 0

    @cython.ccall
    @cython.exceptval(check=False)
    def find_five(self, side: Index) -> Index:
        """A point where the side would make five. There must be one."""
        change: Index
        for change in range(self.change_ends[self.height - 1], self.change_ends[self.height], 4):
            if _threat(self.changes[change + 3], side) == FIVE:  # The last stone usually made it.
                return self.changes[change]
        point: Index = FIRST
        while self.threat(point, side) != FIVE:
            point += 1
        return point

    @cython.cfunc
    @cython.exceptval(check=False)
    def spoils(self, point: Index, target: Index, side: Index) -> bint:
        """Whether a block on the point stops the side from being unstoppable on the target."""
        index: Index
        for index in range(32):
            if target + OFFSETS[index] == point:
                axis: Index = index >> 3
                key: Index = _key(self._line(target, axis) >> 4) | 1 << 8 * (1 - side) + (index & 7)
                flips: uint = SHAPES[key] ^ self.shapes[target] >> 8 * axis & 255
                after: uint = _patterns_of(self.shapes[target] ^ flips << 8 * axis)
                return _threat(after, side) < UNSTOPPABLE
        return point == target

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _apply_changes(self, start: Index, end: Index) -> cython.void:
        first_counts: longlong = self.counts[self.height * 2 - 2]
        second_counts: longlong = self.counts[self.height * 2 - 1]
        one: longlong = 1
        change: Index
        for change in range(start, end, 4):
            point: Index = self.changes[change]
            shapes: uint = self.shapes[point] ^ self.changes[change + 1]
            old: uint = self.patterns[point]
            new: uint = _patterns_of(shapes)
            self.shapes[point], self.patterns[point] = shapes, new
            self.changes[change + 2], self.changes[change + 3] = old, new
            first_counts += (one << 8 * _threat(new, 0)) - (one << 8 * _threat(old, 0))
            second_counts += (one << 8 * _threat(new, 1)) - (one << 8 * _threat(old, 1))
        self.counts[self.height * 2], self.counts[self.height * 2 + 1] = first_counts, second_counts

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _flip(self, point: Index, axis: Index, side: Index) -> cython.void:
        one: longlong = 1
        self.lines[LINES[point * 4 + axis]] ^= one << 32 * side + 8 + PLACES[point * 4 + axis]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _line(self, point: Index, axis: Index) -> longlong:
        """The line through the point, from eight places before it."""
        return self.lines[LINES[point * 4 + axis]] >> PLACES[point * 4 + axis]


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _key(line: longlong) -> Index:
    """The key of a line's fifth place."""
    around: longlong = line & 0x0F * BOTH_SIDES | line >> 1 & 0xF0 * BOTH_SIDES
    return (around | around >> 24) & 0xFFFF


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _patterns_of(shapes: uint) -> uint:
    first: uint = shapes & 0x0F0F0F0F
    second: uint = shapes >> 4 & 0x0F0F0F0F
    return (
        PATTERNS[(first | first >> 12) & 0xFFFF] | PATTERNS[(second | second >> 12) & 0xFFFF] << 16
    )


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _code(both: uint, side: Index) -> Index:
    return both >> 16 * side & 0xFFF


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _threat(both: uint, side: Index) -> cython.int:
    return both >> 16 * side + 12 & 7


# The evaluation

BEST_GUESS = cython.declare(cython.int, 4_000)  # The most that it may claim.


@cython.final
@cython.cclass
class Network:
    """Scores the board. Its first layer follows the board's changes, when a score is needed."""

    board = cython.declare(Board)
    sums = cython.declare(cython.short[::1])  # By height and side to move: the first layer.
    summed_keys = cython.declare(longlong[::1])  # Likewise: the position that it was for.
    inputs = cython.declare(cython.short[::1])
    vectors = cython.declare(cython.short[::1])
    hidden = cython.declare(cython.short[::1])
    hidden_bias = cython.declare(cython.short[::1])
    output = cython.declare(cython.short[::1])

    def __init__(self, board: Board, trained: Weights) -> None:
        """The board must be empty."""
        self.board, self.vectors, self.hidden = board, trained.vectors, trained.hidden
        self.hidden_bias, self.output = trained.hidden_bias, trained.output
        starts = [
            (2 * board.code(point, 0) + own) * WIDTH for point in grid.INDEXES for own in (0, 1)
        ]
        empty = map(
            sum, zip(trained.bias, *[trained.vectors[i : i + WIDTH] for i in starts], strict=True)
        )
        self.sums = array("h", empty) * (2 * (AREA + 1))
        self.summed_keys = array("q", [0]) * (2 * (AREA + 1))
        self.inputs = array("h", [0]) * WIDTH

    @cython.ccall
    @cython.exceptval(check=False)
    def evaluate(self, side: Index) -> cython.int:
        """The score for the side, which is to move."""
        self._catch_up(self.board.height, side)
        start: Index = (self.board.height * 2 + side) * 16
        i: Index
        neuron: Index
        for i in range(16):
            self.inputs[i] = max(0, min(self.sums[start + i], ACTIVE))
        score: cython.int = 0
        for neuron in range(16):
            total: cython.int = 0
            for i in range(WIDTH):  # With a literal, this would be unrolled and not vectorised.
                total += self.inputs[i] * self.hidden[neuron * 16 + i]
            total = max(0, min((total >> 10) + self.hidden_bias[neuron], ACTIVE))
            score += total * self.output[neuron] + self.inputs[neuron] * self.output[16 + neuron]
        return max(-BEST_GUESS, min(score >> 9, BEST_GUESS))

    @cython.cfunc
    @cython.exceptval(check=False)
    def _catch_up(self, height: Index, side: Index) -> cython.void:
        row: Index = height * 2 + side
        if self.summed_keys[row] == self.board.keys[height]:
            return
        self._catch_up(height - 1, side)
        self.summed_keys[row] = self.board.keys[height]
        sums: cython.short[16] = [0] * 16  # C keeps it in registers.
        i: Index
        change: Index
        for i in range(16):
            sums[i] = self.sums[(row - 2) * 16 + i]
        for change in range(self.board.change_ends[height - 1], self.board.change_ends[height], 4):
            old: uint = self.board.changes[change + 2]
            new: uint = self.board.changes[change + 3]
            own_old: Index = _code(old, side) * 32
            own_new: Index = _code(new, side) * 32
            other_old: Index = _code(old, 1 - side) * 32 + 16
            other_new: Index = _code(new, 1 - side) * 32 + 16
            for i in range(16):
                sums[i] += self.vectors[own_new + i] - self.vectors[own_old + i]
                sums[i] += self.vectors[other_new + i] - self.vectors[other_old + i]
        for i in range(16):
            self.sums[row * 16 + i] = sums[i]


# The choice of moves

NO_CHOICE = cython.declare(cython.int, 1 << 29)
WIDEST_GAP = cython.declare(cython.int, 520)
MERIT_GAIN = cython.declare(cython.int, 24)
MERIT_LOSS = cython.declare(cython.int, 8)
MOST_MERIT = cython.declare(cython.int, 90)


@cython.final
@cython.cclass
class Policy:
    """Offers the moves worth a look, the likeliest first.

    A *choice* is `gap << 9 | point`, where the gap is how far it ranks below the likeliest move.
    """

    board = cython.declare(Board)
    ranks = cython.declare(cython.short[::1])  # By danger, side and code.
    nearness = cython.declare(cython.short[::1])  # By danger, recent stone and offset from it.
    merits = cython.declare(cython.short[::1])  # By side and point: how it fared in this search.
    choices = cython.declare(cython.int[::1])  # AREA for each height.
    ends = cython.declare(cython.int[::1])  # By height.
    targets = cython.declare(cython.int[::1])

    def __init__(self, board: Board, trained: Weights) -> None:
        self.board, self.ranks = board, trained.ranks
        self.nearness = array("h", [0]) * (weights.DANGERS * 2 * 2 * POINTS)
        around = range(-weights.NEAR, weights.NEAR + 1)
        places = product(range(weights.DANGERS * 2), around, around)
        for (block, dy, dx), weight in zip(places, trained.nearness, strict=True):
            entry: Index = (2 * block + 1) * POINTS + dy * grid.STRIDE + dx
            self.nearness[entry] = weight
        self.choices = array("i", [0]) * ((AREA + 1) * AREA)
        self.ends = array("i", [0]) * (AREA + 1)
        self.targets = array("i", [0]) * AREA
        self.forget()

    def forget(self) -> None:
        self.merits = array("h", [0]) * (2 * POINTS)

    @cython.ccall
    @cython.exceptval(check=False)
    def after(self, side: Index, previous: cython.int) -> cython.int:
        """The next choice, or NO_CHOICE. After a negative one, it starts on a new position."""
        start: Index = self.board.height * AREA
        if previous < 0:
            self.ends[self.board.height] = self._list_choices(side, start)
        best: cython.int = NO_CHOICE
        place: Index
        for place in range(start, self.ends[self.board.height]):  # Few are tried: no need to sort.
            choice: cython.int = self.choices[place]
            best = min(best, choice + (NO_CHOICE if choice <= previous else 0))
        return best

    @cython.cfunc
    @cython.exceptval(check=False)
    def judge(self, point: Index, side: Index, good: bint) -> cython.void:
        merit: cython.int = self.merits[side * POINTS + point]
        merit += (
            (MOST_MERIT - merit) * MERIT_GAIN + 128 >> 8
            if good
            else (-MOST_MERIT - merit) * MERIT_LOSS + 128 >> 8
        )
        self.merits[side * POINTS + point] = merit

    @cython.cfunc
    @cython.exceptval(check=False)
    def _list_choices(self, side: Index, start: Index) -> Index:
        if self.board.count(1 - side, FIVE):
            self.choices[start] = self.board.find_five(1 - side)
            return start + 1
        danger: Index = self.board.danger(side)
        last: Index = (4 * danger + 1) * POINTS - self.board.recent(0)
        earlier: Index = (4 * danger + 3) * POINTS - self.board.recent(1)
        end: Index = start
        top: cython.int = -WIN
        place: Index
        point: Index
        rank: cython.int
        if danger == 2:
            end = self._list_parries(side, start)
            for place in range(start, end):
                rank = self._rank(self.choices[place], side, danger, last, earlier)
                self.choices[place] -= rank * 512
                top = max(top, rank)
        else:
            for point in range(FIRST, END):
                rank = self._rank(point, side, danger, last, earlier)
                self.choices[end] = point - rank * 512
                top = max(top, rank)
                end += rank >= top - WIDEST_GAP
        kept: Index = start
        for place in range(start, end):
            choice: cython.int = self.choices[place] + top * 512
            self.choices[kept] = choice
            kept += (choice >> 9 <= WIDEST_GAP) | (danger == 2)
        return kept

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _rank(self, point: Index, side: Index, danger: Index, last: Index, earlier: Index) -> Index:
        """A point that is taken ranks far below any other."""
        return (
            self.ranks[2 * danger * CODE_COUNT + self.board.code(point, side)]
            + self.ranks[(2 * danger + 1) * CODE_COUNT + self.board.code(point, 1 - side)]
            + self.nearness[last + point]
            + self.nearness[earlier + point]
            + self.merits[side * POINTS + point]
        )

    @cython.cfunc
    @cython.exceptval(check=False)
    def _list_parries(self, side: Index, start: Index) -> Index:
        """Against an open three, only a block or a four of our own will do."""
        end: Index = start
        point: Index
        for point in range(FIRST, END):
            self.choices[end] = point
            end += max(self.board.threat(point, 0), self.board.threat(point, 1)) >= FOUR
        targets: Index = 0
        place: Index
        for place in range(start, end):
            self.targets[targets] = self.choices[place]
            targets += self.board.threat(self.choices[place], 1 - side) == UNSTOPPABLE
        kept: Index = start
        for place in range(start, end):
            point = self.choices[place]
            spoilt: Index = targets if self.board.threat(point, side) >= FOUR else 0
            while spoilt < targets and self.board.spoils(point, self.targets[spoilt], 1 - side):
                spoilt += 1
            self.choices[kept] = point
            kept += spoilt == targets
        if kept == start:  # All is lost, but a block still looks like a fight.
            self.choices[start] = self.targets[0]
        return max(kept, start + 1)


# The search

LOWER_BOUND = cython.declare(cython.int, 1)
UPPER_BOUND = cython.declare(cython.int, 2)
EXACT = cython.declare(cython.int, LOWER_BOUND | UPPER_BOUND)
NODES_BETWEEN_CHECKS = cython.declare(cython.int, 256 if cython.compiled else 4)
LOGS = cython.declare(  # Sixteen times the natural logarithm.
    cython.int[::1], array("i", [round(16 * math.log(max(n, 1))) for n in range(256)])
)

# Depth is in sixteenths of a ply, and a margin or a growth is for each ply of it.
PLY = cython.declare(cython.int, 16)
PARRY_COST = cython.declare(cython.int, 4)
FOUR_COST = cython.declare(cython.int, 14)
FUTILITY_BASE = cython.declare(cython.int, 30)
FUTILITY_MARGIN = cython.declare(cython.int, 70)
RAZOR_BASE = cython.declare(cython.int, 200)
RAZOR_MARGIN = cython.declare(cython.int, 150)
BREADTH_BASE = cython.declare(cython.int, 48)  # In sixteenths of a move.
BREADTH_GROWTH = cython.declare(cython.int, 28)
RESCUE_BREADTH = cython.declare(cython.int, 8)  # More moves are tried while all of them lose.
GAP_BASE = cython.declare(cython.int, 130)
GAP_GROWTH = cython.declare(cython.int, 36)
GAP_REDUCTION = cython.declare(cython.int, 32)
LATE_REDUCTION = cython.declare(cython.int, 28)
SCOUT_REDUCTION = cython.declare(cython.int, 8)
UNKNOWN_REDUCTION = cython.declare(cython.int, 0)
SURPLUS_REDUCTION = cython.declare(cython.int, 0)
DEFICIT_REDUCTION = cython.declare(cython.int, 0)
SINGULAR_DEPTH = cython.declare(cython.int, 96)
SINGULAR_MARGIN = cython.declare(cython.int, 16)
SINGULAR_EXTENSION = cython.declare(cython.int, 14)


@cython.final
@cython.cclass
class Search:
    """Principal-variation search. The policy decides which moves are searched, and how deeply."""

    board = cython.declare(Board, visibility="readonly")
    network = cython.declare(Network, visibility="readonly")
    policy = cython.declare(Policy)
    table = cython.declare(longlong[::1])  # From the top: key, depth, score, move and bound.
    table_mask = cython.declare(cython.int)
    root = cython.declare(cython.int)  # The board's height there.
    best_move = cython.declare(cython.int, visibility="readonly")
    is_forced = cython.declare(bint, visibility="readonly")  # Whether there is no other.
    nodes = cython.declare(longlong, visibility="readonly")
    stopped = cython.declare(bint, visibility="readonly")
    most_nodes = cython.declare(longlong)
    deadline = cython.declare(cython.double)
    stop = cython.declare(object)
    salt = cython.declare(cython.int)
    noise = cython.declare(cython.int)

    def __init__(self, trained: Weights, table_bits: int) -> None:
        """The transposition table lasts from one search to the next."""
        self.board = Board()
        self.network, self.policy = Network(self.board, trained), Policy(self.board, trained)
        self.table = array("q", [0]) * (1 << table_bits)
        self.table_mask = len(self.table) - 1

    def begin(self, seed: int, noise: int, nodes: int, deadline: float, stop: StopFlag) -> None:
        """Make the board's position the root. The seed blurs each evaluation by up to `noise`."""
        self.root, self.salt, self.noise = self.board.height, seed & 0xFFFF, noise
        self.nodes, self.most_nodes = 0, nodes
        self.deadline, self.stop, self.stopped = deadline, stop, False
        self.policy.forget()
        choice = self.policy.after(0, -1)
        self.best_move, self.is_forced = choice & 511, self.policy.after(0, choice) == NO_CHOICE

    def search_root(self, plies: int, alpha: int, beta: int) -> int:
        """Improve `best_move`, and return its score, which means nothing once `stopped`."""
        return self._search_moves(0, plies * PLY, alpha, beta, self.best_move, 0, 0)

    @cython.cfunc
    def _search(
        self, side: Index, depth: cython.int, alpha: cython.int, beta: cython.int
    ) -> cython.int:
        if self._must_stop():
            return 0
        score: cython.int = self._plain_result(side)
        if score or self.board.height == AREA:
            return score
        if self.board.count(1 - side, FIVE):  # The one reply to a four costs no depth.
            self.board.place(self.board.find_five(1 - side), side)
            score = -self._search(1 - side, depth, -beta, -alpha)
            self.board.take_back()
            return score
        if alpha >= WIN - self.board.height - 5:  # No win from here could be quicker.
            return alpha

        scouting: bint = beta - alpha == 1
        entry: longlong = self._recall(side)
        known_depth: cython.int = entry >> 27 & 1023
        known: cython.int = (entry >> 11 & 0xFFFF) - WIN
        favourite: cython.int = entry >> 2 & 511
        enough: cython.int = LOWER_BOUND if known >= beta else UPPER_BOUND
        if scouting and known_depth >= depth and entry & enough:
            return known

        standing: cython.int = self._evaluate(side)
        if entry & (LOWER_BOUND if known > standing else UPPER_BOUND) and abs(known) < DECIDED:
            standing = known
        if depth <= 0:
            return standing if standing >= beta else self._win_by_fours(side, 0) or standing
        if scouting and abs(beta) < DECIDED:
            if standing - FUTILITY_BASE - (FUTILITY_MARGIN * depth >> 4) >= beta:
                return standing
            if standing + RAZOR_BASE + (RAZOR_MARGIN * depth >> 4) <= alpha:
                return self._win_by_fours(side, 0) or standing
            depth -= SURPLUS_REDUCTION * max(0, min(standing - beta, 512)) >> 8
            depth -= DEFICIT_REDUCTION * max(0, min(beta - standing, 512)) >> 8
        if not favourite and depth > 3 * PLY:
            depth -= UNKNOWN_REDUCTION
        depth = max(1, min(depth, 1023))

        extension: cython.int = 0
        if (
            depth >= SINGULAR_DEPTH
            and entry & LOWER_BOUND
            and known_depth >= depth - 3 * PLY
            and abs(known) < DECIDED
        ):  # A move that is far better than all the others is searched more deeply.
            bar: cython.int = known - (SINGULAR_MARGIN * depth >> 4)
            score = self._search_moves(side, depth >> 1, bar - 1, bar, 0, 0, favourite)
            if score < bar:
                extension = SINGULAR_EXTENSION
            elif bar >= beta:
                return bar
        return self._search_moves(side, depth, alpha, beta, favourite, extension, 0)

    @cython.cfunc
    def _search_moves(
        self,
        side: Index,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        favourite: cython.int,
        extension: cython.int,
        excluded: cython.int,
    ) -> cython.int:
        """Try the favourite first, `extension` deeper, and the excluded move not at all."""
        at_root: bint = self.board.height == self.root
        parrying: bint = self.board.has(1 - side, UNSTOPPABLE)
        scouting: bint = beta - alpha == 1
        breadth: cython.int = BREADTH_BASE + (BREADTH_GROWTH * depth >> 4) >> 4
        rescue_breadth: cython.int = breadth + RESCUE_BREADTH
        widest_gap: cython.int = GAP_BASE + (GAP_GROWTH * depth >> 4)
        best: cython.int = -(WIN - self.board.height - 2)
        best_move: cython.int = favourite
        bound: cython.int = UPPER_BOUND
        tried: cython.int = 0
        choice: cython.int = -1
        while True:
            choosy: bint = best > -DECIDED and not at_root
            if tried >= (breadth if choosy else AREA if parrying or at_root else rescue_breadth):
                break
            move: cython.int = favourite
            gap: cython.int = 0
            if tried or not favourite:  # The favourite is often enough, and then none is listed.
                choice = self.policy.after(side, choice)
                gap, move = choice >> 9, choice & 511
                if choice == NO_CHOICE or (choosy and gap > widest_gap):
                    break
                if move in (favourite, excluded):
                    continue

            is_four: bint = self.board.threat(move, side) >= FOUR
            left: cython.int = depth - (FOUR_COST if is_four else PARRY_COST if parrying else PLY)
            self.board.place(move, side)
            score: cython.int = alpha + 1
            if tried:
                reduction: cython.int = (
                    (GAP_REDUCTION * gap >> 8)
                    + (LATE_REDUCTION * LOGS[tried + 1] * LOGS[(depth >> 4) + 1] >> 10)
                    + SCOUT_REDUCTION * scouting
                )
                score = -self._search(1 - side, left - reduction, -alpha - 1, -alpha)
                if score > alpha and left > 0:
                    score = -self._search(1 - side, left, -alpha - 1, -alpha)
            if not tried or alpha < score < beta:
                score = -self._search(1 - side, left + (0 if tried else extension), -beta, -alpha)
            self.board.take_back()
            if self.stopped:
                return 0

            tried += 1
            best = max(best, score)
            if not parrying:
                self.policy.judge(move, side, score > alpha)
            if score > alpha:
                alpha, best_move, bound = score, move, EXACT
                if at_root:
                    self.best_move = move
                if score >= beta:
                    bound = LOWER_BOUND
                    break
        if not excluded:
            self._remember(side, depth, best, best_move, bound)
        return best

    @cython.cfunc
    @cython.exceptval(check=False)
    def _plain_result(self, side: Index) -> cython.int:
        """The score if the threats alone settle the game, and otherwise zero."""
        now: cython.int = WIN - self.board.height
        if self.board.count(side, FIVE):
            return now - 1
        if self.board.count(1 - side, FIVE):
            return -(now - 2) if self.board.count(1 - side, FIVE) > 1 else 0
        if self.board.count(side, UNSTOPPABLE):
            return now - 3
        if self.board.danger(1 - side) and not self.board.has(1 - side, FOUR):
            return now - 5  # A fork, and no four to answer it with.
        return 0

    @cython.cfunc
    def _win_by_fours(self, side: Index, previous: Index) -> cython.int:
        """The score of a win by fours, each in line with the one before, or else zero."""
        if not self.board.has(side, FOUR_AND_MORE):
            return 0
        index: Index
        for index in range(32 if previous else END - FIRST):
            point: Index = previous + OFFSETS[index] if previous else FIRST + index
            if self.board.threat(point, side) >= FOUR_AND_MORE:
                score: cython.int = self._try_four(side, point)
                if score or self.stopped:
                    return score
        return 0

    @cython.cfunc
    def _try_four(self, side: Index, point: Index) -> cython.int:
        if self._must_stop():
            return 0
        self.board.place(point, side)
        score: cython.int = -self._plain_result(1 - side)
        if not score and not self._must_stop():
            self.board.place(self.board.find_five(side), 1 - side)
            score = self._plain_result(side)
            if not score and not self.board.count(1 - side, FIVE):
                score = self._win_by_fours(side, point)
            elif not score:  # The block made a four. Blocking that may make another of ours.
                block: Index = self.board.find_five(1 - side)
                if self.board.threat(block, side) >= FOUR:
                    score = self._try_four(side, block)
            self.board.take_back()
        self.board.take_back()
        return max(score, 0)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _evaluate(self, side: Index) -> cython.int:
        blur: cython.int = ((self.board.key() >> 20 & 0xFFFF) ^ self.salt) - 0x8000
        return self.network.evaluate(side) + (blur * self.noise >> 15)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _recall(self, side: Index) -> longlong:
        """The table's entry for this position, or zero. Another's may pass for it, if rarely."""
        entry: longlong = self.table[(self.board.key() ^ side) & self.table_mask]
        if entry >> 37 != self.board.key() >> 37:
            return 0
        move: Index = entry >> 2 & 511
        return entry if not move or self.board.is_empty(move) else 0

    @cython.cfunc
    @cython.exceptval(check=False)
    def _remember(
        self, side: Index, depth: cython.int, score: cython.int, move: cython.int, bound: cython.int
    ) -> cython.void:
        entry: longlong = self.board.key() >> 37 << 10 | depth
        entry = ((entry << 16 | score + WIN) << 9 | move) << 2 | bound
        self.table[(self.board.key() ^ side) & self.table_mask] = entry

    @cython.cfunc
    def _must_stop(self) -> bint:
        """Count a node, unless a limit has been reached."""
        if not self.stopped:
            self.stopped = self.nodes >= self.most_nodes or (
                self.nodes & NODES_BETWEEN_CHECKS - 1 == 0
                and (time.monotonic() >= self.deadline or self.stop.is_set())
            )
            self.nodes += not self.stopped
        return self.stopped
