"""Turns games into the arrays that the evaluation and the policy learn from."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from handheld.games.gomoku.engine import DECIDED
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.grid import INDEXES, index_of, point_at
from handheld.games.gomoku.engine.patterns import CODE_COUNT, COMBINATIONS, Threat
from handheld.games.gomoku.engine.weights import SCORE_SCALE
from handheld.games.gomoku.rules import SIZE
from training.selfplay import Game

HELD_OUT = 0.05
HINDSIGHT = 0.7  # How much of a position's label comes from the labels after it.


class Samples(NamedTuple):
    """A row for each position in which the mover had a choice."""

    codes: np.ndarray  # By side (the mover first) and point.
    dangers: np.ndarray
    recent: np.ndarray  # The last two stones, as x and y.
    moves: np.ndarray  # The point chosen, or -1 for a stray or in a lost game.
    chances: np.ndarray  # Of a win for the mover.


def collect(games: Iterable[Game]) -> Samples:
    board, rows = Board(), []
    slots = [2 * np.array(INDEXES) + [[side], [1 - side]] for side in (0, 1)]
    for game in games:
        board.set_up([], [])
        labels = _chances(game)
        for height, (x, y) in enumerate(game.points):
            side, turn = height % 2, height - game.opening_length
            forced = board.has(side, Threat.UNSTOPPABLE) or board.has(1 - side, Threat.FIVE)
            if turn >= 0 and not forced:
                recent = point_at(board.recent(0)), point_at(board.recent(1))
                is_good = game.scores[turn] > -DECIDED and turn not in game.strays
                move = y * SIZE + x if is_good else -1
                codes = np.array(board.patterns, "<u4").view("<u2")[slots[side]] & 0xFFF
                rows.append((codes, board.danger(side), recent, move, labels[turn]))
            board.place(index_of((x, y)), side)
    return Samples(*map(np.array, zip(*rows, strict=True)))


def hold_out(rows: np.ndarray) -> list[np.ndarray]:
    """Split them into those to learn from, and those that only measure the fit."""
    return np.split(rows, [int(len(rows) * (1 - HELD_OUT))])


def _chances(game: Game) -> list[float]:
    chances = expit(np.array(game.scores) / SCORE_SCALE).tolist()
    for turn in reversed(range(len(chances) - 1)):
        if abs(game.scores[turn]) < DECIDED and turn not in game.strays:
            chances[turn] += HINDSIGHT * (1 - chances[turn + 1] - chances[turn])
    return chances


def code_parts() -> sparse.csr_array:
    """Each code as a sum of its shapes, pairs and triples, so that rare codes learn from others."""
    columns: dict[tuple[int, ...], int] = {}
    entries = [
        (weight, code, columns.setdefault(part, len(columns)))
        for code, shapes in enumerate(COMBINATIONS)
        for size, weight in ((1, 0.5), (2, 0.4), (3, 0.3), (4, 0.5))
        for part in combinations(shapes, size)
    ]
    values, *places = zip(*entries, strict=True)
    return sparse.csr_array((values, places), (CODE_COUNT, len(columns)), np.float32)
