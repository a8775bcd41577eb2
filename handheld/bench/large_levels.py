"""Sokoban's screens on large inputs: the time to open, and to update, draw and pack a frame."""

import re
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from drivers.headless import Headless, parse_script
from handheld.bench.rig import BOARD_OF_EACH_SIZE, Figure
from handheld.bench.rig.frames import TimedShell, open_panel, percentile
from handheld.bench.rig.warehouse import warehouse
from handheld.games.catalogue import GAMES
from handheld.games.sokoban.formats import Collection, Level
from handheld.games.sokoban.library import add_set, solution_key
from handheld.shell import hand
from handheld.shell.lists import ListScreen
from handheld.shell.store import Store
from handheld.ui.strings import translate

Scripts = tuple[str, str]  # One that opens the screen, and one that uses it.

SOKOBAN = next(game for game in GAMES if game.name == "sokoban")
WANDER = (
    "down right right right up right hold:right:2500 hold:down:2500 hold:left:1500 hold:b:3000 "
    "hold:a:4000 a hold:up:1500 hold:left:1500 a wait:2500 b b "
)
BROWSE = "hold:right:2000 hold:down:4000 up up left left b wait:200 hold:down:4000 a wait:200 "

_serials = count(1)  # No level is used twice, so that none is found in a cache.


def measure() -> Iterator[Figure]:
    cases = {
        "50x50 level": partial(_one_level, 50, 0),
        "100x100 level": partial(_one_level, 100, 0),
        "50x50, 10,000 moves saved": partial(_one_level, 50, 10_000),
        "100x100, 100,000 moves saved": partial(_one_level, 100, 100_000),
        "100 sets": partial(_many_levels, 100, 100),
        "a set of 10,000": partial(_many_levels, 1, 10_000),
    }
    with _console(BOARD_OF_EACH_SIZE[0], cases["50x50 level"]) as (do, (opening, _use)):
        do(opening)  # The imports are charged to no case.
    for name, prepare in cases.items():
        for board, size in ((BOARD_OF_EACH_SIZE[0], "128x64"), (BOARD_OF_EACH_SIZE[-1], "320x240")):
            with _console(board, prepare) as (do, (opening, use)):
                yield f"{name}, {size}: slowest opening", max(do(opening)), "ms"
                yield f"{name}, {size}: frame, 99th percentile", percentile(do(use * 2)), "ms"
        with _console(BOARD_OF_EACH_SIZE[-1], prepare) as (do, (opening, _use)):
            tracemalloc.start()
            do(opening)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        yield f"{name}: Python's peak memory in opening", peak / 1e6, "MB"


@contextmanager
def _console(
    board: str, prepare: Callable[[Store], Scripts]
) -> Iterator[tuple[Callable[[str], list[float]], Scripts]]:
    """Yields a function that plays a script, where [Label] picks a row, and times its frames."""
    with TemporaryDirectory() as folder, open_panel(board) as display:
        store = Store(Path(folder))
        scripts = prepare(store)
        store.close()
        headless = Headless(display.geometry)
        timed = TimedShell(headless.device._replace(display=display), Store(Path(folder)))

        def do(script: str) -> list[float]:
            timed.times.clear()
            for index, words in enumerate(re.split(r"[][]", script)):
                if index % 2 and isinstance(screen := timed.shell.console.screen, ListScreen):
                    labels = [translate(entry.row.label, str) for entry in screen.entries()]
                    words = "down " * labels.index(words) + "a"
                headless.playback.append(parse_script(words))
                timed.run()
            return list(chain(*timed.times.values()))

        yield do, scripts


def _one_level(side: int, moves: int, store: Store) -> Scripts:
    level = Level("", "", warehouse(side, side - 1, next(_serials)))
    choices = {"set": _add(store, "Large", [level]), "level": level.fingerprint}
    if not moves:
        return "up a a menu [Overview] b", WANDER
    there_and_back = "drRurrdLulll"
    done = " ".join(there_and_back * (moves // len(there_and_back) + 1))
    hand.save(store, SOKOBAN, hand.Hand(choices, 1, {"done": done, "undone": "", "helped": False}))
    return "a b", WANDER


def _many_levels(sets: int, levels: int, store: Store) -> Scripts:
    for number in range(sets):
        boards = (warehouse(19, 13, serial) for serial in islice(_serials, levels))
        _add(store, f"Set {number}", [Level("", "", rows) for rows in boards])
    store.saves("sokoban").set(solution_key("0" * 16), "R")  # So that each set has to be tallied.
    return "up a a menu [Levels]", BROWSE


def _add(store: Store, title: str, levels: Sequence[Level]) -> str:
    key = add_set(partial(store.library, "sokoban"), Collection(title, "", levels)).level_set.key
    store.saves("sokoban").set("option/set", key)
    return key
