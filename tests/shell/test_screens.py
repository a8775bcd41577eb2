import pytest

from handheld.games.catalogue import GAMES
from handheld.shell.store import Store
from handheld.ui import tunes
from tests.support.player import Player

HEARD = [tunes.TICK, tunes.CONFIRM, tunes.CONFIRM]
every_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


def test_the_launcher_glides_and_is_still_within_200_ms():
    player = Player().do("hold:down:1 wait:139")
    assert len(player.frames) > 3
    assert player.frames[-1] == Player().do("down wait:5000").frames[-1]


@pytest.mark.parametrize(
    "script", ["", "a", "a a", "down down a a", "down a a menu", "up a a wait:2000"]
)
def test_a_screen_that_waits_asks_for_no_wake_up(script):
    player = Player().do(script + " wait:200")
    assert player.shell.console.screen.timeline.next_wake() is None


def test_the_launcher_wraps_round_and_repeats():
    assert Player().do("up").shell.console.screen.menu.index == 3
    assert Player().do("hold:down:400").shell.console.screen.menu.index == 3


@every_game
def test_a_straight_through_starts_the_game(game):
    player = Player(game).do("a")
    assert (player.screen, player.headline) == ("PlayScreen", None)


@every_game
def test_the_pause_menu(game):
    player = Player(game).do("a")
    scene = player.scene
    assert player.choose("Resume").scene is scene
    assert player.choose("How to play").screen == "HelpScreen"
    assert player.do("b b").scene is scene
    assert player.choose("Restart").scene is not scene
    assert player.choose("Quit").screen == "Launcher"


def test_help_pages_to_its_end_and_closes():
    player = Player("gomoku").do("menu")
    pages = set()
    while player.screen == "HelpScreen":
        pages.add(player.frames[-1])
        player.do("a")
    assert len(pages) >= 3


def test_a_held_button_stays_with_its_screen():
    assert Player().do("hold:a:3000").screen == "OptionsScreen"
    player = Player("sokoban").do("a right menu hold:b:3000")
    assert player.scene.tape.moves == 1


def test_presses_as_a_game_ends_do_nothing():
    player = Player("sokoban").do("a right right right")
    won = player.scene
    assert player.do("a b down a a").scene is won
    assert player.do("wait:300 a").scene is not won


def test_mute_silences_everything_and_is_remembered(tmp_path):
    assert Player(folder=tmp_path).do("down menu a a b b down").tunes == HEARD
    player = Player("sokoban", folder=tmp_path).do("a right right")
    assert player.tunes == []
    assert player.choose("Sound").tunes == [tunes.CONFIRM]


def test_options_are_remembered_and_follow_each_other(tmp_path):
    Player("gomoku", folder=tmp_path).do("up right down right")
    player = Player("gomoku", folder=tmp_path).do("a")
    assert player.scene.choices == {"opponent": "human", "first": "black"}
    assert Player("gomoku", folder=tmp_path).do("left a").scene.choices["level"] == 4


@pytest.mark.parametrize("saved", [99, "fast", [3], True])
def test_a_saved_choice_that_is_not_on_offer_gives_the_default(saved, tmp_path):
    store = Store(tmp_path)
    store.saves("snake").set("option/speed", saved)
    store.close()
    assert Player("snake", folder=tmp_path).do("a").scene.choices["speed"] == 3
