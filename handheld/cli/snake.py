"""`handheld snake`."""

import argparse
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from drivers.hal import UserError

LONGEST_SIDE = 64
LETTERS = {(0, -1): "u", (0, 1): "d", (-1, 0): "l", (1, 0): "r"}


def add_commands(add_command: Callable[..., argparse.ArgumentParser]) -> None:
    snake = add_command("snake", help="run Snake's autopilot, or check maze files")
    add_action = snake.add_subparsers(metavar="ACTION", required=True).add_parser

    parser = add_action("autoplay", help="let the autopilot fill Classic fields")
    parser.add_argument("--size", type=_size, default="30x14", metavar="WxH", help="default: 30x14")
    parser.add_argument("--games", type=_count, default=1, metavar="N", help="default: 1")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the start and food")
    parser.add_argument("--json", dest="as_json", action="store_true", help="a JSON object a game")
    parser.set_defaults(command=autoplay)

    parser = add_action("check", help="list a file's mazes, and what is wrong with them")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.set_defaults(command=check)


def autoplay(size: tuple[int, int], games: int, seed: int, as_json: bool) -> None:
    wins = steps = 0
    for number, game in enumerate(_play(size, games, Random(seed)), 1):
        wins, steps = wins + game["won"], steps + game["steps"]
        summary = f"game {number}: {'won' if game['won'] else 'lost'} in {game['steps']:,} steps"
        print(json.dumps(game, separators=(",", ":")) if as_json else summary, flush=True)
    if not as_json:
        print(f"won {wins:,} of {games:,}, in a mean of {steps / games:,.0f} steps")


def check(files: list[Path]) -> None:
    from handheld.games.snake.mazes import LARGEST_FILE_BYTES, read_mazes
    from handheld.ui.strings import translate

    faults = 0
    for path in files:
        with path.open("rb") as file:
            mazes = read_mazes(path.name, file.read(LARGEST_FILE_BYTES + 1))
        source = f"{path.name!r}: " if len(files) > 1 else ""
        for maze in mazes:
            if maze.problem:
                faults += 1
                verdict = translate(maze.problem, str).replace("\n", " ")
            else:
                (width, height), _, walls, apples = maze.start(Random(0)).field
                verdict = f"ok, {width}x{height}, {len(walls)} walls, {apples} apples"
            print(f"{source}{maze.title!r}: {verdict}")
    if faults:
        raise UserError(f"{faults} of the mazes can't be played; mend the lines named above")


def _play(size: tuple[int, int], games: int, random: Random) -> Iterator[dict[str, Any]]:
    from handheld.games.snake.autopilot import fly
    from handheld.games.snake.rules import Field, Snake, Step

    for _ in range(games):
        snake = Snake.hatching(Field(size), random)
        start, foods, headings = snake.body[0], [snake.food], []
        for step in fly(snake):
            headings.append(snake.heading)
            if step is Step.ATE:
                foods.append(snake.food)
        yield {
            "won": snake.ending is Step.WON,
            "steps": len(headings),
            "start": start,
            "foods": foods,
            "moves": "".join(map(LETTERS.__getitem__, headings)),
        }


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[xX\N{MULTIPLICATION SIGN}](\d{1,9})", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 30x14")
    size = int(match[1]), int(match[2])
    if not all(side in range(2, LONGEST_SIDE + 1, 2) for side in size):
        raise argparse.ArgumentTypeError(
            f"the autopilot can't fill {text}: both sides must be even, from 2 to {LONGEST_SIDE}"
        )
    return size


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError("give a whole number from 1 up")
    return int(text)
