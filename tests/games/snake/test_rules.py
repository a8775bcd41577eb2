from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.snake.rules import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Field, Snake, Step

WRAP = Field((30, 14), is_classic=False)


def started():
    snake = Snake.starting(Field((30, 14)), Random(1))
    snake.food = (29, 0)
    return snake


@given(st.integers())
def test_every_step_follows_the_rules(seed):
    random, field = Random(seed), set(product(range(6), range(4)))
    snake = Snake(Field((6, 4)), [(2, 2)], RIGHT, random)
    while not snake.ending:
        body, food = list(snake.body), snake.food
        (x, y), free = body[0], field - set(body)
        assert food in free
        safe = [(dx, dy) for dx, dy in DIRECTIONS if (x + dx, y + dy) in free]
        snake.turn(random.choice(safe if safe and random.random() < 0.97 else DIRECTIONS))
        step = snake.step()
        head = x + snake.heading[0], y + snake.heading[1]
        if head not in free:
            assert (step, list(snake.body)) == (Step.CRASHED, body)
        elif head == food:
            assert (list(snake.body), snake.eaten) == ([head, *body], len(body))
        else:
            assert (step, list(snake.body), snake.food) == (Step.MOVED, [head, *body[:-1]], food)


def test_a_fast_u_turn_neither_kills_nor_gets_lost():
    snake = started()
    snake.turn(UP)
    snake.turn(LEFT)
    assert [snake.step(), snake.step()] == [Step.MOVED] * 2
    assert list(snake.body) == [(3, 6), (4, 6), (4, 7)]


def test_a_press_along_or_against_the_last_queued_direction_does_nothing():
    snake = started()
    for direction in (RIGHT, LEFT, UP, UP, DOWN):
        snake.turn(direction)
    for _ in range(3):
        snake.step()
    assert snake.body[0] == (4, 4)


def test_the_tail_is_in_the_way():
    snake = Snake(Field((6, 6)), [(1, 1), (2, 1), (2, 2), (1, 2)], DOWN, Random(1))
    assert snake.step() is Step.CRASHED


def test_a_full_field_wins():
    snake = Snake(Field((2, 2)), [(1, 1), (1, 0), (0, 0)], LEFT, Random(1))
    assert (snake.step(), snake.food) == (Step.WON, None)


def test_food_can_appear_on_any_free_cell():
    foods = {Snake(Field((3, 2)), [(0, 0)], RIGHT, Random(seed)).food for seed in range(100)}
    assert foods == set(product(range(3), range(2))) - {(0, 0)}


@pytest.mark.parametrize(
    ("head", "heading", "arrives"),
    [
        ((29, 3), RIGHT, (0, 3)),
        ((0, 3), LEFT, (29, 3)),
        ((5, 0), UP, (5, 13)),
        ((5, 13), DOWN, (5, 0)),
    ],
)
def test_an_edge_kills_in_classic_and_otherwise_wraps(head, heading, arrives):
    assert Snake(Field((30, 14)), [head], heading, Random(1)).step() is Step.CRASHED
    snake = Snake(WRAP, [head], heading, Random(1))
    assert (snake.step(), snake.body[0]) == (Step.MOVED, arrives)


def test_outside_classic_the_head_may_follow_the_tail():
    snake = Snake(WRAP, [(1, 1), (2, 1), (2, 2), (1, 2)], DOWN, Random(1))
    assert (snake.step(), list(snake.body)) == (Step.MOVED, [(1, 2), (1, 1), (2, 1), (2, 2)])


def fed(field, apples):
    snake = Snake.starting(field, Random(1))
    for _ in range(apples):
        snake.food = field.beyond(snake.body[0], RIGHT)
        snake.step()
    return snake


def test_every_fifth_apple_brings_a_bonus_except_in_classic():
    assert [bool(fed(WRAP, apples).bonus) for apples in (4, 5)] == [False, True]
    assert fed(Field((30, 14)), 5).bonus is None


@pytest.mark.parametrize(("delay", "points"), [(0, 10), (22, 5), (43, 1), (44, 0)])
def test_a_bonus_is_worth_less_as_its_time_runs_out_and_adds_no_length(delay, points):
    snake = fed(WRAP, 5)
    snake.food, snake.bonus = (0, 0), (1, 0)
    for _ in range(delay):
        snake.step()
    snake.bonus = snake.bonus and WRAP.beyond(snake.body[0], RIGHT)
    snake.step()
    assert (snake.points, len(snake.body), snake.bonus) == (5 + points, 8, None)


def test_a_maze_is_won_by_its_count_of_apples():
    maze = WRAP._replace(apples_to_win=3)
    assert [fed(maze, apples).ending for apples in (2, 3)] == [None, Step.WON]


@pytest.mark.parametrize("seed", range(20))
def test_a_field_with_walls_and_bonuses_can_be_filled(seed):
    field = Field((4, 6), is_classic=False, walls=frozenset((3, y) for y in range(6)))
    snake = Snake(field, [(0, 0)], DOWN, Random(seed))
    while not snake.ending:  # Along each row in turn, which is a cycle where the field wraps.
        x, y = snake.body[0]
        snake.turn(DOWN if x == (0 if y % 2 else 2) else LEFT if y % 2 else RIGHT)
        snake.step()
        taken = [*snake.body, *field.walls, *filter(None, (snake.food, snake.bonus))]
        assert len(set(taken)) == len(taken)
    assert (snake.ending, len(snake.body)) == (Step.WON, 18)
