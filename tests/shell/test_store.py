import os
import shutil
from pathlib import Path

import pytest

from handheld.shell.store import Store
from tests.support.player import Player


def save(folder, key, value):
    store = Store(folder)
    store.section("snake").set(key, value)
    store.flush()
    return store


def saved(folder, key):
    return Store(folder).section("snake").get(key, 0)


def test_saves_of_format_1_open_whole(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/saves-1", tmp_path, dirs_exist_ok=True)

    def scene(game):
        return Player(game, folder=tmp_path).do("a").scene

    assert not Player(folder=tmp_path).shell.console.has_sound
    assert scene("counting").choices["computer"] == "careless"
    assert scene("gomoku").choices == {"opponent": "computer", "first": "white", "level": 3}
    assert (scene("snake").choices["speed"], scene("snake")._record) == (5, 35)
    sokoban, first = scene("sokoban"), Player("sokoban").do("a").scene.level
    assert sokoban.level.title == "Round the back"
    assert sokoban.context.saves.get(f"solution/{first.fingerprint}", "") == "rRR"


def test_nothing_is_written_until_something_changes(tmp_path):
    Player("gomoku", folder=tmp_path).do("a a wait:1000")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_keeps_the_old_file_and_is_tried_again(step, tmp_path, monkeypatch, capsys):
    def fail(*_):
        raise OSError("disk full")

    save(tmp_path, "best", 1)
    with monkeypatch.context() as patch:
        patch.setattr(os if step == "fsync" else Path, step, fail)
        store = save(tmp_path, "best", 2)
        store.flush()
    assert saved(tmp_path, "best") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["snake.json"]
    assert capsys.readouterr().err.count("disk full") == 1
    store.flush()
    assert saved(tmp_path, "best") == 2


@pytest.mark.parametrize(
    "junk", [b"", b'{"format": 1, "val', b"\xff\x00\x80", b"[]", b'{"format": 1, "values": 3}']
)
def test_a_damaged_file_is_set_aside(junk, tmp_path):
    for _ in range(2):
        (tmp_path / "snake.json").write_bytes(junk)
        save(tmp_path, "best", 7)
    assert saved(tmp_path, "best") == 7
    assert [path.read_bytes() for path in tmp_path.glob("snake.damaged-*")] == [junk, junk]


def test_a_newer_format_is_left_as_it_is(tmp_path):
    newer = '{"format": 2, "players": []}'
    (tmp_path / "snake.json").write_text(newer)
    assert save(tmp_path, "best", 7).section("snake").get("best", 0) == 7
    assert (tmp_path / "snake.json").read_text() == newer


def test_two_consoles_keep_each_others_records(tmp_path):
    first = save(tmp_path, "one", 1)
    save(tmp_path, "two", 2)
    first.section("snake").set("three", 3)
    first.flush()
    assert [saved(tmp_path, key) for key in ("one", "two", "three")] == [1, 2, 3]
