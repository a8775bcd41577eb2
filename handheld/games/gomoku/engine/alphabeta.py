"""Alpha-beta search over incrementally updated patterns.

Cython compiles this file, and it gives the same answers interpreted. The board and the search
share it because calls between compiled modules would go through Python.

Side 0 is to move at the root. Points index a board with a border four wide.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

import time
from array import array
from collections.abc import Iterable
from random import Random

import cython

from handheld.games.gomoku.engine import patterns
from handheld.games.gomoku.engine.patterns import Shape, Threat
from handheld.games.gomoku.rules import SIZE, Point
from handheld.search import Limit, StopFlag

REACH = cython.declare(cython.int, 4)
STRIDE = cython.declare(cython.int, SIZE + REACH)  # Neighbouring rows share their border.
FIRST = cython.declare(cython.int, REACH * STRIDE + REACH)
END = cython.declare(cython.int, FIRST + SIZE * STRIDE)
POINTS = cython.declare(cython.int, END + FIRST)
STEPS = cython.declare(cython.int[::1], array("i", [1, STRIDE, STRIDE + 1, STRIDE - 1]))

SHAPE_COUNT = cython.declare(cython.int, len(Shape))
THREAT_COUNT = cython.declare(cython.int, len(Threat))
FOUR = cython.declare(cython.int, Threat.FOUR.value)
FOUR_THREE = cython.declare(cython.int, Threat.FOUR_THREE.value)
UNSTOPPABLE = cython.declare(cython.int, Threat.UNSTOPPABLE.value)
FIVE = cython.declare(cython.int, Threat.FIVE.value)
SHAPES = cython.declare(cython.uchar[::1], patterns.SHAPES)
THREATS = cython.declare(cython.uchar[::1], patterns.THREATS)
WORTH = cython.declare(cython.int[::1], patterns.WORTH)

_keys = Random(0)
KEYS = cython.declare(
    cython.longlong[::1], array("q", [_keys.getrandbits(63) for _ in range(2 * POINTS)])
)

WIN = cython.declare(cython.int, 30_000)  # Less one for each ply that it takes.
MAX_PLY = cython.declare(cython.int, 64)
MAX_DEPTH = cython.declare(cython.int, 24)
WIDTH = cython.declare(cython.int, 20)  # Only this many of the best-looking moves are searched.
NODES_BETWEEN_CHECKS = cython.declare(cython.int, 256)
TABLE_ENTRY_BYTES = 16
EXACT = cython.declare(cython.int, 0)
LOWER_BOUND = cython.declare(cython.int, 1)
UPPER_BOUND = cython.declare(cython.int, 2)


@cython.final
@cython.cclass
class Board:
    """The stones, and what each side would make on every empty point."""

    empty = cython.declare(cython.uchar[::1])
    lines = cython.declare(cython.ushort[::1])  # By point, side and axis: a line key.
    threat = cython.declare(cython.uchar[::1])  # By point and side; zero where a stone is.
    worth = cython.declare(cython.int[::1])  # Likewise.
    threat_counts = cython.declare(cython.int[::1])  # By side and threat.
    total_worth = cython.declare(cython.int[::1])  # By side.
    key = cython.declare(cython.longlong)

    def __init__(self) -> None:
        self.empty = bytearray(POINTS)
        self.lines = array("H", [0xFF00]) * (POINTS * 8)
        self.threat = bytearray(POINTS * 2)
        self.worth = array("i", [0]) * (POINTS * 2)
        self.threat_counts = array("i", [0]) * (2 * THREAT_COUNT)
        self.total_worth = array("i", [0, 0])
        self.key = 0
        # Every line starts as all edge; each point of the board then unblocks its neighbours.
        points = [FIRST + y * STRIDE + x for y in range(SIZE) for x in range(SIZE)]
        for point in points:
            self._flip_lines(point, 0x100, 0x100)
        for point in points:
            self.empty[point] = True
            self._rate(point)

    @cython.cfunc
    @cython.exceptval(check=False)
    def toggle(self, point: cython.int, side: cython.int) -> cython.void:
        """Put the side's stone on an empty point, or take it off again."""
        self.empty[point] ^= 1
        self.key ^= KEYS[point * 2 + side]
        self._rate(point)
        if side == 0:
            self._flip_lines(point, 0x001, 0x100)
        else:
            self._flip_lines(point, 0x100, 0x001)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def count(self, side: cython.int, threat: cython.int) -> cython.int:
        return self.threat_counts[side * THREAT_COUNT + threat]

    @cython.cfunc
    @cython.exceptval(check=False)
    def find(self, side: cython.int, threat: cython.int) -> cython.int:
        """A point where the side would make the threat. There must be one."""
        point: cython.int = FIRST
        while self.threat[point * 2 + side] != threat:
            point += 1
        return point

    @cython.cfunc
    @cython.exceptval(check=False)
    def _flip_lines(self, point: cython.int, bit_0: cython.int, bit_1: cython.int) -> cython.void:
        axis: cython.int
        place: cython.int
        for axis in range(4):
            for place in range(8):
                distance: cython.int = place - 4 if place < 4 else place - 3
                neighbour: cython.int = point - distance * STEPS[axis]
                self.lines[neighbour * 8 + axis] ^= bit_0 << place
                self.lines[neighbour * 8 + 4 + axis] ^= bit_1 << place
                if self.empty[neighbour]:
                    self._rate(neighbour)

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _rate(self, point: cython.int) -> cython.void:
        side: cython.int
        axis: cython.int
        for side in range(2):
            slot: cython.int = point * 2 + side
            shapes: cython.int = 0
            if self.empty[point]:
                for axis in range(4):
                    shapes = shapes * SHAPE_COUNT + SHAPES[self.lines[slot * 4 + axis]]
            if THREATS[shapes] != self.threat[slot]:
                self.threat_counts[side * THREAT_COUNT + self.threat[slot]] -= 1
                self.threat_counts[side * THREAT_COUNT + THREATS[shapes]] += 1
                self.threat[slot] = THREATS[shapes]
            self.total_worth[side] += WORTH[shapes] - self.worth[slot]
            self.worth[slot] = WORTH[shapes]


