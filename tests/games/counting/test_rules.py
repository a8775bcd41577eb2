from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.counting.rules import Player, Position, deal
from handheld.games.counting.strategy import careless_move, perfect_move, winning_move


@cache
def mover_wins(left, longest):
    return any(not mover_wins(left - n, longest) for n in range(1, min(longest, left) + 1))


def test_the_strategy_agrees_with_brute_force_for_every_deal():
    random = Random(1)
    for target, longest in product(range(20, 101), range(1, 6)):
        for count in range(target):
            position = Position(target, longest, count)
            amount = perfect_move(position, random)
            assert amount in position.legal_moves
            assert (winning_move(position) is not None) == mover_wins(target - count, longest)
            if mover_wins(target - count, longest):
                assert not mover_wins(target - count - amount, longest)


def test_in_a_lost_position_the_computer_says_any_amount():
    random = Random(1)
    assert {perfect_move(Position(24, 5), random) for _ in range(100)} == {1, 2, 3, 4, 5}


def test_deals_cover_exactly_the_papers_ranges():
    random = Random(1)
    deals = [deal(random) for _ in range(2000)]
    assert {position.target for position in deals} == set(range(20, 101))
    assert {position.longest_step for position in deals} == set(range(1, 6))
    assert {(position.count, position.turn) for position in deals} == {(0, Player.HUMAN)}


@given(st.integers())
def test_whoever_says_the_target_wins(seed):
    random = Random(seed)
    position, speakers = deal(random), []
    while position.winner is None:
        amount = careless_move(position, random)
        speakers += [position.turn] * amount
        position = position.play(amount)
    assert (len(speakers), speakers[-1]) == (position.target, position.winner)


@pytest.mark.parametrize(("count", "amount"), [(0, 0), (0, 4), (19, 2), (20, 1)])
def test_an_illegal_amount_is_refused(count, amount):
    with pytest.raises(ValueError, match="can't say"):
        Position(20, 3, count).play(amount)
