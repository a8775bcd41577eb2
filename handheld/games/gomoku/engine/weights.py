"""The trained numbers, which `training/` makes from the engine's own games.

The evaluation is a small network. Each point's code adds a vector to a running sum for each side;
the sums are clipped, and pass through one hidden layer to a score. The policy ranks a point by its
two codes and by where it lies from the last two stones.
"""

import sys
from array import array
from pathlib import Path
from typing import NamedTuple

from handheld.games.gomoku.engine.patterns import CODE_COUNT

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
WIDTH = 16  # Of each layer. The search has this as a literal, so that its loops are unrolled.
ACTIVE = 512  # A neuron's greatest output.
LAYER_SCALE = 1024  # What stands for 1 in `hidden`.
SCORE_SCALE = 200  # A score of this much multiplies the odds of winning by e.
RANK_SCALE = 64  # Likewise for a move's rank, and its odds of being the best.
DANGERS = 3  # The policy differs when the opponent threatens nothing, a fork, or an open four.
NEAR = 4  # How far from a recent stone the policy looks.


class Weights(NamedTuple):
    vectors: "array[int]"  # By code: WIDTH for the side to move, then WIDTH for the other.
    bias: "array[int]"
    hidden: "array[int]"  # By neuron and input.
    hidden_bias: "array[int]"
    output: "array[int]"  # For the hidden layer, then for its inputs.
    ranks: "array[int]"  # By danger, side (to move, then the other) and code.
    nearness: "array[int]"  # By danger, stone (the last, then the one before), row and column.


SIZES = (
    CODE_COUNT * 2 * WIDTH,
    WIDTH,
    WIDTH * WIDTH,
    WIDTH,
    2 * WIDTH,
    DANGERS * 2 * CODE_COUNT,
    DANGERS * 2 * (2 * NEAR + 1) ** 2,
)


def load_weights(path: Path = WEIGHTS_FILE) -> Weights:
    """Read the fields in order, as little-endian 16-bit integers."""
    data = path.read_bytes()
    if len(data) != 2 * sum(SIZES):
        raise ValueError(f"{path} has {len(data)} bytes, and weights take {2 * sum(SIZES)}")
    numbers = array("h", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    fields = []
    for size in SIZES:
        fields.append(numbers[:size])
        del numbers[:size]
    return Weights(*fields)
