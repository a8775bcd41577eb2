"""CPU from exec to the launcher's first frame, and for each quick command."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from handheld.bench.rig import Figure
from handheld.bench.rig.processes import cpu_ms, new_home, python
from handheld.shell.context import LEVELS

LIBRARIES = "import gpiozero, luma.oled.device, PIL.Image"
RUN_TO_FIRST_FRAME = """
import os, sys
from handheld.bench.rig.hardware import fake_hardware
from handheld.cli.main import main
with fake_hardware() as bus:
    bus.on_transfer = lambda length: length > 32 and os._exit(0)  # No command is that long.
    main(["run", "--board", sys.argv[1]])
sys.exit(1)
"""
FIRST_SET = str(min((LEVELS / "sokoban").glob("*.sok")))
COMMANDS = {
    "--help": ([], ""),
    "boards": ([], ""),
    "gomoku brain": ([], "START 15\nBEGIN\nEND\n"),
    "snake autoplay": (["--size", "6x6", "--games", "1"], ""),
    "sokoban list": ([FIRST_SET], ""),
    "sokoban solve": ([FIRST_SET], ""),
    "sokoban sets": ([], ""),
}


def measure() -> Iterator[Figure]:
    with new_home() as home, new_home() as hundred, new_home() as thousand:
        _import_sets(hundred, 100)
        _import_sets(thousand, 1000)
        runs: dict[str, Callable[[], object]] = {
            "the libraries alone": partial(python, home, "-c", LIBRARIES),
            "headless": partial(_replay, home),
            "headless, 100 imported sets": partial(_replay, hundred),
            "headless, 1,000 imported sets": partial(_replay, thousand),
        }
        for board in ("waveshare-oled-1.3", "gamepi20"):
            runs[f"run, {board}"] = partial(python, home, "-c", RUN_TO_FIRST_FRAME, board)
        for name, (more, stdin) in COMMANDS.items():
            words = "-m", "handheld", *name.split(), *more
            runs[f"handheld {name}"] = partial(python, home, *words, stdin=stdin)
        times = cpu_ms(runs)
    for name, ms in times.items():
        yield f"{name} ({ms / times['the libraries alone']:.2f}x the libraries)", ms, "ms"


def _import_sets(home: Path, count: int) -> None:
    """Each has one room of a size of its own."""
    paths = [home / f"set {number}.xsb" for number in range(count)]
    for number, path in enumerate(paths):
        height, width = divmod(number, 50)
        floor = ["@$.".ljust(width + 3), *[" " * (width + 3)] * height]
        path.write_text(
            "".join(f"#{row}#\n" for row in ["#" * (width + 3), *floor, "#" * (width + 3)])
        )
    python(home, "-m", "handheld", "sokoban", "import", *map(str, paths))


def _replay(home: Path) -> None:
    python(home, "-m", "handheld", "replay", "-")
