"""How often each robot wins against seats that count at random or carelessly."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from handheld.bench.rig import Figure
from handheld.games.counting.rules import SEAT_COUNTS, fair_deal
from handheld.games.counting.strategy import FORESIGHT, robot_move

GAMES = 4000


def measure() -> Iterator[Figure]:
    for others, target_loses, seats in product(("random", "careless"), (False, True), SEAT_COUNTS):
        even_share = (seats - 1 if target_loses else 1) / seats
        ending = "loses" if target_loses else "wins"
        for level in FORESIGHT:
            what = (
                f"{level} v {others}, {seats} seats, target {ending} (even share {even_share:.0%})"
            )
            yield what, 100 * share_of_wins(level, others, seats, target_loses, GAMES), "% won"


def share_of_wins(level: str, others: str, seats: int, target_loses: bool, games: int) -> float:
    """On Fair deals, with each seat starting in turn."""
    random, wins = Random(1), 0
    for game in range(games):
        position = replace(
            fair_deal(random), seats=seats, target_loses=target_loses, turn=game % seats
        )
        while not position.is_over:
            if position.turn and others == "random":
                amount = random.choice(position.legal_moves)
            else:
                amount = robot_move(position, others if position.turn else level, random)
            position = position.play(amount)
        wins += position.has_won(0)
    return wins / games
