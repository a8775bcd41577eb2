"""The commands that look at a file, and change nothing."""

import json
import sys
import time
from pathlib import Path
from threading import Event

from drivers.hal import UserError
from handheld.cli.sokoban.files import counted, load, named, say, shown, warn
from handheld.games.sokoban.formats import Level, Par, read_board
from handheld.search import Limit


def list_levels(path: Path, as_json: bool) -> None:
    for number, level in enumerate(load(path).levels, 1):
        if as_json:
            names = {"level": number, "title": level.title, "author": level.author or None}
            print(json.dumps(names | {"board": level.rows, "problem": level.problem}))
        else:
            credit = f", by {level.author}" if level.author else ""
            say(f"{number:>4}  {level.title}{credit}: {_summary(level)}")


def solve_levels(path: Path, level: int | None, seconds: float, memory: int, as_json: bool) -> None:
    from concurrent.futures import ProcessPoolExecutor

    from handheld.games.sokoban.solver import solve

    # chardet never gives back the 34 MB that it takes, and the search needs them.
    with ProcessPoolExecutor(1) as reader:
        levels = reader.submit(load, path).result().levels
    if level and level > len(levels):
        raise UserError(f"there is no level {level}; {shown(path)} has {counted(len(levels))}")
    limit = Limit(seconds=seconds, megabytes=memory)
    for number in [level] if level else range(1, len(levels) + 1):
        chosen, began = levels[number - 1], time.perf_counter()
        if chosen.problem:
            status, lurd = "invalid", None
            warn(f"{shown(path)}: {named(number, chosen)}: {chosen.problem}")
        else:
            verdict = solve(read_board(chosen.rows), limit, Event())
            status, lurd = verdict
        took = round(time.perf_counter() - began, 4)
        if as_json:
            print(
                json.dumps({"level": number, "status": status, "solution": lurd, "seconds": took})
            )
        else:
            found = f", {_length(Par.of(lurd))}: {lurd}" if lurd else ""
            say(f"{number:>4}  {chosen.title}: {status}, {took:.3f} s{found}")
        sys.stdout.flush()


def _summary(level: Level) -> str:
    if level.problem:
        return f"can't be played: {level.problem}"
    boxes = sum(map("".join(level.rows).count, "$*"))
    size = f"{max(map(len, level.rows))}x{len(level.rows)}, {boxes} box{'es' * (boxes != 1)}"
    return f"{size}, {_length(level.par)}" if level.par else size


def _length(par: Par) -> str:
    return f"moves {par.moves}, pushes {par.pushes}"
