"""How the computer counts."""

from functools import cache
from math import inf, isclose
from random import Random

from handheld.games.counting.rules import TARGETS, Position

# How many rounds from the goal each level starts to think. Until then it counts at random.
FORESIGHT = {"careless": 1, "clever": 3, "perfect": inf}


def robot_move(position: Position, level: str, random: Random) -> int:
    left = position.goal - position.count
    if left in position.legal_moves:
        return left
    is_thinking = left < FORESIGHT[level] * (position.longest_step + 1)
    return random.choice(best_moves(position) if is_thinking else position.legal_moves)


def safe_numbers(position: Position, past: int = 0) -> range:
    """Those on which a stop forces a win, with two players, from the goal down.

    Whatever the opponent says, a reply can make the two turns add up to the longest step plus
    one. So a player who stops a multiple of that short of the goal reaches it.
    """
    return range(position.goal, past, -(position.longest_step + 1))


def best_moves(position: Position) -> list[int]:
    """Every move that no other betters: in a lost position, all of them."""
    chances = {amount: chance_after(position, amount) for amount in position.legal_moves}
    best = max(chances.values())
    return [amount for amount, chance in chances.items() if isclose(chance, best)]


def chance_after(position: Position, amount: int) -> float:
    """The chance of winning, for the player who says this amount and then plays well.

    One opponent is taken to be perfect. More can't be foreseen, since one that can't win still
    picks who does, so they are taken to be careless.
    """
    stop = position.count + amount
    if position.seats == 2:
        return float(stop in safe_numbers(position))
    table = _chances(position.longest_step, position.seats, position.target_loses)
    return table[position.target - stop][position.seats - 1]


@cache
def _chances(longest_step: int, seats: int, target_loses: bool) -> list[list[float]]:
    """By how many numbers are left, and then by how many turns come before the player's own."""
    table = [[float((wait == seats - 1) != target_loses) for wait in range(seats)]]
    for left in range(1, TARGETS[-1] + 1):
        reachable = table[max(0, left - longest_step) :]
        sees_goal = 0 < left - target_loses <= longest_step
        careless = [table[target_loses]] if sees_goal else reachable
        own = max(row[-1] for row in reachable)
        others = (sum(row[wait] for row in careless) / len(careless) for wait in range(seats - 1))
        table.append([own, *others])
    return table
