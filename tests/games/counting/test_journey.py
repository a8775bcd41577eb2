"""From the launcher to the end of the game, by button presses alone, at each size."""

from handheld.games.counting.strategy import winning_move
from handheld.ui import tunes


def test_counting_is_won_by_the_papers_strategy(player):
    player.do("a a")
    while not player.headline:
        amount = winning_move(player.scene.history.position)
        player.do("right " * (amount - 1) + "a wait:2500")
    assert (player.headline, player.tunes[-1]) == ("You win!", tunes.WIN)
    assert player.do("b b").screen == "Launcher"
