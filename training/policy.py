"""Fits the policy's ranks to the moves that the search chose."""

import numpy as np
from scipy.special import softmax

from handheld.games.gomoku.engine.patterns import CODE_COUNT, COMBINATIONS
from handheld.games.gomoku.engine.weights import DANGERS, NEAR, RANK_SCALE
from handheld.games.gomoku.rules import SIZE
from training.adam import Adam, batches
from training.samples import Samples, code_parts, hold_out

BLOCKS = DANGERS * 2
SPAN = 2 * NEAR + 1
FAR = SPAN**2  # The one entry for all that is not near.
TAKEN_RANK = -8000


def untrained() -> dict[str, np.ndarray]:
    """A liking for long lines, which is enough to find the first wins."""
    ranks = [1.5 * sum(shape**2 for shape in shapes) for shapes in COMBINATIONS]
    return {"ranks": np.tile([*ranks, TAKEN_RANK], BLOCKS), "nearness": np.zeros(BLOCKS * FAR)}


def fit(
    start: dict[str, np.ndarray], samples: Samples, epochs: int, rate: float
) -> dict[str, np.ndarray]:
    old_ranks = start["ranks"].reshape(BLOCKS, CODE_COUNT) / RANK_SCALE
    spread, entries = code_parts(), _nearness_entries()
    around = entries[NEAR, NEAR].reshape(SIZE, SIZE)[:SPAN, :SPAN].ravel()
    parts = np.zeros((spread.shape[1], BLOCKS), np.float32)  # Of the change in the ranks.
    nearness = np.zeros((BLOCKS, FAR + 1), np.float32)
    nearness[:, around] = start["nearness"].reshape(BLOCKS, FAR) / RANK_SCALE
    adam = Adam([parts, nearness], rate, [0.02, 0])

    def ranks() -> np.ndarray:
        return np.asarray(old_ranks + (spread @ parts).T)

    def forward(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        blocks = (2 * samples.dangers[rows, None] + [0, 1])[:, :, None]
        codes, recent = samples.codes[rows] + blocks * CODE_COUNT, samples.recent[rows]
        places = entries[recent[..., 1], recent[..., 0]] + blocks * (FAR + 1)
        return codes, places, softmax((ranks().take(codes) + nearness.take(places)).sum(1), axis=1)

    def surprise(rows: np.ndarray) -> float:
        return float(-np.log(forward(rows)[2][np.arange(len(rows)), samples.moves[rows]]).mean())

    trained, held_out = hold_out(np.flatnonzero(samples.moves >= 0))
    before = surprise(held_out)
    for rows, progress in batches(trained, epochs):
        codes, places, error = forward(rows)
        error[np.arange(len(rows)), samples.moves[rows]] -= 1
        error = np.repeat(error / len(rows), 2, axis=0).ravel()
        by_code = np.bincount(codes.ravel(), error, BLOCKS * CODE_COUNT).reshape(BLOCKS, -1)
        by_place = np.bincount(places.ravel(), error, nearness.size).reshape(nearness.shape)
        adam.step([spread.T @ by_code.T, by_place], progress)
    print(f"policy: cross-entropy from {before:.4f} to {surprise(held_out):.4f}")
    near = nearness[:, around] - nearness[:, FAR:]
    return {"ranks": ranks() * RANK_SCALE, "nearness": near * RANK_SCALE}


def _nearness_entries() -> np.ndarray:
    """By a recent stone's row and column, and a point: one entry for all eight directions."""
    y, x = np.divmod(np.arange(SIZE**2), SIZE)
    dy, dx = abs(y[:, None] - y), abs(x[:, None] - x)
    longer, shorter = np.maximum(dx, dy), np.minimum(dx, dy)
    return np.where(longer > NEAR, FAR, longer * SPAN + shorter).reshape(SIZE, SIZE, -1)
