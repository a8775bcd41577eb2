"""The computer's side of Gomoku, as jobs for the worker.

Each job imports the search when it runs, so that only a process that searches builds the tables.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from handheld.games.gomoku.engine.levels import VARIETY, Level
from handheld.games.gomoku.rules import Point, Position
from handheld.search import Limit, StopFlag

WIN = 30_000  # Less one for each ply that it takes.
DECIDED = 29_000  # A score beyond this is a forced win.


class Analysis(NamedTuple):
    point: Point
    score: int  # For the side to move. Each 140 doubles its odds of winning.
    depth: int
    nodes: int


class Mistake(NamedTuple):
    number: int  # Of the move, from 1.
    better: Point


def analyse(position: Position, seed: int, limit: Limit, stop: StopFlag) -> Analysis:
    """Find the best move in an unfinished game. The seed picks among moves that look alike."""
    from handheld.games.gomoku.engine.deepening import deepen, new_search

    search = new_search(limit)
    search.board.set_up(*position.sides)
    return deepen(search, seed, VARIETY, limit, stop)


def reply(position: Position, level: Level, seed: int, limit: Limit, stop: StopFlag) -> Point:
    """The level's move in an unfinished game."""
    from handheld.games.gomoku.engine.deepening import new_search
    from handheld.games.gomoku.engine.opponent import choose

    search = new_search(limit)
    search.board.set_up(*position.sides)
    return choose(search, level, Random(seed), limit, stop)


def find_mistake(game: Sequence[Position], limit: Limit, stop: StopFlag) -> Mistake | None:
    """The loser's last chance to avoid a forced loss. The limit is for each position."""
    from handheld.games.gomoku.engine.deepening import deepen, new_search

    outcome = game[-1].outcome
    if outcome is None or outcome.winner is None:
        return None
    search = new_search(limit)  # Going backwards, its table knows how each move turned out.
    for number in range(len(game) - 1, 0, -1):
        before, after = game[number - 1], game[number]
        if before.turn is not outcome.winner and not stop.is_set():
            search.board.set_up(*before.sides)
            best = deepen(search, 0, 0, limit, stop)
            if best.score > -DECIDED and best.point not in after.points:
                return Mistake(number, best.point)
    return None
