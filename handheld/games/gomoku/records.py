"""What is kept of a player's games and puzzles."""

from typing import NamedTuple

from handheld.game import Saves
from handheld.games.gomoku.puzzles import Puzzle


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int


def tally(saves: Saves, level: int) -> Tally:
    return Tally(*(_count(saves, f"{result}/{level}") for result in Tally._fields))


def add_game(saves: Saves, level: int, won: bool | None) -> None:
    """`won` is None for a draw."""
    key = f"{'drawn' if won is None else 'won' if won else 'lost'}/{level}"
    saves.set(key, _count(saves, key) + 1)


def is_solved(saves: Saves, puzzle: Puzzle) -> bool:
    return saves.get(f"solved/{puzzle.fingerprint}", False)


def add_solved(saves: Saves, puzzle: Puzzle) -> None:
    saves.set(f"solved/{puzzle.fingerprint}", True)


def _count(saves: Saves, key: str) -> int:
    return max(0, saves.get(key, 0))
