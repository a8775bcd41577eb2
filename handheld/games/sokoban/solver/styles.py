"""The ways to search. Each wins levels that the others lose."""

from random import Random
from typing import NamedTuple


class Style(NamedTuple):
    """A search goes on from the position with the least weighted sum of these features."""

    packed: int  # Boxes on targets, or steps done of a plan. More is better.
    regions: int  # Of free floor.
    clutter: int  # Blocked doorways, less the boxes that stand free.
    distance: int  # Pushes from the boxes to their targets.
    area: int = 0  # Squares that the porter can walk to. More is better.
    unmoved: int = 0  # Boxes where the search found one.
    detours: int = 0  # Moves on the way that no advisor chose.
    noise: int = 1  # Up to this much is added by chance.

    long_moves: int = 0  # How many to keep for each box, beside its single steps.
    by_packed: bool = False  # Whether each level of progress has its own queue.
    by_regions: bool = False
    greed: int = 4  # Turns in eight that go to the most advanced queue.
    # Of the time, at most, for each kind of search for deadlocks.
    corral_percent: int = 0
    study_percent: int = 0


def stepwise(pulls: bool) -> Style:
    """One push at a time: the quickest by far, and best on small and crowded levels."""
    style = Style(packed=55, regions=15, clutter=18, distance=10, unmoved=10, detours=1)
    return style if pulls else style._replace(corral_percent=10, study_percent=8)


def roaming(pulls: bool) -> Style:
    """Takes a box any distance in one move, and keeps the floor open."""
    style = Style(
        40, regions=120, clutter=20, distance=8, area=1, detours=2, long_moves=2, by_packed=True
    )
    return style if pulls else style._replace(corral_percent=10, study_percent=10)


def unpacking(random: Random) -> Style:
    """For the search that makes a plan."""
    return Style(
        packed=100_000,
        regions=3000,
        clutter=random.choice([300, 0, 100]),
        distance=random.choice([-1, -20, -1, 5]),
        unmoved=random.choice([4000, 0]),
        detours=random.choice([1000, 1_000_000]),
        noise=random.choice([1, 10, 200]),
        long_moves=3,
        by_packed=True,
        by_regions=True,
        corral_percent=25,
    )


def packing(random: Random) -> Style:
    """For a search that follows a plan. Boxes far from the targets are out of its way."""
    return Style(
        packed=random.choice([6000, 6000, 2000, 50_000]),
        regions=random.choice([1500, 1500, 700, 4000]),
        clutter=random.choice([0, 150, 400]),
        distance=random.choice([-5, -30, -10]),
        area=5,
        detours=random.choice([300, 300, 1000, 3000]),
        noise=random.choice([1, 50]),
        long_moves=random.choice([1, 3]),
        by_packed=True,
        by_regions=random.random() < 0.3,
        greed=random.choice([4, 6]),
        corral_percent=80,
        study_percent=random.choice([0, 10, 25]),
    )
