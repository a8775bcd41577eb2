"""Peak resident memory under `run`, on Linux: in play, and with the worker at its limit."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from drivers.boards import load_board
from drivers.common import SystemClock
from drivers.pi import open_pi
from handheld.bench.rig import Figure
from handheld.bench.rig.hardware import fake_hardware
from handheld.bench.rig.monkey import Monkey
from handheld.bench.rig.processes import call, new_home
from handheld.cli.folders import data_folder
from handheld.games.catalogue import GAMES
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.worker import Worker

PRESSES_A_GAME = 2000


def measure() -> Iterator[Figure]:
    for board, language in (
        ("waveshare-oled-1.3", "en"),
        ("gamepi20", "en"),
        ("gamepi20", "zh_Hans"),
    ):
        with new_home() as home:
            console = call(home, _play_all, board, language)
        yield f"{board} {language}: the console, after all four games", console, "MB"
    with new_home() as home:
        worker = call(home, _fill_the_worker)
    yield "the worker, on a level that fills its memory", worker, "MB"
    yield "both together, at most", console + worker, "MB"


def _play_all(board: str, language: str) -> float:
    store = Store(data_folder())
    store.settings.set("language", language)
    with (
        fake_hardware(),
        open_pi(load_board(board), SystemClock()) as device,
        closing(Worker(lambda: None)) as worker,
    ):
        for game in GAMES:
            monkey = Monkey(1, PRESSES_A_GAME)
            Shell(monkey.device(device.display), store, worker, game=game, live=True).run()
    return _peak_megabytes("self")


def _fill_the_worker() -> float:
    raise NotImplementedError


def _peak_megabytes(process: int | str) -> float:
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kilobytes) / 1024
