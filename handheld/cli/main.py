"""The `handheld` command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from drivers.hal import UserError
from handheld.cli import bench, commands, gomoku, snake, sokoban
from handheld.games.catalogue import GAMES, Game, game_named

DEFAULT_BOARD = "waveshare-oled-1.3"
LARGEST_SCALE = 10


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"handheld: {message}; see `{self.prog} --help`\n")


def _game(name: str) -> Game:
    if game := game_named(name):
        return game
    names = ", ".join(game.name for game in GAMES)
    raise argparse.ArgumentTypeError(f"no game {name!r}; choose from {names}")


def _scale(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= LARGEST_SCALE):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {LARGEST_SCALE}")
    return int(text)


def _build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="handheld", description="A pocket console. With no command, it opens the emulator."
    )
    add_command = parser.add_subparsers(metavar="COMMAND", required=True).add_parser
    game_help = f"open this game at once: {', '.join(game.name for game in GAMES)}"
    board_help = "a name from `handheld boards`, or the path of a board file"
    optional_board_help = f"{board_help} (default: {DEFAULT_BOARD})"

    play = add_command("play", help="play in a window on the desktop")
    play.add_argument("game", nargs="?", type=_game, metavar="GAME", help=game_help)
    play.add_argument("--board", default=DEFAULT_BOARD, help=optional_board_help)
    play.add_argument("--scale", type=_scale, metavar="N", help="window pixels to a screen pixel")
    play.set_defaults(command=commands.play)

    run = add_command("run", help="play on a Raspberry Pi's own screen and buttons")
    run.add_argument("game", nargs="?", type=_game, metavar="GAME", help=game_help)
    run.add_argument("--board", required=True, help=board_help)
    run.set_defaults(command=commands.run)

    replay = add_command("replay", help="play a script of presses, with no display")
    replay.add_argument(
        "script",
        metavar="SCRIPT",
        help="a file, or - for standard input, of the words up, down, left, right, a, b, menu, "
        "hold:BUTTON:MS and wait:MS",
    )
    replay.add_argument("--board", default=DEFAULT_BOARD, help=optional_board_help)
    replay.add_argument("--game", type=_game, help=game_help)
    replay.add_argument("--seed", type=int, default=0, metavar="N", help="for all that is random")
    replay.add_argument("--png", type=Path, metavar="FILE", help="save the last frame")
    replay.add_argument("--gif", type=Path, metavar="FILE", help="save the whole run")
    replay.set_defaults(command=commands.replay)

    doctor = add_command("doctor", help="check a Pi's set-up, its screen and its buttons")
    doctor.add_argument("--board", default=os.environ.get("HANDHELD_BOARD"), help=board_help)
    doctor.set_defaults(command=commands.doctor)

    snake.add_commands(add_command)
    sokoban.add_commands(add_command)
    bench.add_commands(add_command)
    gomoku.add_commands(add_command)
    add_command("boards", help="list the boards and their wiring").set_defaults(
        command=commands.boards
    )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    arguments = vars(_build_parser().parse_args(words))
    try:
        arguments.pop("command")(**arguments)
        print(end="", flush=True)  # So that a closed pipe shows here, and not on exit.
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        sys.stdout = None  # Or Python would try to flush it again on exit.
    except UserError as error:
        print(f"handheld: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}; check the path" if error.filename else error
        print(f"handheld: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