@cython.final
@cython.cclass
class Search:
    """Iterative deepening, with principal-variation search and a transposition table."""

    board = cython.declare(Board)
    moves = cython.declare(cython.int[::1])  # WIDTH for each ply, best first.
    ranks = cython.declare(cython.int[::1])  # Why the newest of those lists is in that order.
    table_keys = cython.declare(cython.longlong[::1])
    table = cython.declare(cython.short[::1])  # Four for each key: move, depth, bound, score.
    table_mask = cython.declare(cython.int)
    nodes = cython.declare(cython.longlong)
    node_limit = cython.declare(cython.longlong)
    deadline = cython.declare(cython.double)
    stop = cython.declare(object)
    stopped = cython.declare(cython.bint)

    def __init__(
        self, own: Iterable[Point], other: Iterable[Point], limit: Limit, stop: StopFlag
    ) -> None:
        self.deadline = float("inf") if limit.seconds is None else time.monotonic() + limit.seconds
        self.node_limit = 1 << 62 if limit.nodes is None else limit.nodes
        self.stop = stop
        self.stopped = False
        self.nodes = 0
        self.board = Board()
        for side, stones in enumerate((own, other)):
            for x, y in stones:
                self.board.toggle(FIRST + y * STRIDE + x, side)
        self.moves = array("i", [0]) * (MAX_PLY * WIDTH)
        self.ranks = array("i", [0]) * WIDTH
        # Half the memory at most, and no more entries than the search could fill.
        room = min(limit.megabytes * 2**19 // TABLE_ENTRY_BYTES, self.node_limit)
        entries = 1 << int(room).bit_length() >> 1 or 1
        self.table_keys = array("q", [-1]) * entries
        self.table = array("h", [0]) * (4 * entries)
        self.table_mask = entries - 1

    def run(self, seed: int) -> tuple[Point, int, int, int]:
        """Return the best point, its score, the depth completed and the nodes searched."""
        moves = self._root_moves(Random(seed))
        score, completed = 0, 0
        for depth in range(1, MAX_DEPTH + 1):
            alpha = -WIN
            for move in list(moves):
                value = self._try(move, 0, depth - 1, alpha, WIN, 0, alpha > -WIN)
                if self.stopped:
                    break
                if value > alpha:
                    alpha = score = value
                    moves.insert(0, moves.pop(moves.index(move)))
            if self.stopped:
                break
            completed = depth
            if abs(score) > WIN - 2 * MAX_PLY:
                break
        y, x = divmod(moves[0] - FIRST, STRIDE)
        return (x, y), score, completed, self.nodes

    def _root_moves(self, random: Random) -> list[int]:
        board = self.board
        if board.key == 0:
            return [FIRST + SIZE // 2 * (STRIDE + 1)]
        for side in (0, 1):
            if board.count(side, FIVE):
                return [board.find(side, FIVE)]
        count = self._list_moves(0, 0, 1, 0)
        moves = [self.moves[index] for index in range(count)]
        # Among equals, a point that touches a stone looks the most natural.
        ranks = {
            move: (self.ranks[index], self._touches_stone(move), random.random())
            for index, move in enumerate(moves)
        }
        return sorted(moves, key=ranks.__getitem__, reverse=True)

    def _touches_stone(self, point: int) -> bool:
        adjacent = 0b00011000
        return any(self.board.lines[point * 8 + line] & adjacent for line in range(8))

    @cython.cfunc
    def _try(
        self,
        move: cython.int,
        side: cython.int,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        ply: cython.int,
        scout: cython.bint,
    ) -> cython.int:
        """The move's score for `side`. A scout first asks only whether it beats alpha."""
        if self.board.threat[move * 2 + side] == FIVE:
            return WIN - ply - 1
        self.board.toggle(move, side)
        score: cython.int = 0
        if scout:
            score = -self._search(1 - side, depth, -alpha - 1, -alpha, ply + 1)
        if not scout or alpha < score < beta:
            score = -self._search(1 - side, depth, -beta, -alpha, ply + 1)
        self.board.toggle(move, side)
        return score

    @cython.cfunc
    def _search(
        self,
        side: cython.int,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        ply: cython.int,
    ) -> cython.int:
        if self._must_stop():
            return 0
        board: Board = self.board
        other: cython.int = 1 - side
        if board.count(side, FIVE):
            return WIN - ply - 1
        if board.count(other, FIVE) > 1:
            return -(WIN - ply - 2)
        # Having the move is worth half as much again.
        standing: cython.int = (3 * board.total_worth[side] >> 1) - board.total_worth[other]
        standing = max(-WIN >> 1, min(standing, WIN >> 1))
        if ply >= MAX_PLY:
            return standing
        if board.count(other, FIVE):  # The one reply to a four costs no depth.
            return self._try(board.find(other, FIVE), side, depth, alpha, beta, ply, False)
        if board.count(side, UNSTOPPABLE):
            return WIN - ply - 3
        if depth > 0:
            return self._search_moves(side, depth, alpha, beta, ply)
        if standing >= beta or not board.count(side, FOUR_THREE):
            return standing
        attack: cython.int = board.find(side, FOUR_THREE)
        return max(standing, self._try(attack, side, 0, max(alpha, standing), beta, ply, False))

    @cython.cfunc
    def _search_moves(
        self,
        side: cython.int,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        ply: cython.int,
    ) -> cython.int:
        # Stones are never removed, so a position is always met at one ply and wins need no offset.
        entry: cython.int = self.board.key & self.table_mask
        best_move: cython.int = 0
        score: cython.int
        if self.table_keys[entry] == self.board.key:
            best_move, score = self.table[4 * entry], self.table[4 * entry + 3]
            known: cython.int = self.table[4 * entry + 2]
            if self.table[4 * entry + 1] >= depth and (
                known == EXACT or (score >= beta if known == LOWER_BOUND else score <= alpha)
            ):
                return score

        count: cython.int = self._list_moves(side, ply, depth, best_move)
        best: cython.int = -WIN if count else 0
        bound: cython.int = UPPER_BOUND
        index: cython.int
        for index in range(count):
            move: cython.int = self.moves[ply * WIDTH + index]
            score = self._try(move, side, depth - 1, alpha, beta, ply, index > 0)
            if self.stopped:
                return 0
            if score > best:
                best, best_move = score, move
            if score > alpha:
                alpha, bound = score, EXACT
            if score >= beta:
                bound = LOWER_BOUND
                break

        self.table_keys[entry] = self.board.key
        self.table[4 * entry], self.table[4 * entry + 1] = best_move, depth
        self.table[4 * entry + 2], self.table[4 * entry + 3] = bound, best
        return best

    @cython.cfunc
    @cython.exceptval(check=False)
    def _list_moves(
        self, side: cython.int, ply: cython.int, depth: cython.int, favourite: cython.int
    ) -> cython.int:
        """Fill this ply's part of `moves`, and return how many there are."""
        board: Board = self.board
        other: cython.int = 1 - side
        # Against an open three, only a block or a four of our own will do.
        defending: cython.bint = board.count(other, UNSTOPPABLE) > 0
        width: cython.int = WIDTH if defending or ply == 0 else min(WIDTH, 6 + 2 * depth)
        start: cython.int = ply * WIDTH
        count: cython.int = 0
        point: cython.int
        for point in range(FIRST, END):
            ours: cython.int = point * 2 + side
            theirs: cython.int = point * 2 + other
            if not board.empty[point]:
                continue
            if defending and board.threat[ours] < FOUR and board.threat[theirs] < FOUR:
                continue
            rank: cython.int = 3 * board.worth[ours] + 2 * board.worth[theirs]
            if point == favourite:
                rank = WIN
            if count < width:
                count += 1
            elif rank <= self.ranks[width - 1]:
                continue
            place: cython.int = count - 1
            while place > 0 and self.ranks[place - 1] < rank:
                self.ranks[place] = self.ranks[place - 1]
                self.moves[start + place] = self.moves[start + place - 1]
                place -= 1
            self.ranks[place], self.moves[start + place] = rank, point
        return count

    @cython.cfunc
    def _must_stop(self) -> cython.bint:
        if not self.stopped:
            self.stopped = self.nodes >= self.node_limit or (
                self.nodes % NODES_BETWEEN_CHECKS == 0
                and (time.monotonic() >= self.deadline or self.stop.is_set())
            )
            self.nodes += not self.stopped
        return self.stopped
