"""The shipped levels' quality, and the time to read, import, open and generate levels."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from types import SimpleNamespace

from handheld.bench.rig import Figure
from handheld.bench.rig.processes import cpu_ms, new_home, python
from handheld.games.sokoban import generator, library
from handheld.games.sokoban.formats import Collection, Level, LevelFileError, read_moves
from handheld.games.sokoban.formats.files import read_file
from handheld.games.sokoban.formats.sok import write_collection
from handheld.shell.context import LEVELS
from handheld.shell.store import Store


def measure() -> Iterator[Figure]:
    shipped = [list(level_set.levels()) for level_set in _open(None)]
    for level_set, levels in zip(_open(None), shipped, strict=True):
        ratios = [box_changes(level) / len(level.start.boxes) for level in levels]
        yield f"{level_set.title}: median changes of box, a box", median(ratios), ""
        pushes = [level.par.pushes for level in levels if level.par]
        yield f"{level_set.title}: median pushes", median(pushes), ""
    samples = [level for levels in shipped for level in levels]
    yield from _reading(samples)
    yield from _opening(samples)
    for difficulty in list(generator.DIFFICULTIES.values())[:3]:
        took = _seconds(partial(list, generator.generate(difficulty, 10, seed=0)))
        yield f"generate a level: {difficulty.name}", took / 10, "s"


def box_changes(level: Level) -> int:
    """How often its solution starts on a box other than the last one pushed."""
    position, last_pushed, changes = level.start, None, 0
    for move in read_moves(level.solution):
        before, position = position, position.play(move)
        if position.pushes > before.pushes:
            changes += position.porter != last_pushed
            last_pushed = move.of(position.porter)
    return changes


def _reading(samples: list[Level]) -> Iterator[Figure]:
    def refuse(raw: bytes) -> None:
        with suppress(LevelFileError):
            read_file(raw)

    with new_home() as home:
        for count in (200, 2_000, 20_000):
            path = home / f"{count}.sok"
            path.write_bytes(_file(samples, count))
            command = partial(python, home, "-m", "handheld", "sokoban")
            runs = {
                f"handheld sokoban {name}: {count:,} levels": partial(command, name, str(path))
                for name in ("list", "import")
            }
            yield from ((what, ms, "ms of CPU") for what, ms in cpu_ms(runs, rounds=3).items())
    too_many = _file(samples, 20_001)
    packed = b"100#|#@$.95-#|97(#98-#|)100#\n\n" * 20_000
    for what, raw in (("20,001 levels", too_many), ("200 MB, run-length encoded", packed)):
        refuse(b"")  # Loads the detector.
        yield f"refuse {what}", 1000 * _seconds(partial(refuse, raw)), "ms"


def _opening(samples: list[Level]) -> Iterator[Figure]:
    """From files that this process has not read, to the start of the last set's last level."""
    for what, sizes in (
        ("the shipped sets", []),
        ("100 imported sets", [100] * 100),
        ("a set of 10,000 levels", [10_000]),
    ):
        with new_home() as home:
            store = Store(home)
            for seed, size in enumerate(sizes):
                collection = read_file(_file(samples, size, seed))
                library.add_set(partial(store.library, "sokoban"), collection)
            store.close()
            took = median(_seconds(partial(_open_last, home)) for _ in range(5))
            yield f"open a level: {what}", 1000 * took, "ms"


def _open_last(folder: Path) -> tuple[object, ...]:
    library.forget_parsed_levels()
    last = _open(folder)[-1]
    level = last.level(last.count - 1)
    return last.fingerprints, level.start, level.par


def _open(folder: Path | None) -> Sequence[library.LevelSet]:
    files = {path.name: path.read_bytes() for path in sorted((LEVELS / "sokoban").glob("*.sok"))}
    sections = partial(Store(folder).library, "sokoban")
    return library.level_sets(SimpleNamespace(library=sections, level_files=lambda: files))


def _file(samples: list[Level], count: int, seed: int = 0) -> bytes:
    levels = Random(seed).choices(samples, k=count)
    solutions = [level.solution for level in levels]
    return write_collection(Collection(f"Set {seed}", "", levels), solutions).encode()


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
