"""Plays each level against the one below, from the empty board as players meet them."""

import argparse
from random import Random

from handheld.games.gomoku.engine import reply
from handheld.games.gomoku.engine.deepening import new_search
from handheld.games.gomoku.engine.levels import LEVELS, Level
from handheld.games.gomoku.engine.openings import even_opening
from handheld.games.gomoku.rules import Position, Stone
from handheld.search import Limit
from training.selfplay import NEVER


def score(level: Level, rival: Level, pairs: int, random: Random, *, openings: bool) -> float:
    """The level's share of the points, with each start played from both sides."""
    points, judge = 0.0, new_search(Limit(nodes=1000))
    for _pair in range(pairs):
        opening = tuple(even_opening(judge, random)) if openings else ()
        for first in Stone:
            position = Position(first, opening)
            while not position.outcome:
                mover = level if position.turn is Stone.BLACK else rival
                seed, limit = random.getrandbits(32), Limit(nodes=mover.nodes)
                position = position.play(reply(position, mover, seed, limit, NEVER))
            points += {Stone.BLACK: 1, None: 0.5, Stone.WHITE: 0}[position.outcome.winner]
    return points / (2 * pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=list(LEVELS)[1:])
    parser.add_argument("--pairs", type=int, default=50, help="of games, for each level")
    parser.add_argument("--openings", action="store_true", help="start from even, random openings")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for number in arguments.levels:
        rivals, random = (LEVELS[number], LEVELS[number - 1]), Random(arguments.seed)
        share = score(*rivals, arguments.pairs, random, openings=arguments.openings)
        print(f"level {number} scores {share:.1%} against level {number - 1}", flush=True)


if __name__ == "__main__":
    main()
