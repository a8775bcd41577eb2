"""From the launcher to the end of the game, by button presses alone, at each size."""

from handheld.ui import tunes


def test_counting_is_won_by_the_papers_strategy(player):
    player.do("a down right a")
    while not player.headline:
        position = player.scene.history.position
        amount = (position.target - position.count) % (position.longest_step + 1)
        player.do("right " * (amount - 1) + "a a")
    assert (player.headline, player.tunes[-1]) == ("You win!", tunes.WIN)
    assert player.do("wait:800 b b").screen == "Launcher"
