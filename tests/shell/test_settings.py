import pytest

from handheld.ui import chinese
from handheld.ui.theme import theme_for
from tests.support.gallery import installed_languages
from tests.support.player import Player

SOLVE = "a right right right"


def having_set(label, folder, presses=1):
    Player(folder=folder).do("menu [Settings]" + f" [{label}]" * presses)
    return Player(folder=folder)


def solved(player):
    return [key for key in player.shell.console.store.saves("sokoban").keys() if "solution" in key]  # noqa: SIM118


def test_brightness_changes_at_once_and_is_remembered(tmp_path):
    assert Player().do("menu [Settings] down left").brightness == 0.75
    assert having_set("Brightness", tmp_path).brightness == 0.25


def test_the_sleep_delay(tmp_path):
    player = having_set("Sleep after", tmp_path)
    assert [player.do(wait).brightness for wait in ("wait:560000", "wait:40000")] == [1, 0]


def test_left_handed_turns_the_picture_and_the_arrows(tmp_path):
    turned = having_set("Left-handed", tmp_path).do("up a left").frames[-1].image()
    assert turned.rotate(180) == Player().do("down a right").frames[-1].image()


def test_swapping_a_and_b(tmp_path):
    player = having_set("Swap A and B", tmp_path)
    assert [player.do(button).screen for button in "ba"] == ["OptionsScreen", "Launcher"]


@pytest.mark.skipif(installed_languages() == ["en"], reason="needs a Chinese font")
def test_each_language_shows_differently_and_is_remembered(tmp_path):
    players = [having_set("Language", tmp_path).do("") for _ in range(3)]
    assert [player.shell.console.theme.language for player in players] == [
        "zh_Hans",
        "zh_Hant",
        "en",
    ]
    assert len({player.frames[-1] for player in players}) == 3


@pytest.fixture
def no_chinese_font(monkeypatch):
    def missing(*, large):
        raise chinese.MissingFontError

    monkeypatch.setattr(chinese, "chinese_fonts", missing)
    theme_for.cache_clear()
    yield
    theme_for.cache_clear()


@pytest.mark.usefixtures("no_chinese_font")
def test_with_no_font_the_setting_says_what_to_install_and_english_stays():
    player = Player().do("menu [Settings] [Language]")
    assert player.shell.console.screen.headline.message == "No Chinese font"
    assert Player(language="zh_Hant").do("").frames == Player().do("").frames


def test_erasing_asks_first_and_keeps_the_settings(tmp_path):
    Player("sokoban", folder=tmp_path).do(SOLVE)
    Player("gomoku", folder=tmp_path).do("a a")
    assert solved(having_set("Sound", tmp_path).do("menu [Settings] [Erase data] a"))
    Player(folder=tmp_path).do("menu [Settings] [Erase data] [Yes, erase]")
    player = Player("gomoku", folder=tmp_path).do("down")
    assert (solved(player), player.screen, player.tunes) == ([], "OptionsScreen", [])
    assert not any(b"solution" in path.read_bytes() for path in tmp_path.glob("*/*"))


def test_players_have_their_own_progress_and_are_asked_only_if_there_are_several(tmp_path):
    Player("sokoban", folder=tmp_path).do(SOLVE)
    player = Player(folder=tmp_path)
    assert player.screen == "Launcher"
    assert solved(player.do("menu [Players] [Add a player]")) == []

    player = Player(folder=tmp_path)
    assert player.screen == "PlayersScreen"
    assert solved(player.do("[Player 1]"))
    player.do("menu [Players] [Player 2] menu [Settings] [Erase data] [Yes, erase]")
    player = Player(folder=tmp_path)
    assert player.screen == "Launcher"
    assert solved(player)


def test_there_are_four_players_at_most():
    player = Player().do("menu [Players] [Add a player] " * 3 + "menu [Players]")
    rows = [entry.row.label.values for entry in player.shell.console.screen.entries()]
    assert rows == [{"number": number} for number in (1, 2, 3, 4)]


def test_the_records_screen_shows_each_games_own(tmp_path):
    def gomoku_page():
        return Player(folder=tmp_path).do("menu [Records] a right").shell.console.screen.rows

    before = gomoku_page()
    Player("gomoku", folder=tmp_path).do("a a menu [Resign]")
    assert gomoku_page() != before
