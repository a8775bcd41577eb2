"""The eight opponents."""

from typing import NamedTuple

VARIETY = 8  # Enough noise to vary among moves that are near equal.
LONGEST_THOUGHT = 3  # Seconds.


class Level(NamedTuple):
    """Set by nodes, a level is the same opponent on any machine that finishes in time."""

    nodes: int | None
    noise: int = VARIETY  # How far it may misjudge a position.
    daydreams: float = 0  # How often it builds its own lines without a glance at the other side's.


LEVELS = {
    1: Level(nodes=11, noise=540, daydreams=0.65),
    2: Level(nodes=20, noise=380, daydreams=0.2),
    3: Level(nodes=40, noise=280, daydreams=0.055),
    4: Level(nodes=100, noise=210, daydreams=0.01),
    5: Level(nodes=320, noise=145),
    6: Level(nodes=1_400, noise=80),
    7: Level(nodes=10_000, noise=30),
    8: Level(nodes=150_000),
}
FULL_STRENGTH = Level(nodes=None)
