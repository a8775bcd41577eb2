"""Gradient descent, in batches."""

from collections.abc import Iterator

import numpy as np

BATCH = 1024
WARM_UP_STEPS = 100


class Adam:
    """Changes the parameters in place, at a rate that falls to nothing as the training ends."""

    def __init__(self, parameters: list[np.ndarray], rate: float, decays: list[float]) -> None:
        self._parameters, self._rate, self._decays = parameters, rate, decays
        self._moments = [(np.zeros_like(p), np.zeros_like(p)) for p in parameters]
        self._steps = 0

    def step(self, gradients: list[np.ndarray], progress: float) -> None:
        self._steps += 1
        rate = self._rate * (1 - progress) * min(1, self._steps / WARM_UP_STEPS)
        for parameter, gradient, (mean, square), decay in zip(
            self._parameters, gradients, self._moments, self._decays, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / self._steps) * (gradient * gradient - square)
            parameter -= rate * (mean / (np.sqrt(square) + 1e-5) + decay * parameter)


def batches(rows: np.ndarray, epochs: int) -> Iterator[tuple[np.ndarray, float]]:
    """Yield the rows of each batch, and how far the training has come."""
    random = np.random.default_rng(0)
    shuffled = np.concatenate([random.permutation(rows) for _ in range(epochs)])
    for start in range(0, len(shuffled), BATCH):
        yield shuffled[start : start + BATCH], start / len(shuffled)
