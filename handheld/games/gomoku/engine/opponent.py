"""Plays as one of the levels does."""

from random import Random

from handheld.games.gomoku.engine.alphabeta import Search
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.deepening import deepen
from handheld.games.gomoku.engine.grid import point_at
from handheld.games.gomoku.engine.levels import Level
from handheld.games.gomoku.engine.patterns import COMBINATIONS, Shape, Threat
from handheld.games.gomoku.rules import Point
from handheld.search import Limit, StopFlag

WHIM = 3  # By how many grades of shape a daydream may miss the longest line.


def choose(search: Search, level: Level, random: Random, limit: Limit, stop: StopFlag) -> Point:
    """The level's move on the search's board."""
    for side in (0, 1):  # A five, its own before the other side's, is too plain to miss.
        if search.board.has(side, Threat.FIVE):
            return point_at(search.board.find_five(side))
    if random.random() < level.daydreams and (point := _daydream(search.board, random)):
        return point
    return deepen(search, random.getrandbits(16), level.noise, limit, stop).point


def _daydream(board: Board, random: Random) -> Point | None:
    """Lengthen a line, as a beginner does."""
    longest = {point: max(COMBINATIONS[board.code(point, 0)]) for point in board.points(0, 0)}
    best = max(longest, key=lambda point: longest[point] + WHIM * random.random())
    return point_at(best) if longest[best] >= Shape.TWO else None
