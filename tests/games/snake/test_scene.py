from random import Random

import pytest

from handheld.games.snake.rules import Snake
from handheld.games.snake.view import field_size
from tests.support.player import SIZES, Player


def test_fields_have_even_sides():
    assert [field_size(size) for size in SIZES.values()] == [(30, 14), (20, 18), (18, 16), (26, 16)]


@pytest.mark.parametrize(("choice", "steps"), [("left left", 3), ("", 5), ("left left left", 17)])
def test_speed_sets_the_pace(choice, steps):
    assert Player("snake").do(f"{choice} a wait:2000").scene.snake.body[0][0] == 4 + steps


@pytest.mark.parametrize("button", ["menu", "b"])
def test_a_pause_stops_the_snake_and_a_countdown_follows(button):
    player = Player("snake").do("a wait:2000")
    snake = player.scene.snake
    head = snake.body[0]
    assert player.do(f"{button} wait:9000").screen == "PauseScreen"
    assert player.do("a wait:1000").scene.snake.body[0] == head
    assert player.do("wait:300").scene.snake.body[0] != head


def test_two_taps_within_a_step_make_a_u_turn():
    player = Player("snake").do("left left a a up left wait:500")
    assert list(player.scene.snake.body) == [(3, 6), (4, 6), (4, 7)]


def test_the_record_is_kept_even_on_quitting(tmp_path):
    player = Player("snake", folder=tmp_path).do("a")
    player.scene.snake.food = (6, 7)
    player.do("wait:1500").choose("Quit")
    assert Player("snake", folder=tmp_path).do("a").scene._record == 3


def test_filling_the_field_shows_a_win():
    player = Player("snake").do("a")
    player.scene.snake = Snake((2, 2), [(1, 1), (1, 0), (0, 0)], (-1, 0), Random(1))
    assert player.do("wait:3000").headline == "You win!"
