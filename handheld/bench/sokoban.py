"""The Sokoban solver through its command, beside its peers; and the test for a lost position.

SOKOBAN_SETS names the files and the whole seconds allowed a level: `microban.txt=1 xsokoban.sok=2`.
The default is the shipped sets. Set FESTIVAL and YASS to those programs to run them too.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from threading import Event

from handheld.bench.rig import Figure
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import Level, Par, read_moves
from handheld.games.sokoban.formats.files import read_file
from handheld.games.sokoban.rules import Position
from handheld.games.sokoban.solver import solve
from handheld.search import Limit

SHIPPED = Path(__file__).parents[2] / "levels" / "sokoban"
SIMPLEST = "#####\n#@$.#\n#####\n"
FESTIVAL_OPTIONS = ["-cores", "1", "-extra_mem", "-4"]  # About 60 MB, where it would take 700.
YASS_OPTIONS = ["-memory", "100", "-prompt", "no"]


def measure() -> Iterator[Figure]:
    named = [word.rpartition("=") for word in os.environ.get("SOKOBAN_SETS", "").split()]
    sets = {Path(name): int(seconds) for name, _, seconds in named}
    for path, seconds in (sets or dict.fromkeys(sorted(SHIPPED.glob("*.sok")), 1)).items():
        levels = read_file(path.read_bytes()).levels
        figures = [*_ours(path, levels, seconds), *_along_solutions(levels, hints=not sets)]
        if festival := os.environ.get("FESTIVAL"):
            figures += _festival(festival, levels, seconds)
        if yass := os.environ.get("YASS"):
            figures += _yass(yass, levels, seconds)
        for what, value, unit in figures:
            yield f"{path.stem}, {seconds} s: {what}", value, unit


def _ours(path: Path, levels: Sequence[Level], seconds: int) -> Iterator[Figure]:
    command = ["sokoban", "solve", str(path), "--seconds", str(seconds), "--json"]
    began = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "handheld", *command])
    took = time.perf_counter() - began
    answers = [json.loads(line) for line in output.splitlines()]
    solutions = [answer["solution"] or "" for answer in answers]
    yield from _score("ours", levels, solutions, took)
    quick = [answer for answer in answers if answer["solution"] and answer["seconds"] < seconds / 2]
    yield "ours, solved in half the time", len(quick), "levels"
    overrun = max(answer["seconds"] for answer in answers) - seconds
    yield "ours, most past the limit", 1000 * max(overrun, 0), "ms"


def _festival(program: str, levels: Sequence[Level], seconds: int) -> Iterator[Figure]:
    """Its own limit is too coarse, so each level has a process, whose start-up is not counted."""

    def run(board: str, limit: float) -> tuple[str, float]:
        with TemporaryDirectory() as folder:
            Path(folder, "in.sok").write_text(board)
            command = [program, "in.sok", "-out_file", "out.sok", *FESTIVAL_OPTIONS]
            began = time.perf_counter()
            with suppress(subprocess.TimeoutExpired):  # With a pipe, the wait does not poll.
                subprocess.run(command, cwd=folder, capture_output=True, timeout=limit)
            took = time.perf_counter() - began
            return "".join(_solutions_in(folder, "out.sok").values()), took

    start_up = min(run(SIMPLEST, 10)[1] for _ in range(3))
    runs = [run("\n".join(level.rows) + "\n", seconds + start_up) for level in levels]
    took = sum(max(0, spent - start_up) for _, spent in runs)
    yield from _score("Festival", levels, [solution for solution, _ in runs], took)


def _yass(program: str, levels: Sequence[Level], seconds: int) -> Iterator[Figure]:
    """It leaves out the levels that are too large for it, so they are matched by title."""
    boards = {f"Level {number}": "\n".join(level.rows) for number, level in enumerate(levels, 1)}
    with TemporaryDirectory() as folder:
        text = "".join(f"\n{title}\n{board}\n" for title, board in boards.items())
        Path(folder, "in.sok").write_text(text)
        command = [program, "in.sok", "-maxtime", str(seconds), *YASS_OPTIONS]
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        took = time.perf_counter() - began
        solutions = _solutions_in(folder, "*Solutions.sok")
    yield from _score("YASS", levels, [solutions.get(title, "") for title in boards], took)


def _solutions_in(folder: str, pattern: str) -> dict[str, str]:
    files = [path.read_bytes() for path in Path(folder).glob(pattern)]
    levels = (level for raw in files if b"#" in raw for level in read_file(raw).levels)
    return {level.title: level.solution for level in levels}


def _score(
    solver: str, levels: Sequence[Level], solutions: Sequence[str], took: float
) -> Iterator[Figure]:
    """Only a solution that replays counts."""
    replayed = [level.checked(lurd) for level, lurd in zip(levels, solutions, strict=True)]
    yield f"{solver}, solved of {len(levels)}", sum(map(bool, replayed)), "levels"
    yield f"{solver}, time in all", took, "s"
    pairs = zip(replayed, levels, strict=True)
    ratios = [Par.of(lurd).pushes / level.par.pushes for lurd, level in pairs if lurd and level.par]
    if ratios:
        yield f"{solver}, pushes against the file's solutions", mean(ratios), "x"


def _along_solutions(levels: Sequence[Level], hints: bool) -> Iterator[Figure]:
    """The position after each push of each stored solution. None of them is lost."""
    glances, searches, called_lost = [], [], 0
    for level in levels:
        positions = accumulate(read_moves(level.solution), Position.play, initial=level.start)
        for letter, position in zip(" " + level.solution, positions, strict=True):
            if letter.isupper():
                began = time.perf_counter()
                called_lost += bool(stuck_boxes(position))
                glances.append(time.perf_counter() - began)
                if hints:
                    called_lost += solve(position, Limit(1), Event()).status == "unsolvable"
                    searches.append(time.perf_counter() - began)
    if glances:
        yield f"called lost, of {len(glances):,} winnable positions", called_lost, "positions"
    for what, times in (
        ("stuck_boxes", sorted(glances)),
        ("solve from mid-game", sorted(searches)),
    ):
        if times:
            yield f"{what}, median", 1000 * times[len(times) // 2], "ms"
            yield f"{what}, 99th percentile", 1000 * times[len(times) * 99 // 100], "ms"
            yield f"{what}, worst", 1000 * times[-1], "ms"
