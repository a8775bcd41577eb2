from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.bench.counting import share_of_wins
from handheld.games.counting.coach import explain, good_numbers, last_slip
from handheld.games.counting.rules import Position, classic_deal, fair_deal
from handheld.games.counting.strategy import best_moves, chance_after, robot_move
from handheld.history import History
from handheld.ui.strings import translate


@cache
def mover_wins(left, longest, target_loses=False):
    if left == 0:
        return target_loses
    amounts = range(1, min(longest, left) + 1)
    return any(not mover_wins(left - amount, longest, target_loses) for amount in amounts)


@pytest.mark.parametrize("target_loses", [False, True])
def test_perfect_play_and_the_coach_agree_with_brute_force_for_every_deal(target_loses):
    random = Random(1)
    for target, longest in product(range(20, 101), range(1, 6)):
        deal = Position(target, longest, target_loses=target_loses)
        safe = [
            n for n in range(1, target + 1) if not mover_wins(target - n, longest, target_loses)
        ]
        assert sorted(good_numbers(deal, 0)) == safe
        for count in range(target):
            amount = robot_move(replace(deal, count=count), "perfect", random)
            assert 1 <= amount <= min(longest, target - count)
            assert (count + amount in safe) == mover_wins(target - count, longest, target_loses)


def answers(position, level):
    random = Random(1)
    return {robot_move(position, level, random) for _ in range(100)}


def test_in_a_lost_position_the_computer_says_any_amount():
    assert answers(Position(24, 5), "perfect") == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("level", "first_seen"), [("careless", 37), ("clever", 29), ("perfect", 1)]
)
def test_each_level_sees_the_pattern_from_further_off(level, first_seen):
    is_sure = [len(answers(Position(40, 3, count=count), level)) == 1 for count in range(40)]
    assert is_sure == [count >= first_seen and count % 4 > 0 for count in range(40)]


def test_no_level_says_a_losing_target_that_it_could_avoid():
    for seats in (2, 3, 4):
        assert answers(Position(21, 3, seats, target_loses=True, count=18), "careless") == {2}


def test_classic_deals_cover_exactly_the_papers_ranges():
    random = Random(1)
    deals = [classic_deal(random) for _ in range(2000)]
    assert {position.target for position in deals} == set(range(20, 101))
    assert {position.longest_step for position in deals} == set(range(1, 6))
    assert {replace(deal, target=0, longest_step=0) for deal in deals} == {Position(0, 0)}


def test_fair_deals_are_all_those_with_a_choice_and_a_forced_win():
    random = Random(1)
    deals = product(range(20, 101), range(2, 6))
    assert {fair_deal(random) for _ in range(3000)} == {
        Position(*deal) for deal in deals if mover_wins(*deal)
    }


@given(st.integers(), st.integers(2, 4), st.booleans())
def test_the_ending_turns_on_whoever_says_the_target(seed, seats, target_loses):
    random = Random(seed)
    position, speakers = replace(classic_deal(random), seats=seats, target_loses=target_loses), []
    while not position.is_over:
        assert not any(map(position.has_won, range(seats)))
        amount = robot_move(position, "careless", random)
        speakers += [position.turn] * amount
        position = position.play(amount)
    winners = set(filter(position.has_won, range(seats)))
    assert len(speakers) == position.target
    assert winners == (set(range(seats)) - {speakers[-1]} if target_loses else {speakers[-1]})


@pytest.mark.parametrize(("count", "amount"), [(0, 0), (0, 4), (19, 2), (20, 1)])
def test_an_illegal_amount_is_refused(count, amount):
    with pytest.raises(ValueError, match="can't say"):
        Position(20, 3, count=count).play(amount)


@cache
def chance_by_brute_force(position):
    """For seat 0, at its best against careless others."""
    if position.is_over:
        return float(position.has_won(0))
    chances = {n: chance_by_brute_force(position.play(n)) for n in position.legal_moves}
    if position.turn == 0:
        return max(chances.values())
    return chances.get(position.goal - position.count, sum(chances.values()) / len(chances))


@pytest.mark.parametrize(("seats", "target_loses"), list(product((3, 4), (False, True))))
def test_with_more_players_the_chances_agree_with_brute_force(seats, target_loses):
    for longest, count in product(range(1, 6), range(30)):
        position = Position(30, longest, seats, target_loses, count=count)
        best = chance_after(position, best_moves(position)[0])
        assert best == pytest.approx(chance_by_brute_force(position))


@pytest.mark.parametrize(("seats", "target_loses"), list(product((3, 4), (False, True))))
def test_with_more_players_it_beats_random_seats(seats, target_loses):
    even_share = (seats - 1 if target_loses else 1) / seats
    assert share_of_wins("perfect", "random", seats, target_loses, games=200) > even_share + 0.15


@pytest.mark.parametrize(
    ("deal", "moves", "sentence"),
    [
        (
            Position(21, 3),
            "1 1 2 1 1 3 1 3 1 3 1 3",
            "Stop at 5, not 4: 5÷4 and 21÷4 both leave 1.",
        ),
        (
            Position(22, 3, target_loses=True),
            "2 3 1 3",
            "Stop at 1, not 2: 1÷4 and 21÷4 both leave 1.",
        ),
        (Position(21, 3, count=19), "1 1", "Stop at 21, not 20: that was the winning stop."),
        (
            Position(21, 2, seats=3, count=15),
            "2 2 2",
            "Stop at 16, not 17: your chance is 75%, not 50%.",
        ),
    ],
)
def test_the_coach_names_the_last_slip(deal, moves, sentence):
    history = History(deal)
    for amount in moves.split():
        history.play(int(amount))
    slip = last_slip(history.positions, 0)
    assert translate(explain(slip), str).replace("\n", " ") == sentence
