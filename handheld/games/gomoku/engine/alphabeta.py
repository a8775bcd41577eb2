# cython: annotation_typing=False, infer_types=True
"""Principal-variation search, with side 0 to move at the root.

The policy decides which moves are searched, and how deeply. Where the depth runs out, the network
gives a score, unless a run of fours wins.
"""

import math
import time
from array import array

import cython

from handheld.games.gomoku import engine
from handheld.games.gomoku.engine import grid
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.network import Network
from handheld.games.gomoku.engine.patterns import Threat
from handheld.games.gomoku.engine.policy import Policy
from handheld.games.gomoku.engine.weights import Weights
from handheld.search import StopFlag

FIRST = cython.declare(cython.int, grid.FIRST)
END = cython.declare(cython.int, grid.END)
AREA = cython.declare(cython.int, len(grid.INDEXES))
WIN = cython.declare(cython.int, engine.WIN)
DECIDED = cython.declare(cython.int, engine.DECIDED)
FOUR = cython.declare(cython.int, Threat.FOUR.value)
FOUR_AND_MORE = cython.declare(cython.int, Threat.FOUR_AND_MORE.value)
UNSTOPPABLE = cython.declare(cython.int, Threat.UNSTOPPABLE.value)
FIVE = cython.declare(cython.int, Threat.FIVE.value)
OFFSETS = grid.OFFSETS

LOWER_BOUND = cython.declare(cython.int, 1)
UPPER_BOUND = cython.declare(cython.int, 2)
EXACT = cython.declare(cython.int, LOWER_BOUND | UPPER_BOUND)
NODES_BETWEEN_CHECKS = cython.declare(cython.int, 256 if cython.compiled else 4)
LOGS = [round(16 * math.log(max(n, 1))) for n in range(256)]

# Depth is in sixteenths of a ply, and a margin or a growth is for each ply of it.
PLY = cython.declare(cython.int, 16)
PARRY_COST = cython.declare(cython.int, 7)
FOUR_COST = cython.declare(cython.int, 13)
FUTILITY_BASE = cython.declare(cython.int, 40)
FUTILITY_MARGIN = cython.declare(cython.int, 74)
RAZOR_BASE = cython.declare(cython.int, 264)
RAZOR_MARGIN = cython.declare(cython.int, 160)
BREADTH_BASE = cython.declare(cython.int, 59)  # In sixteenths of a move.
BREADTH_GROWTH = cython.declare(cython.int, 38)
RESCUE_BREADTH = cython.declare(cython.int, 10)  # More moves are tried while all of them lose.
GAP_BASE = cython.declare(cython.int, 192)
GAP_GROWTH = cython.declare(cython.int, 59)
GAP_REDUCTION = cython.declare(cython.int, 35)
LATE_REDUCTION = cython.declare(cython.int, 28)
SCOUT_REDUCTION = cython.declare(cython.int, 14)
UNKNOWN_REDUCTION = cython.declare(cython.int, 15)
PARRY_RELIEF = cython.declare(cython.int, 6)
SINGULAR_DEPTH = cython.declare(cython.int, 123)
SINGULAR_MARGIN = cython.declare(cython.int, 18)
SINGULAR_EXTENSION = cython.declare(cython.int, 12)


