"""Plays the engine against itself, and appends the games to a file, a line of JSON each."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from handheld.games.gomoku.engine import DECIDED, WIN
from handheld.games.gomoku.engine.alphabeta import Search
from handheld.games.gomoku.engine.deepening import deepen, new_search
from handheld.games.gomoku.engine.openings import even_opening
from handheld.games.gomoku.engine.weights import WEIGHTS_FILE, load_weights
from handheld.games.gomoku.rules import Point
from handheld.search import Limit

LONGEST_GAME = 110  # By now, a draw is all but certain.
NOISE = 10
STRAY_NOISE, STRAY_LIMIT = 500, Limit(nodes=16)
NEVER = Event()


class Game(NamedTuple):
    points: list[Point]
    scores: list[int]  # For the mover, before each point that follows the opening.
    strays: Sequence[int] = ()  # The turns on which it played a careless move, not its best.

    @property
    def opening_length(self) -> int:
        return len(self.points) - len(self.scores)

    @property
    def result(self) -> int:
        """1, 0 or -1, for the side that began."""
        if abs(self.scores[-1]) < DECIDED:
            return 0
        return 1 if (self.scores[-1] > 0) == (len(self.points) % 2 == 1) else -1


def think(search: Search, points: Sequence[Point], limit: Limit, seed: int) -> tuple[Point, int]:
    search.board.set_up(points[-2::-2], points[::-2])
    return deepen(search, seed, NOISE, limit, NEVER)[:2]


def play(
    searches: Sequence[Search], opening: list[Point], limit: Limit, random: Random, straying: float
) -> Game:
    """Play until both sides see the same win. Strays lead to positions like those in a search."""
    points, scores, strays = list(opening), list[int](), []
    while len(points) < LONGEST_GAME and not (scores[1:] and min(map(abs, scores[-2:])) > DECIDED):
        search, seed = searches[len(points) % 2], random.getrandbits(16)
        point, score = think(search, points, limit, seed)
        if random.random() < straying and abs(score) < DECIDED:
            careless = deepen(search, seed, STRAY_NOISE, STRAY_LIMIT, NEVER).point
            if careless != point:
                point = careless
                strays.append(len(scores))
        points.append(point)
        scores.append(score)
        if score > WIN - 10:  # A five is at hand, and there is no playing on after that.
            break
    return Game(points, scores, strays)


def read_games(paths: Sequence[Path]) -> Iterator[Game]:
    for path in paths:
        for points, *rest in map(json.loads, path.read_text().splitlines()):
            yield Game([(x, y) for x, y in points], *rest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--rival", type=Path, help="other weights, to play a match against")
    parser.add_argument("--nodes", type=int, default=4000, help="for each move")
    parser.add_argument("--straying", type=float, default=0, help="the share of careless moves")
    parser.add_argument("--seconds", type=float, default=60, help="how long to go on")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random, limit = Random(arguments.seed), Limit(nodes=arguments.nodes)
    paths = arguments.weights, arguments.rival or arguments.weights
    searches = [new_search(limit, load_weights(path)) for path in paths]
    end, results = time.monotonic() + arguments.seconds, Counter[int]()
    with arguments.games.open("a") as file:
        while time.monotonic() < end:
            opening = even_opening(searches[0], random)
            for order in (1, -1) if arguments.rival else (1,):
                game = play(searches[::order], opening, limit, random, arguments.straying)
                results[order * game.result] += 1
                print(json.dumps(game), file=file)
    print(f"+{results[1]} ={results[0]} -{results[-1]}")


if __name__ == "__main__":
    main()
