"""`handheld sokoban`: its arguments. Each command's module is imported only when it is run."""

import argparse
import math
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

HARDEST = 5
MOST_GENERATED = 200


def add_commands(add_command: Callable[..., argparse.ArgumentParser]) -> None:
    sokoban = add_command("sokoban", help="read, solve, import, export and make Sokoban levels")
    commands = sokoban.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, function: str, summary: str) -> Callable[..., object]:
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.set_defaults(command=lambda **arguments: _run(function, arguments))
        if name in ("list", "solve", "sets"):
            parser.add_argument(
                "--json", dest="as_json", action="store_true", help="a JSON object a line"
            )
        if name in ("export", "generate"):
            parser.add_argument("--force", action="store_true", help="replace a file that exists")
        return parser.add_argument

    file: dict[str, Any] = {"type": Path, "metavar": "FILE", "help": ".sok, .xsb, .txt or .slc"}
    which_set = "a title or a number from `handheld sokoban sets`"

    add("list", "reading.list_levels", "list a file's levels, and their faults")("path", **file)

    argument = add("solve", "reading.solve_levels", "solve a file's levels")
    argument("path", **file)
    argument("--level", type=_whole(1), metavar="N", help="only this one, counting from 1")
    argument("--seconds", type=_seconds, default=10.0, metavar="S", help="a level (default: 10)")
    argument("--memory", type=_whole(1, 2**16), default=64, metavar="MB", help="(default: 64)")

    add("import", "sets.import_files", "add each file to the console")("paths", nargs="+", **file)
    add("sets", "sets.list_sets", "list the console's sets, and how much of each is solved")
    add("remove", "sets.remove", "take an imported set away")("name", metavar="SET", help=which_set)

    argument = add("export", "sets.export", "write a set as SOK, with the player's solutions")
    argument("name", nargs="?", metavar="SET", help=f"{which_set} (default: all solved levels)")
    argument("-o", "--output", type=Path, help="a file or a folder (default: standard output)")

    argument = add("generate", "sets.generate", "make a new set, and add it to the console")
    argument(
        "--count", type=_whole(1, MOST_GENERATED), default=10, metavar="N", help="(default: 10)"
    )
    argument(
        "--difficulty", type=_whole(1, HARDEST), default=2, metavar="1..5", help="(default: 2)"
    )
    argument("--seed", type=int, metavar="N", help="the same seed makes the same set")
    argument("--title", help="(default: from the difficulty and the seed)")
    argument("-o", "--output", type=Path, help="write it to this file or folder instead")


def _run(function: str, arguments: dict[str, Any]) -> None:
    module, name = function.split(".")
    getattr(import_module(f"{__name__}.{module}"), name)(**arguments)


def _whole(least: int, most: int = 10**6) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(text)

    return parse


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 10**7:
        raise argparse.ArgumentTypeError("give a number of seconds above 0, such as 2 or 0.5")
    return seconds