class Search:
    def __init__(self, trained: Weights, table_bits: int) -> None:
        self.board = Board()
        self.network, self._policy = Network(self.board, trained), Policy(self.board, trained)
        # The transposition table lasts from one search to the next. From the top, an entry has
        # the key, depth, score, move and bound.
        self._table = array("q", [0]) * (1 << table_bits)
        self._table_mask = len(self._table) - 1

    def begin(self, seed: int, noise: int, nodes: int, deadline: float, stop: StopFlag) -> None:
        """Make the board's position the root. The seed blurs each evaluation by up to `noise`."""
        self._root, self._salt, self._noise = self.board.height, seed & 0xFFFF, noise
        self.nodes, self._most_nodes = 0, nodes
        self._deadline, self._stop, self.stopped = deadline, stop, False
        self._policy.forget()
        choice = self._policy.after(0, 0)
        self.best_move, self.is_forced = choice & 511, not self._policy.after(0, choice)

    def search_root(self, plies: int, alpha: int, beta: int) -> int:
        """Improve `best_move`, and return its score, which means nothing once `stopped`."""
        return self._search_moves(0, plies * PLY, alpha, beta, self.best_move, 0, 0)

    def _search(self, side: int, depth: int, alpha: int, beta: int) -> int:
        if self._must_stop():
            return 0
        score = self.board.plain_result(side)
        if score or self.board.height == AREA:
            return score
        if self.board.count(1 - side, FIVE):  # The one reply to a four costs no depth.
            self.board.place(self.board.find_five(1 - side), side)
            score = -self._search(1 - side, depth, -beta, -alpha)
            self.board.take_back()
            return score
        if alpha >= WIN - self.board.height - 5:  # No win from here could be quicker.
            return alpha

        scouting = beta - alpha == 1
        entry = self._recall(side)
        known_depth = entry >> 27 & 1023
        known = (entry >> 11 & 0xFFFF) - WIN
        favourite = entry >> 2 & 511
        enough = LOWER_BOUND if known >= beta else UPPER_BOUND
        if scouting and known_depth >= depth and entry & enough:
            return known

        standing = self._evaluate(side)
        if entry & (LOWER_BOUND if known > standing else UPPER_BOUND) and abs(known) < DECIDED:
            standing = known
        if depth <= 0:
            return standing if standing >= beta else self._win_by_fours(side, 0) or standing
        if scouting and abs(beta) < DECIDED:  # Too far ahead or behind for the depth to matter?
            if standing - FUTILITY_BASE - (FUTILITY_MARGIN * depth >> 4) >= beta:
                return standing
            if standing + RAZOR_BASE + (RAZOR_MARGIN * depth >> 4) <= alpha:
                return self._win_by_fours(side, 0) or standing
        if not favourite and depth > 3 * PLY:  # No shallower search found a good move here.
            depth -= UNKNOWN_REDUCTION

        extension = 0
        if (
            depth >= SINGULAR_DEPTH
            and entry & LOWER_BOUND
            and known_depth >= depth - 3 * PLY
            and abs(known) < DECIDED
        ):  # A move that is far better than all the others is searched more deeply.
            bar = known - (SINGULAR_MARGIN * depth >> 4)
            score = self._search_moves(side, depth >> 1, bar - 1, bar, 0, 0, favourite)
            if score < bar:
                extension = SINGULAR_EXTENSION
            elif bar >= beta:
                return bar
        return self._search_moves(side, depth, alpha, beta, favourite, extension, 0)

    def _search_moves(
        self,
        side: int,
        depth: int,
        alpha: int,
        beta: int,
        favourite: int,
        extension: int,
        excluded: int,
    ) -> int:
        """Try the favourite first, `extension` deeper, and the excluded move not at all."""
        at_root = self.board.height == self._root
        parrying = self.board.has(1 - side, UNSTOPPABLE)
        scouting = beta - alpha == 1
        breadth = BREADTH_BASE + (BREADTH_GROWTH * depth >> 4) >> 4
        rescue_breadth = breadth + RESCUE_BREADTH
        widest_gap = GAP_BASE + (GAP_GROWTH * depth >> 4)
        best = -(WIN - self.board.height - 2)
        best_move = favourite
        bound = UPPER_BOUND
        tried = 0
        choice = 0
        while True:
            choosy = best > -DECIDED and not at_root
            if tried >= (breadth if choosy else AREA if parrying or at_root else rescue_breadth):
                break
            move = favourite
            gap = 0
            if tried or not favourite:  # The favourite is often enough, and then none is listed.
                choice = self._policy.after(side, choice)
                gap, move = choice >> 9, choice & 511
                if not choice or (choosy and gap > widest_gap):
                    break
                if move in (favourite, excluded):
                    continue

            is_four = self.board.threat(move, side) >= FOUR
            left = depth - (FOUR_COST if is_four else PARRY_COST if parrying else PLY)
            self.board.place(move, side)
            if tried:
                reduction = (
                    (GAP_REDUCTION * gap >> 8)
                    + (LATE_REDUCTION * LOGS[tried + 1] * LOGS[(depth >> 4) + 1] >> 10)
                    + SCOUT_REDUCTION * scouting
                    - PARRY_RELIEF * parrying
                )
                score = self._scout(side, left, reduction, alpha, beta)
            else:
                score = -self._search(1 - side, left + extension, -beta, -alpha)
            self.board.take_back()
            if self.stopped:
                return 0

            tried += 1
            best = max(best, score)
            self._policy.judge(move, side, score > alpha)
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

    def _scout(self, side: int, depth: int, reduction: int, alpha: int, beta: int) -> int:
        """Score the side's last move, which is expected to be no better than alpha."""
        score = -self._search(1 - side, depth - reduction, -alpha - 1, -alpha)
        if score > alpha and depth > 0 and reduction > 0:
            score = -self._search(1 - side, depth, -alpha - 1, -alpha)
        if alpha < score < beta:
            score = -self._search(1 - side, depth, -beta, -alpha)
        return score

    def _win_by_fours(self, side: int, previous: int) -> int:
        """The score of a win by fours, each in line with the one before, or else zero."""
        if not self.board.has(side, FOUR_AND_MORE):
            return 0
        for index in range(32 if previous else END - FIRST):
            point = previous + OFFSETS[index] if previous else FIRST + index
            if self.board.threat(point, side) >= FOUR_AND_MORE:
                score = self._try_four(side, point)
                if score or self.stopped:
                    return score
        return 0

    def _try_four(self, side: int, point: int) -> int:
        if self._must_stop():
            return 0
        self.board.place(point, side)
        score = -self.board.plain_result(1 - side)
        if not score and not self._must_stop():
            self.board.place(self.board.find_five(side), 1 - side)
            score = self.board.plain_result(side)
            if not score and not self.board.count(1 - side, FIVE):
                score = self._win_by_fours(side, point)
            elif not score:  # The block made a four. Blocking that may make another of ours.
                block = self.board.find_five(1 - side)
                if self.board.threat(block, side) >= FOUR:
                    score = self._try_four(side, block)
            self.board.take_back()
        self.board.take_back()
        return max(score, 0)

    def _evaluate(self, side: int) -> int:
        blur = ((self.board.key() >> 20 & 0xFFFF) ^ self._salt) - 0x8000
        return self.network.evaluate(side) + (blur * self._noise >> 15)

    def _recall(self, side: int) -> int:
        """The table's entry for this position, or zero. Another's may pass for it, if rarely."""
        entry = self._table[(self.board.key() ^ side) & self._table_mask]
        if entry >> 37 != self.board.key() >> 37:
            return 0
        move = entry >> 2 & 511
        return entry if not move or self.board.is_empty(move) else 0

    def _remember(self, side: int, depth: int, score: int, move: int, bound: int) -> None:
        entry = self.board.key() >> 37 << 10 | depth
        entry = ((entry << 16 | score + WIN) << 9 | move) << 2 | bound
        self._table[(self.board.key() ^ side) & self._table_mask] = entry

    def _must_stop(self) -> bool:
        """Count a node, unless a limit has been reached."""
        if not self.stopped:
            self.stopped = self.nodes >= self._most_nodes or (
                self.nodes & NODES_BETWEEN_CHECKS - 1 == 0
                and (time.monotonic() >= self._deadline or self._stop.is_set())
            )
            self.nodes += not self.stopped
        return self.stopped
