"""Fits the evaluation's network to the chances of winning."""

import numpy as np
from scipy import sparse
from scipy.special import expit

from handheld.games.gomoku.engine.patterns import CODE_COUNT, COMBINATIONS, Shape
from handheld.games.gomoku.engine.weights import ACTIVE, LAYER_SCALE, SCORE_SCALE, WIDTH
from handheld.games.gomoku.rules import SIZE
from training.adam import BATCH, Adam, batches
from training.samples import Samples, code_parts, hold_out

SCALES = {
    "vectors": ACTIVE,
    "bias": ACTIVE,
    "hidden": LAYER_SCALE,
    "hidden_bias": ACTIVE,
    "output": SCORE_SCALE,
}
# A code that fills the board counts for less in the sums, so that all learn at one pace.
LOUDNESS = [0.008 if max(shapes) < Shape.TWO else 0.08 for shapes in COMBINATIONS] + [0]


def untrained() -> dict[str, np.ndarray]:
    normal = np.random.default_rng(0).normal
    fields = (
        np.zeros(CODE_COUNT * 2 * WIDTH),
        normal(0.4, 0.1, WIDTH),
        normal(0, 0.3, WIDTH * WIDTH),
        normal(0.3, 0.1, WIDTH),
        normal(0, 0.5, 2 * WIDTH),
    )
    return {name: field * SCALES[name] for name, field in zip(SCALES, fields, strict=True)}


def fit(
    start: dict[str, np.ndarray], samples: Samples, epochs: int, rate: float
) -> dict[str, np.ndarray]:
    old_vectors, bias, hidden, hidden_bias, output = (start[n] / s for n, s in SCALES.items())
    hidden = hidden.reshape(WIDTH, WIDTH)
    spread = sparse.csr_array(code_parts() * np.array(LOUDNESS, np.float32)[:, None])
    parts = np.zeros((spread.shape[1], 2 * WIDTH), np.float32)  # Of the change in the vectors.
    counts, chances = _count_codes(samples.codes), samples.chances.astype(np.float32)
    # Measured from the mean position, a change in the vectors leaves the mean sum where it was.
    mean = (counts.sum(axis=0, dtype=float) / len(chances)).astype(np.float32)
    bias += mean @ old_vectors.reshape(-1, WIDTH)
    adam = Adam([parts, bias, hidden, hidden_bias, output], rate, [0.05, 0, 0.005, 0, 0])

    def vectors() -> np.ndarray:
        """Rounded as the engine will have them, since it adds up hundreds."""
        exact = old_vectors.reshape(-1, WIDTH) + (spread @ parts).reshape(-1, WIDTH)
        return np.round(exact * ACTIVE) / ACTIVE

    def forward(batch: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
        table = vectors()
        inputs = np.clip(batch @ table - mean @ table + bias, 0, 1)
        layers = np.hstack([np.clip(inputs @ hidden.T + hidden_bias, 0, 1), inputs])
        return layers, expit(layers @ output)

    def squared_error(rows: np.ndarray) -> float:
        return float(np.mean((forward(counts[rows])[1] - chances[rows]) ** 2))

    trained, held_out = hold_out(np.arange(len(chances)))
    before = squared_error(held_out)
    for rows, progress in batches(trained, epochs):
        batch = counts[rows]
        layers, guesses = forward(batch)
        error = (guesses - chances[rows]) / len(rows)
        live = (layers > 0) & (layers < 1)
        second = np.outer(error, output[:WIDTH]) * live[:, :WIDTH]
        first = (np.outer(error, output[WIDTH:]) + second @ hidden) * live[:, WIDTH:]
        by_part = spread.T @ (batch.T @ first - np.outer(mean, first.sum(0))).reshape(
            CODE_COUNT, -1
        )
        by_hidden = second.T @ layers[:, WIDTH:]
        adam.step([by_part, first.sum(0), by_hidden, second.sum(0), error @ layers], progress)
    print(f"evaluation: squared error from {before:.5f} to {squared_error(held_out):.5f}")
    fields = vectors(), bias - mean @ vectors(), hidden, hidden_bias, output
    return {name: field * SCALES[name] for name, field in zip(SCALES, fields, strict=True)}


def _count_codes(codes: np.ndarray) -> sparse.csr_array:
    """How often each position has each code: column `2 * code + side`."""
    blocks, sides = [], np.array([[0], [1]], np.uint16)
    for block in np.array_split(codes, len(codes) // BATCH + 1):
        columns = np.sort((2 * block + sides).reshape(len(block), -1)).ravel()
        starts = np.arange(len(block) + 1, dtype=np.int32) * 2 * SIZE**2
        ones = np.ones(len(columns), np.float32)
        blocks.append(sparse.csr_array((ones, columns, starts), (len(block), 2 * CODE_COUNT)))
        blocks[-1].sum_duplicates()
    return sparse.vstack(blocks, format="csr")
