"""Fair starts for matches between engines. From the empty board, whoever begins should win."""

from itertools import product
from random import Random
from threading import Event

from handheld.games.gomoku.engine.alphabeta import Search
from handheld.games.gomoku.engine.deepening import deepen
from handheld.games.gomoku.rules import SIZE, Point, Position, on_board
from handheld.search import Limit

EVEN = 220  # The most that an opening may favour a side.


def even_opening(search: Search, random: Random, nodes: int = 500) -> list[Point]:
    """A few stones in a cluster, anywhere on the board."""
    while True:
        x, y = random.randrange(1, SIZE - 1), random.randrange(1, SIZE - 1)
        reach = random.randint(2, 4)
        cluster = product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1))
        points = random.sample(list(filter(on_board, cluster)), random.randint(2, 7))
        search.board.set_up(*Position(points=tuple(points)).sides)
        scores = (deepen(search, 0, 0, Limit(nodes=most), Event()).score for most in (1, nodes))
        if all(abs(score) < EVEN for score in scores):
            return points
