"""Peak resident memory under `run`, on Linux: in play, and with the worker at its limit."""

import os
import re
import resource
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from threading import Semaphore
from typing import Any

from drivers.boards import load_board
from drivers.common import SystemClock
from drivers.pi import open_pi
from handheld.bench.rig import Figure
from handheld.bench.rig.hardware import fake_hardware
from handheld.bench.rig.monkey import Monkey
from handheld.bench.rig.processes import call, new_home
from handheld.games.catalogue import GAMES
from handheld.search import Answer, Job, Limit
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
    store = Store(Path(os.environ["HANDHELD_HOME"]))
    store.settings.set("language", language)
    with (
        fake_hardware(),
        open_pi(load_board(board), SystemClock()) as device,
        closing(Worker(lambda: None)) as worker,
    ):
        for game in GAMES:
            monkey = Monkey(1, PRESSES_A_GAME)
            Shell(monkey.device(device.display), store, worker, game=game, live=True).run()
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def _fill_the_worker() -> float:
    """With Gomoku's strongest search, and then cluttered rooms until one is too much to solve."""
    from handheld.games.gomoku import engine, rules
    from handheld.games.sokoban.adviser import STUDY
    from handheld.games.sokoban.solver import solve

    done, random = Semaphore(0), Random(1)
    with closing(Worker(done.release)) as worker:

        def ask(job: Job[Answer], limit: Limit) -> Answer:
            worker.submit(job, limit)
            done.acquire()
            answer: Answer = worker.collect()[0]
            return answer

        ask(partial(engine.analyse, rules.Position().play((7, 7)).play((8, 8)), 0), Limit(3))
        until_full = Limit(megabytes=STUDY.megabytes)
        while ask(partial(solve, _cluttered_room(random)), until_full).status != "unknown":
            pass
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def _cluttered_room(random: Random) -> Any:
    from handheld.games.sokoban.formats.files import read_file

    side, things = 20, "@" + "$." * 30 + "#" * 50
    spots = [(x, y) for x in range(1, side - 1) for y in range(1, side - 1) if (x + y) % 2]
    marks = dict(zip(random.sample(spots, len(things)), things, strict=True))
    rows = ("".join(marks.get((x, y), " ") for x in range(side)) for y in range(side))
    text = "".join(f"#{row}#\n" for row in ("#" * side, *rows, "#" * side))
    return read_file(text.encode()).levels[0].start
