# cython: annotation_typing=False, infer_types=True
"""The cheapest way to give each box a target of its own, by the Hungarian method.

It keeps its answer, and mends it for the boxes that stand elsewhere on the next board.
"""

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.memory import Memory

IMPOSSIBLE = cython.declare(cython.int, 1 << 29)
LOWEST_PRICE = cython.declare(cython.int, -(1 << 24))


class Matching:
    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self.total = 0  # Of the distances.
        self.failed = 0  # The box that found no target; it competes with those of `settled`.
        self._rest = 0
        self._table_key = 0
        self._memory = Memory()
        memory, count = self._memory, self._aim.count
        self._squares = memory.ints(count)
        self._target_of = memory.ints(count)
        self.box_of = memory.ints(count)
        self._box_price = memory.ints(count)
        self._target_price = memory.ints(count)
        # By target, for the shortest paths.
        self._cost = memory.ints(count)
        self._via = memory.ints(count)
        self.settled = memory.ints(count)
        for index in range(count):
            self._target_of[index] = self.box_of[index] = -1

    def solve(self, board: Board) -> bool:
        """Whether each box can have a target, by the aim's chosen table."""
        aim = self._aim
        self.total = 0
        for box in range(aim.count):
            if aim.nearest(board.boxes[box]) == aim.far:
                return False
            self.total += aim.nearest(board.boxes[box])
        if not aim.pairs:
            return True
        all_changed = self._table_key != aim.table_key
        self._table_key = aim.table_key
        for target in range(aim.count):
            if self._target_price[target] < LOWEST_PRICE:  # They only ever fall.
                all_changed = True
                for other in range(aim.count):
                    self._target_price[other] = 0
        for box in range(aim.count):
            if all_changed or self._squares[box] != board.boxes[box]:
                self._squares[box] = board.boxes[box]
                self._reprice(box)
        for box in range(aim.count):
            if self._target_of[box] < 0 and not self._assign(box):
                self.failed = box
                return False
        self.total = 0
        for box in range(aim.count):
            self.total += aim.distances[self._row(self._squares[box]) + self._target_of[box]]
        return True

    def _row(self, square: int) -> int:
        return self._aim.table + square * self._aim.width + 1

    def _best_bargain(self, square: int) -> int:
        distances, far, row = self._aim.distances, self._aim.far, self._row(square)
        prices, best = self._target_price, IMPOSSIBLE
        for target in range(self._aim.count):
            distance = distances[row + target]
            best = min(best, distance - prices[target] + IMPOSSIBLE * (distance == far))
        self._aim.floor.work += self._aim.count >> 3
        return best

    def _reprice(self, box: int) -> None:
        """The box keeps its target only if no other is now a better bargain."""
        self._box_price[box] = best = self._best_bargain(self._squares[box])
        own = self._target_of[box]
        if own >= 0:
            distance = self._aim.distances[self._row(self._squares[box]) + own]
            if distance == self._aim.far or distance - self._target_price[own] > best:
                self._target_of[box] = self.box_of[own] = -1

    def _settle_cheapest(self) -> int:
        cost, settled = self._cost, self.settled
        cheapest, least = -1, IMPOSSIBLE
        for target in range(self._aim.count):
            price = cost[target] | settled[target]
            cheapest = target if price < least else cheapest
            least = min(least, price)
        if cheapest >= 0:
            settled[cheapest] = IMPOSSIBLE
        self._aim.floor.work += 1 + (self._aim.count >> 1)
        return cheapest

    def _assign(self, newcomer: int) -> bool:
        """Make room for the box along the cheapest chain of boxes that change targets."""
        distances, far, count = self._aim.distances, self._aim.far, self._aim.count
        cost, via, prices = self._cost, self._via, self._target_price
        for target in range(count):
            cost[target], self.settled[target] = IMPOSSIBLE, 0
        box, spent, end = newcomer, 0, 0
        while box >= 0:
            row, base = self._row(self._squares[box]), spent - self._box_price[box]
            for target in range(count):
                offer = base + distances[row + target] - prices[target]
                better = (distances[row + target] < far) & (offer < cost[target])
                via[target] = box if better else via[target]
                cost[target] = offer if better else cost[target]
            end = self._settle_cheapest()
            if end < 0:
                return False
            box, spent = self.box_of[end], cost[end]
        self._box_price[newcomer] += spent
        for target in range(count):
            if self.settled[target] and target != end:
                prices[target] -= spent - cost[target]
                self._box_price[self.box_of[target]] += spent - cost[target]
        while end >= 0:
            box = via[end]
            self.box_of[end] = box
            self._target_of[box], end = end, self._target_of[box]
        return True

    def lift(self, box: int, square: int) -> None:
        """Prepare `total_with` for the box on that square."""
        self._rest = self.total - (
            self._box_price[box] if self._aim.pairs else self._aim.nearest(square)
        )

    def total_with(self, square: int) -> int:
        """A lower bound on the total, were the lifted box on the square; -1 if that is dead."""
        aim = self._aim
        if aim.nearest(square) == aim.far:
            return -1
        return max(
            0, self._rest + (self._best_bargain(square) if aim.pairs else aim.nearest(square))
        )
