"""Saves of format 1, made by playing. Every version must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from handheld.games.catalogue import GAMES
from handheld.ui.strings import translate
from tests.support.player import Player

FORMAT_1 = Path(__file__).parents[1] / "fixtures/saves-1"


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "saves")


def records(player, turns):
    rows = player.do("menu [Records]" + " a" * turns).shell.console.screen.rows
    return {translate(row.label, str): translate(row.value, str) for row in rows}


@pytest.mark.parametrize("game", [game.name for game in GAMES[:4]])
def test_each_game_in_hand(game, home):
    saved = json.loads((home / f"player-1/{game}-in-hand.json").read_text())["values"]["game"]
    scene = Player(game, folder=home).do("a").scene
    assert scene.choices == saved["choices"]
    assert json.loads(json.dumps(scene.snapshot())) == saved["snapshot"]


def test_a_seed_still_gives_its_deal(home):
    position = Player("counting", folder=home).do("a").scene.history.position
    assert (position.target, position.longest_step, position.count) == (94, 3, 2)


def test_the_settings_and_players(home):
    player = Player(folder=home).do("down wait:500000")
    assert (player.screen, player.tunes, player.brightness) == ("PlayersScreen", [], 0.5)


def test_the_records(home):
    pages = [records(Player(folder=home).do("[Player 1]"), turns) for turns in (1, 2, 3)]
    assert (pages[0]["Classic"], pages[1]["Level 2"], pages[2]["At par"]) == ("35", "0W 0D 1L", "1")


def test_an_imported_set_and_the_second_players_progress_in_it(home):
    player = Player(folder=home).do("[Player 2] up a a")
    assert player.scene.level.title == "Eaves"
    assert records(player.choose("Quit"), 3)["Solved"] == "1"
