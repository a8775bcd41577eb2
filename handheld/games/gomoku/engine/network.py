# cython: annotation_typing=False, infer_types=True
"""The evaluation: a small network, whose first layer follows the board's changes.

Its loops have the width, 16, as a literal, so that C turns them into vector instructions.
"""

import cython

from handheld.games.gomoku.engine import grid, weights
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.grid import filled
from handheld.games.gomoku.engine.weights import Weights

WIDTH = cython.declare(cython.int, weights.WIDTH)
ACTIVE = cython.declare(cython.int, weights.ACTIVE)
BEST_GUESS = cython.declare(cython.int, 4_000)  # The most that it may claim.


class Network:
    def __init__(self, board: Board, trained: Weights) -> None:
        """The board must be empty."""
        self._board = board
        self._vectors, self._hidden = trained.vectors.tolist(), trained.hidden.tolist()
        self._hidden_bias, self._output = trained.hidden_bias.tolist(), trained.output.tolist()
        empty = trained.bias.tolist()
        for point in grid.INDEXES:
            start = self._board.code(point, 0) * 32
            for i in range(32):
                empty[i % 16] += self._vectors[start + i]
        # By height and side to move: the first layer, and the position that it is for.
        self._sums = empty * 2 * (len(grid.INDEXES) + 1)
        self._summed_keys = filled(2 * (len(grid.INDEXES) + 1))
        self._inputs = filled(16)

    def evaluate(self, side: int) -> int:
        """The score for the side, which is to move."""
        self._catch_up(self._board.height, side)
        start = (self._board.height * 2 + side) * 16
        for i in range(16):
            self._inputs[i] = max(0, min(self._sums[start + i], ACTIVE))
        score = 0
        for neuron in range(16):
            total = 0
            for i in range(WIDTH):  # With a literal, this one would be unrolled instead.
                total += self._inputs[i] * self._hidden[neuron * 16 + i]
            total = max(0, min((total >> 10) + self._hidden_bias[neuron], ACTIVE))
            score += total * self._output[neuron] + self._inputs[neuron] * self._output[16 + neuron]
        return max(-BEST_GUESS, min(score >> 9, BEST_GUESS))

    def _catch_up(self, height: int, side: int) -> None:
        """This waits until a score is needed, which in a run of fours is never."""
        row = height * 2 + side
        if self._summed_keys[row] == self._board.keys[height]:
            return
        self._catch_up(height - 1, side)
        self._summed_keys[row] = self._board.keys[height]
        changes, ends, vectors = self._board.changes, self._board.change_ends, self._vectors
        own, other = 16 * side, 16 * (1 - side)  # Where each side's code is in a point's patterns.
        sums = [0] * 16  # A local, which C keeps in registers.
        for i in range(16):
            sums[i] = self._sums[(row - 2) * 16 + i]
        for change in range(ends[height - 1], ends[height], 4):
            old, new = changes[change + 2], changes[change + 3]
            own_old, other_old = (old >> own & 0xFFF) * 32, (old >> other & 0xFFF) * 32 + 16
            own_new, other_new = (new >> own & 0xFFF) * 32, (new >> other & 0xFFF) * 32 + 16
            for i in range(16):
                sums[i] += vectors[own_new + i] - vectors[own_old + i]
                sums[i] += vectors[other_new + i] - vectors[other_old + i]
        for i in range(16):
            self._sums[row * 16 + i] = sums[i]
