"""The puzzle file: a line each, of how many moves the win takes and then the stones so far."""

from collections.abc import Iterable
from typing import NamedTuple

from handheld.fingerprint import fingerprint_of
from handheld.games.gomoku.rules import SIZE, Point, Position, Stone

FILE_NAME = "puzzles.txt"


class Puzzle(NamedTuple):
    moves: int  # The player's own, with the one that makes five.
    stones: str  # In the order played, from a1 at the bottom left. White's was the last.

    @classmethod
    def of(cls, moves: int, points: Iterable[Point]) -> "Puzzle":
        return cls(moves, " ".join(f"{chr(ord('a') + x)}{SIZE - y}" for x, y in points))

    @property
    def start(self) -> Position:
        points = ((ord(word[0]) - ord("a"), SIZE - int(word[1:])) for word in self.stones.split())
        return Position(Stone.BLACK, tuple(points))

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.stones)


def read_puzzles(text: str) -> dict[int, list[Puzzle]]:
    """Grade them by their number of moves."""
    grades: dict[int, list[Puzzle]] = {}
    for line in text.splitlines():
        moves, stones = line.split(maxsplit=1)
        grades.setdefault(int(moves), []).append(Puzzle(int(moves), stones))
    return grades


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    return "".join(f"{moves} {stones}\n" for moves, stones in puzzles)
