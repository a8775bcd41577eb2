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
    1: Level(nodes=10, noise=600, daydreams=0.75),
    2: Level(nodes=15, noise=450, daydreams=0.35),
    3: Level(nodes=30, noise=300, daydreams=0.12),
    4: Level(nodes=120, noise=200, daydreams=0.02),
    5: Level(nodes=600, noise=100),
    6: Level(nodes=3_000, noise=40),
    7: Level(nodes=25_000, noise=20),
    8: Level(nodes=400_000),
}
FULL_STRENGTH = Level(nodes=None)
