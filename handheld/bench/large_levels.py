"""Sokoban's screens on large inputs: the time to open them, and to update and draw a frame."""

import re
import time
import tracemalloc
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from drivers.hal import ButtonEvent, Geometry
from drivers.headless import Headless, parse_script
from handheld.bench._warehouse import warehouse
from handheld.games.catalogue import GAMES
from handheld.games.sokoban.formats import Collection, Level
from handheld.games.sokoban.library import add_set
from handheld.shell import hand
from handheld.shell.lists import ListScreen
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.ui.strings import translate

Figure = tuple[str, float, str]

SOKOBAN = next(game for game in GAMES if game.name == "sokoban")
SCREENS = (Geometry(128, 64, colour=False), Geometry(320, 240, colour=True))
CHOOSE = "up a"  # Sokoban, at the launcher.
WANDER = (
    "down right right right up right hold:right:2500 hold:down:2500 hold:left:1500 hold:b:3000 "
    "hold:a:4000 a hold:up:1500 hold:left:1500 a wait:2500 "
)
BROWSE = "hold:right:2000 hold:down:4000 up up left left b wait:200 hold:down:4000 "


class _Idle:
    """A thinker that never answers: its work is another process's."""

    def submit(self, *_work: Any) -> None:
        pass

    def cancel(self) -> None:
        pass

    def collect(self) -> list[Any]:
        return []


class _Timed(Headless):
    """Notes the CPU time from each waking of the loop to the frame that it shows."""

    def __init__(self, geometry: Geometry, folder: Path) -> None:
        super().__init__(geometry)
        self._woke, self._ms = 0.0, list[float]()
        device = self.device._replace(input=self)
        self._shell = Shell(device, Store(folder), _Idle(), seed=1)

    def do(self, script: str) -> list[float]:
        """Play a script, in which [Label] picks that row of a list."""
        self._ms = []
        for index, words in enumerate(re.split(r"[][]", script)):
            if index % 2:
                screen = self._shell.console.screen
                assert isinstance(screen, ListScreen)
                labels = [translate(entry.row.label, str) for entry in screen.entries()]
                words = "down " * labels.index(words) + "a"
            self.playback.append(parse_script(words))
            self._woke = time.thread_time()
            self._shell.run()
        return self._ms

    def wait(self, until: int | None) -> list[ButtonEvent]:
        self._woke = time.thread_time()
        return self.playback.wait(until)

    def wake(self) -> None:
        pass

    def show(self, frame: Any) -> None:
        self._ms.append(1000 * (time.thread_time() - self._woke))


def measure() -> Iterator[Figure]:
    cases = {
        "50x50 level": partial(_one_level, 50, 0),
        "100x100 level": partial(_one_level, 100, 0),
        "50x50, 10,000 moves saved": partial(_one_level, 50, 10_000),
        "100x100, 100,000 moves saved": partial(_one_level, 100, 100_000),
        "100 sets": partial(_many_levels, 100, 100),
        "a set of 10,000": partial(_many_levels, 1, 10_000),
    }
    for name, prepare in cases.items():
        for geometry in SCREENS:
            with TemporaryDirectory() as folder:
                store = Store(Path(folder))
                openings, script = prepare(store)
                store.close()
                console, where = (
                    _Timed(geometry, Path(folder)),
                    f"{geometry.width}x{geometry.height}",
                )
                console.do("wait:100")
                slowest = max(max(console.do(words)) for words in openings)
                yield f"{name}, {where}: slowest opening", slowest, "ms"
                frames = quantiles(console.do(script * 2), n=100)
                yield f"{name}, {where}: frame, 99th percentile", frames[-1], "ms"
        with TemporaryDirectory() as folder:
            store = Store(Path(folder))
            openings, _script = prepare(store)
            store.close()
            tracemalloc.start()
            _Timed(SCREENS[-1], Path(folder)).do(" ".join(openings))
            yield f"{name}: Python's peak memory", tracemalloc.get_traced_memory()[1] / 1e6, "MB"
            tracemalloc.stop()


def _one_level(side: int, moves: int, store: Store) -> tuple[Sequence[str], str]:
    level = Level("", "", warehouse(side, side))
    choices = {"set": _add(store, "Large", [level]), "level": level.fingerprint}
    if not moves:
        return [CHOOSE, "a"], WANDER
    there_and_back = "drRurrdLulll"
    done = " ".join(there_and_back * (moves // len(there_and_back) + 1))
    hand.save(store, SOKOBAN, hand.Hand(choices, 1, {"done": done, "undone": "", "helped": False}))
    return ["a", "b"], WANDER


def _many_levels(sets: int, count: int, store: Store) -> tuple[Sequence[str], str]:
    for number in range(sets):
        serials = range(number * count + 1, (number + 1) * count + 1)
        _add(store, f"Set {number}", [Level("", "", warehouse(19, 13, it)) for it in serials])
    return [CHOOSE, "a", "menu [Levels]"], BROWSE + "a wait:200 "


def _add(store: Store, title: str, levels: Sequence[Level]) -> str:
    key = add_set(partial(store.library, "sokoban"), Collection(title, "", levels)).level_set.key
    store.saves("sokoban").set("option/set", key)
    return key
