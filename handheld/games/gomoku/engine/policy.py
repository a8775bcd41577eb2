# cython: annotation_typing=False, infer_types=True
"""Offers a search the moves that are worth a look, the likeliest first.

A *choice* is `gap << 9 | point`, where the gap is how far it ranks below the likeliest move.
"""

from itertools import product

import cython

from handheld.games.gomoku.engine import grid, patterns
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.grid import filled
from handheld.games.gomoku.engine.patterns import Threat
from handheld.games.gomoku.engine.weights import DANGERS, NEAR, Weights

FIRST = cython.declare(cython.int, grid.FIRST)
END = cython.declare(cython.int, grid.END)
POINTS = cython.declare(cython.int, grid.POINTS)
AREA = cython.declare(cython.int, len(grid.INDEXES))
CODE_COUNT = cython.declare(cython.int, patterns.CODE_COUNT)
FOUR = cython.declare(cython.int, Threat.FOUR.value)
UNSTOPPABLE = cython.declare(cython.int, Threat.UNSTOPPABLE.value)
FIVE = cython.declare(cython.int, Threat.FIVE.value)
ANY_FOUR = cython.declare(cython.uint, 0x6000_6000)  # In a point's patterns, for either side.
LARGE = cython.declare(cython.int, 1 << 29)

WIDEST_GAP = cython.declare(cython.int, 486)
MOST_MERIT = cython.declare(cython.int, 196)
MERIT_GAIN = cython.declare(cython.int, 57)  # In 256ths of the way to the most.
MERIT_LOSS = cython.declare(cython.int, 18)


class Policy:
    def __init__(self, board: Board, trained: Weights) -> None:
        self._board = board
        self._ranks = trained.ranks.tolist()
        nearness = [0] * (DANGERS * 2 * 2 * POINTS)  # By danger, recent stone and offset from it.
        around = list(range(-NEAR, NEAR + 1))
        places = product(range(DANGERS * 2), around, around)
        for (block, dy, dx), weight in zip(places, trained.nearness, strict=True):
            nearness[(2 * block + 1) * POINTS + dy * grid.STRIDE + dx] = weight
        self._nearness = nearness
        self._choices = filled((AREA + 1) * AREA)  # Each height has its own stretch.
        self._ends = filled(AREA + 1)
        self._targets = filled(AREA)
        self.forget()

    def forget(self) -> None:
        self._merits = filled(2 * POINTS)  # By side and point: how it has fared in this search.

    def after(self, side: int, previous: int) -> int:
        """The next choice, or zero when there are no more. After zero, it starts afresh."""
        start = self._board.height * AREA
        if not previous:
            self._ends[self._board.height] = self._list_choices(side, start)
        best = LARGE
        for place in range(start, self._ends[self._board.height]):  # Too few are tried to sort.
            choice = self._choices[place]
            best = min(best, choice + (LARGE if choice <= previous else 0))
        return best if best < LARGE else 0

    def judge(self, point: int, side: int, is_good: bool) -> None:
        merit = self._merits[side * POINTS + point]
        step = (MOST_MERIT - merit) * MERIT_GAIN if is_good else (-MOST_MERIT - merit) * MERIT_LOSS
        self._merits[side * POINTS + point] = merit + (step + 128 >> 8)

    def _list_choices(self, side: int, start: int) -> int:
        """Write them from `start` on, and return where they end."""
        choices = self._choices
        if self._board.count(1 - side, FIVE):
            choices[start] = self._board.find_five(1 - side)
            return start + 1
        danger = self._board.danger(side)
        last = (4 * danger + 1) * POINTS - self._board.recent(0)
        earlier = (4 * danger + 3) * POINTS - self._board.recent(1)
        end, top = start, -LARGE
        if danger == 2:
            end = self._list_parries(side, start)
            for place in range(start, end):
                rank = self._rank(choices[place], side, danger, last, earlier)
                choices[place] -= rank * 512
                top = max(top, rank)
        else:
            for point in range(FIRST, END):
                rank = self._rank(point, side, danger, last, earlier)
                choices[end] = point - rank * 512
                top = max(top, rank)
                end += rank >= top - WIDEST_GAP
        kept = start
        for place in range(start, end):
            choice = choices[place] + top * 512
            choices[kept] = choice
            kept += (choice >> 9 <= WIDEST_GAP) | (danger == 2)
        return kept

    def _rank(self, point: int, side: int, danger: int, last: int, earlier: int) -> int:
        """A point that is taken ranks far below any other."""
        both = self._board.patterns[point]
        return (
            self._ranks[2 * danger * CODE_COUNT + (both >> 16 * side & 0xFFF)]
            + self._ranks[(2 * danger + 1) * CODE_COUNT + (both >> 16 * (1 - side) & 0xFFF)]
            + self._nearness[last + point]
            + self._nearness[earlier + point]
            + self._merits[side * POINTS + point]
        )

    def _list_parries(self, side: int, start: int) -> int:
        """Against an open three, only a block or a four of our own will do."""
        choices, end = self._choices, start
        for point in range(FIRST, END):
            choices[end] = point
            end += self._board.patterns[point] & ANY_FOUR != 0
        targets = 0
        for place in range(start, end):
            self._targets[targets] = choices[place]
            targets += self._board.threat(choices[place], 1 - side) == UNSTOPPABLE
        kept = start
        for place in range(start, end):
            point = choices[place]
            spoilt = targets if self._board.threat(point, side) >= FOUR else 0
            while spoilt < targets and self._board.spoils(point, self._targets[spoilt], 1 - side):
                spoilt += 1
            choices[kept] = point
            kept += spoilt == targets
        if kept == start:  # All is lost, but a block still looks like a fight.
            choices[start] = self._targets[0]
        return max(kept, start + 1)
