"""The computer's side of Gomoku."""

from typing import NamedTuple

from handheld.games.gomoku.rules import Point, Position
from handheld.search import Limit, StopFlag


class Analysis(NamedTuple):
    point: Point
    score: int  # For the side to move. Even openings score within about 100 of zero.
    depth: int
    nodes: int


def analyse(position: Position, seed: int, limit: Limit, stop: StopFlag) -> Analysis:
    """Find a move in an unfinished game. The seed picks among moves that look alike."""
    # Imported here so that only the process that searches builds the pattern tables.
    from handheld.games.gomoku.engine.alphabeta import Search

    own, other = position.stones_of(position.turn), position.stones_of(position.turn.other)
    return Analysis(*Search(own, other, limit, stop).run(seed))
