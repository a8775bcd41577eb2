"""When saves are written, and coming back to a game."""

import os
import time
from itertools import pairwise
from threading import Event

import pytest

from handheld.games.catalogue import GAMES
from handheld.shell import savefile
from tests.support.player import SIZES, Player

PLAY = {
    "counting": "a a wait:9000",
    "snake": "a wait:3500 up",
    "gomoku": "a a wait:500 up up a wait:500 b",
    "sokoban": "a right right b",
}


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """Make a player, whose `writes` lists the time, file and changes of each write."""

    def make(game):
        player = Player(game, folder=tmp_path)
        player.writes, update = [], savefile.update

        def noted(path, changes):
            player.writes.append((player.now, path.stem, changes))
            return update(path, changes)

        monkeypatch.setattr(savefile, "update", noted)
        return player

    return make


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_the_launcher_continues_the_game_paused_on_any_board(game, size, tmp_path):
    before = Player(game, folder=tmp_path).do(PLAY[game]).scene
    assert before.snapshot()
    player = Player(folder=tmp_path, geometry=SIZES[size]).do("a")
    assert player.screen == "PauseScreen"
    after = player.shell.console.screens[-2].scene
    assert (after.choices, after.snapshot()) == (before.choices, before.snapshot())
    assert player.do("a").scene is after


def test_each_game_keeps_its_own_and_the_launcher_points_at_the_latest(tmp_path):
    for game in ("sokoban", "gomoku"):
        Player(game, folder=tmp_path).do(PLAY[game])
    assert Player(folder=tmp_path).do("a a").scene.choices["opponent"] == "computer"
    assert Player("sokoban", folder=tmp_path).screen == "PauseScreen"
    Player("sokoban", folder=tmp_path).do("a left")
    assert "level" in Player(folder=tmp_path).do("a a").scene.choices


def test_a_finished_game_is_not_continued(tmp_path):
    Player("sokoban", folder=tmp_path).do("a right wait:5000 right right")
    assert Player("sokoban", folder=tmp_path).screen == "OptionsScreen"


def test_a_game_in_hand_is_written_within_five_seconds_and_then_left_alone(watched):
    player = watched("sokoban").do("a wait:20000 right wait:3600000")
    times = [at - 20_100 for at, name, _ in player.writes if name == "sokoban-in-hand"]
    assert 0 < times[0] <= 5000
    assert all(at < 30_000 for at, *_ in player.writes if at < player.now)


def test_steady_play_is_written_every_five_seconds_or_sooner(watched):
    player = watched("sokoban").do("a" + " right left" * 150)
    times = [0] + [at for at, name, _ in player.writes if name == "sokoban-in-hand"]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert max(gaps) <= 5000
    assert len(gaps) <= 9


def test_a_record_is_written_within_a_second(watched):
    player = watched("sokoban").do("a right right right wait:9000")
    solved = [at for at, _, changes in player.writes if any("solution/" in key for key in changes)]
    assert solved[0] - 300 <= 1000


def test_play_goes_on_while_the_disk_is_stuck(tmp_path, monkeypatch):
    stuck, freed = Event(), Event()
    monkeypatch.setattr(os, "fsync", lambda _: (stuck.set(), freed.wait(60)))
    player = Player("sokoban", folder=tmp_path, live=True)
    meanwhile = []

    def show(frame):
        if player.now > 5000 and not freed.is_set():
            assert stuck.wait(60)
            meanwhile.append(frame)
            if player.now > 15_000:
                freed.set()

    player.show = show
    player.do("a" + " right left" * 80)
    assert len(meanwhile) >= 100
    assert Player("sokoban", folder=tmp_path).do("a").scene.snapshot() == player.scene.snapshot()


def test_a_jump_in_the_wall_clock_changes_nothing(tmp_path, monkeypatch):
    def play(folder):
        Player("sokoban", folder=folder).do(PLAY["sokoban"])
        frames = Player("gomoku", folder=folder).do(PLAY["gomoku"]).frames
        return frames + Player(folder=folder).do("a a").frames

    steady, jumps = play(tmp_path / "steady"), iter(range(10**12, 0, -(10**6)))
    monkeypatch.setattr(time, "time", lambda: next(jumps))
    assert play(tmp_path / "jumping") == steady
