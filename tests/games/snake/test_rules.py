from itertools import product
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from handheld.games.snake.rules import Snake, Step

UP, DOWN, LEFT, RIGHT = DIRECTIONS = (0, -1), (0, 1), (-1, 0), (1, 0)


def started():
    snake = Snake.starting((30, 14), Random(1))
    snake.food = (29, 0)
    return snake


@given(st.integers())
def test_every_step_follows_the_rules(seed):
    random, field = Random(seed), set(product(range(6), range(4)))
    snake = Snake((6, 4), [(2, 2)], RIGHT, random)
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
    snake = Snake((6, 6), [(1, 1), (2, 1), (2, 2), (1, 2)], DOWN, Random(1))
    assert snake.step() is Step.CRASHED


def test_a_full_field_wins():
    snake = Snake((2, 2), [(1, 1), (1, 0), (0, 0)], LEFT, Random(1))
    assert (snake.step(), snake.food) == (Step.WON, None)


def test_food_can_appear_on_any_free_cell():
    foods = {Snake((3, 2), [(0, 0)], RIGHT, Random(seed)).food for seed in range(100)}
    assert foods == set(product(range(3), range(2))) - {(0, 0)}
