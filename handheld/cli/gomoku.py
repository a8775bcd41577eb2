"""`handheld gomoku`, and `pbrain-handheld`."""

import argparse
from collections.abc import Callable

LEVELS = range(1, 9)
DESCRIPTION = "play over the Gomocup protocol, on standard input and output"


def add_commands(add_command: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_command("gomoku", help="the Gomoku engine")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    _add_arguments(commands.add_parser("brain", help=DESCRIPTION)).set_defaults(command=brain)


def brain(level: int | None) -> None:
    from handheld.games.gomoku.engine import levels
    from handheld.games.gomoku.protocol import serve

    serve(levels.LEVELS[level] if level else levels.FULL_STRENGTH)


def pbrain() -> int:
    """Managers find an engine by this prefix, and start it for every game: it loads no shell."""
    parser = _add_arguments(argparse.ArgumentParser("pbrain-handheld", description=DESCRIPTION))
    try:
        brain(parser.parse_args().level)
    except KeyboardInterrupt:
        return 130
    return 0


def _add_arguments(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument(
        "--level", type=int, choices=LEVELS, metavar="1..8", help="default: full strength"
    )
    return parser
