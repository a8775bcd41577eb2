from random import Random

import pytest

from tests.support.player import Player


@pytest.mark.parametrize("game", ["counting", "snake", "gomoku", "sokoban"])
def test_random_presses_always_leave_a_way_out(game):
    random = Random(game)
    words = ["up", "down", "left", "right", "a", "a", "a", "b", "menu", "wait:400", "hold:b:500"]
    player = Player(game).do(" ".join(random.choices(words, k=600)))
    for _ in range(4):
        if player.screen == "PlayScreen":
            player.choose("Quit")
        player.do("b")
    assert player.screen == "Launcher"
