import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from drivers.hal import UserError
from handheld.shell.store import Store
from tests.support.player import Player


def save(folder, key, value):
    store = Store(folder)
    store.saves("snake").set(key, value)
    store.flush()
    return store


def saved(folder, key):
    return Store(folder).saves("snake").get(key, 0)


def test_nothing_is_written_until_something_changes(tmp_path):
    Player("gomoku", folder=tmp_path).do("a up wait:9000 menu b")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_keeps_the_old_file_and_is_tried_again(step, tmp_path, monkeypatch, capsys):
    def fail(*_):
        raise OSError("disk full")

    save(tmp_path, "best", 1)
    with monkeypatch.context() as patch:
        patch.setattr(os if step == "fsync" else Path, step, fail)
        store = save(tmp_path, "best", 2)
        with pytest.raises(UserError, match="not everything was saved"):
            store.close()
    assert store.is_failing
    assert saved(tmp_path, "best") == 1
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["snake.copy", "snake.json"]
    assert capsys.readouterr().err.count("disk full") == 1
    store.flush()
    assert (saved(tmp_path, "best"), store.is_failing) == (2, False)


DAMAGE = {
    "empty": lambda raw: b"",
    "cut": lambda raw: raw[:-9],
    "zeroed": lambda raw: bytes(len(raw)),
    "not text": lambda raw: b"\xff\x00\x80",
    "one wrong digit": lambda raw: raw.replace(b":7}", b":6}"),
    "a list": lambda raw: b"[]",
    "no values": lambda raw: b'{"format": 1, "values": 3}',
    "too deep": lambda raw: b"[" * 100_000,
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_copy_used(kind, tmp_path):
    save(tmp_path, "best", 7)
    path = tmp_path / "player-1/snake.json"
    junk = DAMAGE[kind](path.read_bytes())
    for _ in range(2):
        path.write_bytes(junk)
        store = Store(tmp_path)
        assert store.saves("snake").get("best", 0) == 7
        assert [len(store.take_damaged()), len(store.take_damaged())] == [1, 0]
        store.flush()
    assert [aside.read_bytes() for aside in tmp_path.glob("*/*.damaged-*")] == [junk, junk]
    assert json.loads(path.read_text())["values"] == {"best": 7}


def test_a_file_that_an_editor_has_laid_out_anew_is_not_damaged(tmp_path):
    save(tmp_path, "名", {"b": 1, "a": [2.5]})
    path = tmp_path / "player-1/snake.json"
    text = json.dumps(json.loads(path.read_text()), indent=2, ensure_ascii=False)
    path.write_text(text, "utf-8-sig", newline="\r\n")
    assert not Store(tmp_path).saves("snake").was_damaged


def test_a_newer_format_is_left_as_it_is(tmp_path):
    save(tmp_path, "best", 1)
    newer = '{"format": 2, "players": []}'
    (tmp_path / "player-1/snake.json").write_text(newer)
    store = save(tmp_path, "best", 7)
    assert (store.saves("snake").get("best", 0), store.is_failing) == (7, True)
    assert (tmp_path / "player-1/snake.json").read_text() == newer


def test_two_consoles_keep_each_others_records(tmp_path):
    first = save(tmp_path, "one", 1)
    save(tmp_path, "two", 2)
    first.saves("snake").set("three", 3)
    first.flush()
    assert [saved(tmp_path, key) for key in ("one", "two", "three")] == [1, 2, 3]
    first.refresh()
    assert first.saves("snake").get("two", 0) == 2


def test_writers_at_the_same_moment_lose_nothing(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: save(tmp_path, str(number), number), range(40)))
    assert [saved(tmp_path, str(number)) for number in range(40)] == list(range(40))
