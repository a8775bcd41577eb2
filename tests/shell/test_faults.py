import errno
import json
import os

import pytest

from handheld.games.sokoban.scene import SokobanScene
from handheld.shell.loop import log_fault
from handheld.shell.store import Store
from tests.support.player import Player


def fail(*_):
    raise ZeroDivisionError("a bug")


def notice(player):
    assert player.screen == "NoticeScreen"
    return player.shell.console.screen.headline.message


@pytest.mark.parametrize("method", ["options", "__init__", "press", "draw", "result", "snapshot"])
def test_a_fault_in_a_game_is_logged_and_leads_to_the_launcher(method, monkeypatch, capsys):
    monkeypatch.setattr(SokobanScene, method, fail)
    player = Player("sokoban", on_fault=log_fault)
    for script in ("", "a", "right"):
        if player.do(script).screen == "NoticeScreen":
            break
    assert notice(player) == "The game stopped"
    assert "ZeroDivisionError: a bug" in capsys.readouterr().err
    assert player.do("a").screen == "Launcher"
    assert player.do("down a a").screen == "PlayScreen"


def test_a_fault_in_play_keeps_the_last_save_unless_it_faults_again(tmp_path, monkeypatch):
    player = Player("sokoban", folder=tmp_path, on_fault=log_fault).do("a right wait:5000")
    monkeypatch.setattr(SokobanScene, "press", fail)
    assert player.do("right a a").screen == "PauseScreen"
    assert player.do("a right a a").screen == "OptionsScreen"


@pytest.mark.parametrize(
    "spoil",
    [{"snapshot": {"moves": "nonsense"}}, {"snapshot": 3}, {"choices": {}}],
    ids=["moves", "shape", "choices"],
)
def test_a_save_that_crashes_its_game_is_set_aside(spoil, tmp_path):
    Player("gomoku", folder=tmp_path).do("a a")
    store = Store(tmp_path)
    spoilt = store.saves("gomoku-in-hand").get("game", {}) | spoil
    store.saves("gomoku-in-hand").set("game", spoilt)
    store.close()
    assert notice(Player(folder=tmp_path, on_fault=log_fault).do("a")) == "The game stopped"
    assert Player("gomoku", folder=tmp_path).screen == "OptionsScreen"
    kept = json.loads((tmp_path / "player-1/gomoku-crashed.json").read_text())
    assert kept["values"] == {"1": spoilt}


def test_the_player_is_told_of_damage_once_and_other_files_are_untouched(tmp_path):
    for game in ("snake", "gomoku"):
        chosen = Player(game, folder=tmp_path).do("right a").scene.choices
    others = {path: path.read_bytes() for path in tmp_path.glob("*/snake*")}
    (tmp_path / "player-1/gomoku.json").write_text("")
    player = Player("gomoku", folder=tmp_path).do("")
    assert notice(player) == "Damaged save"
    assert player.do("a a").scene.choices == chosen
    assert Player("gomoku", folder=tmp_path).do("").screen == "OptionsScreen"
    assert {path: path.read_bytes() for path in others} == others != {}


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_under_a_sign_while_nothing_can_be_saved(code, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    script = "a right wait:5000 left"
    healthy = Player("sokoban").do(script)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        player = Player("sokoban", folder=tmp_path).do(script)
    assert player.scene.snapshot() == healthy.scene.snapshot()
    assert player.frames[-1] != healthy.frames[-1]
    assert player.do("wait:11000").frames[-1] == healthy.do("wait:11000").frames[-1]
    assert Player("sokoban", folder=tmp_path).screen == "PauseScreen"
