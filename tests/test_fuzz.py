"""Spoilt board files, scripts and saves. The games' own parsers are fuzzed beside their tests."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from drivers.boards import load_board
from drivers.hal import UserError
from drivers.headless import parse_script
from handheld.games.catalogue import GAMES
from handheld.shell import savefile
from tests.support.player import Player

ROOT = Path(__file__).parents[1]
SAVES = ROOT / "tests/fixtures/saves-1"
SCRAPS = [b"", b"-1", b"1e999", b"nan", b"9" * 5000, b"[]", b"{}", b'""', b"true", b"\xff", b"\0"]
SCRAPS += [b"[" * 2000, b"\n", b"=", b":", b"1979-05-27", b'"\\ud800"', b"[[", "\u0663".encode()]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    10**30,
    0.5,
    "",
    "x",
    "\ud800",
    "{",
    [],
    [[]],
    ["x"],
    {},
    {"": 1},
]


def spoilt_bytes(raw, random):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(raw) + 1)
        if random.random() < 0.5:  # A whole value is likelier to get past the syntax.
            at = raw.find(b" ", at) + 1
            end = raw.find(b"\n", at)
        else:
            end = at + random.randrange(4)
        raw = raw[:at] + random.choice(SCRAPS) + raw[end:]
    return raw


def spoilt_value(value, random):
    """The same JSON, but for one part of it."""
    if value and isinstance(value, dict | list) and random.random() < 0.85:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = spoilt_value(value[key], random)
        return value
    return random.choice(ODD_VALUES)


def test_a_board_file_loads_or_is_refused_in_a_line(tmp_path, soak):
    random, path, refusals = Random(1), tmp_path / "board.toml", []
    boards = [board.read_bytes() for board in sorted(ROOT.glob("drivers/boards/*.toml"))]
    for _ in range(50_000 if soak else 600):
        path.write_bytes(spoilt_bytes(random.choice(boards), random))
        try:
            load_board(str(path))
        except UserError as error:
            refusals.append(str(error))
    assert refusals
    assert [text for text in refusals if "\n" in text or len(text) > 500] == []


def test_a_script_parses_or_is_refused_by_line(soak):
    random, refusals = Random(2), []
    for _ in range(50_000 if soak else 600):
        text = spoilt_bytes(b"a hold:up:300 # go\nwait:50 menu\n", random).decode(errors="replace")
        try:
            parse_script(text)
        except UserError as error:
            refusals.append(str(error))
    assert refusals
    assert all(text.startswith("script line") for text in refusals)


def test_a_scrambled_save_never_gives_values_that_were_not_saved(tmp_path, soak):
    random, path = Random(3), tmp_path / "snake.json"
    values = {"best": 35, "name": "ab", "moves": [[1, 2], [3, 4]]}
    savefile.update(path, values)
    whole = path.read_bytes()
    for _ in range(50_000 if soak else 600):
        at = random.randrange(len(whole))
        path.write_bytes(whole[:at] + random.randbytes(1) + whole[at + random.randint(0, 2) :])
        with suppress(savefile.NewerFormatError):
            assert savefile.read(path).values == values


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_wrongly_shaped_saves_never_keep_a_game_from_being_played(
    game, tmp_path, soak, monkeypatch
):
    monkeypatch.setattr("os.fsync", lambda handle: None)
    random = Random(game)
    names = [path.relative_to(SAVES) for path in sorted(SAVES.rglob("*.json"))]
    names = [name for name in names if game in str(name) or name.stem == "settings"]
    for number in range(1500 if soak else 20):
        home, spoilt = tmp_path / str(number), random.choice(names)
        for name in names:
            values = json.loads((SAVES / name).read_text("utf-8"))["values"]
            if name == spoilt:
                values = spoilt_value(values, random)
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(json.dumps({"format": 1, "values": values}))
        faults = []
        Player(game, folder=home, on_fault=faults.append).do("a right wait:1500")
        # Only the game in hand may fault, and at worst twice before it is set aside.
        Player(game, folder=home, on_fault=faults.append).do("a right wait:1500")
        assert not faults or spoilt.stem.endswith("in-hand"), (spoilt, home)
        player = Player(game, folder=home).do("a right wait:1500")
        assert player.screen in ("PlayScreen", "PauseScreen"), (spoilt, home)
        assert Player(folder=home).do("b menu [Records] a a a").screen == "RecordsScreen"
