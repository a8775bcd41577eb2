"""From the launcher to the end of the game, by button presses alone, at each size."""

from handheld.games.gomoku.rules import SIZE
from handheld.ui import tunes


def test_gomoku_is_lost_to_the_computer(player):
    player.do("down down a a")
    scattered = iter((x, y) for y in range(0, SIZE, 2) for x in (0, 2))
    while not player.headline:
        player.place(next(scattered))
    assert (player.headline, player.tunes[-1]) == ("Robot wins", tunes.LOSE)
    assert player.choose("Quit").screen == "Launcher"
