"""Fits the evaluation and the policy to self-play games. With no games, writes weights to start."""

import argparse
from pathlib import Path

import numpy as np

from handheld.games.gomoku.engine.weights import Weights, load_weights
from training import evaluation, policy
from training.samples import collect
from training.selfplay import read_games

POLICY_EPOCHS = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("games", type=Path, nargs="*", help="oldest first")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=0.012, help="of learning, at first")
    arguments = parser.parse_args()

    start = evaluation.untrained() | policy.untrained()
    if arguments.start:
        start = load_weights(arguments.start)._asdict()
    fields = {name: np.array(field, np.float32) for name, field in start.items()}
    if arguments.games:
        samples = collect(read_games(arguments.games))
        print(f"{len(samples.moves):,} positions")
        fields |= evaluation.fit(fields, samples, arguments.epochs, arguments.rate)
        fields |= policy.fit(fields, samples, POLICY_EPOCHS, 3 * arguments.rate)
    numbers = np.concatenate([fields[name].ravel() for name in Weights._fields])
    arguments.weights.write_bytes(np.round(numbers).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
