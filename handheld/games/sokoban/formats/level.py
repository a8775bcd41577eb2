"""What a file is read into, and the limits on it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from string import digits
from typing import NamedTuple
from unicodedata import normalize

from handheld.fingerprint import fingerprint_of
from handheld.games.sokoban.formats import scan
from handheld.games.sokoban.formats.board import BoardError, Grid, read_board
from handheld.games.sokoban.rules import Position, count_pushes

MOST_BYTES = 10_000_000
MOST_LEVELS = 20_000
LARGEST_SIDE = 100
MOST_MOVES = 500_000
LONGEST_TITLE = 200

_LONGEST_BOARD = 4 * LARGEST_SIDE**2  # Leaves room for indents and trailing floor.
_PLAIN_PIECES = str.maketrans("pPbB-_\xa0\u3000|", "@+$*    \n")
_NO_SPACES = str.maketrans("", "", " \t\n")
_JOINERS = "\u200c\u200d"
_PACKED = re.compile(r"[0-9()]")
_TOO_LARGE = f"it is larger than {LARGEST_SIDE}x{LARGEST_SIDE}"


class LevelFileError(Exception):
    """Why a whole file is refused."""


class Par(NamedTuple):
    moves: int
    pushes: int

    @classmethod
    def of(cls, lurd: str) -> "Par":
        return cls(len(lurd), count_pushes(lurd))


class Level:
    """A level as its file gives it. Nothing is worked out from the board until it is asked for."""

    def __init__(
        self,
        title: str,
        author: str,
        rows: Sequence[str],
        claimed_solutions: Sequence[str] = (),
        line: int = 1,
        fault: BoardError | None = None,
        line_per_row: bool = True,
    ) -> None:
        self.title = title
        self.author = author
        self.rows = tuple(rows)
        self.line = line
        self.claimed_solutions = claimed_solutions
        self._fault = fault
        self._line_per_row = line_per_row

    def __repr__(self) -> str:
        return f"Level({self.title!r}, {self.author!r}, {self.rows!r})"

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of("\n".join(self.rows))

    @cached_property
    def problem(self) -> str | None:
        """Why it can't be played, with the line of the file."""
        fault = self._fault
        try:
            if not fault:
                Grid(self.rows)
                return None
        except BoardError as error:
            fault = error
        return f"line {self.line + fault.row * self._line_per_row}: {fault}"

    @cached_property
    def start(self) -> Position:
        return read_board(self.rows)

    @cached_property
    def solution(self) -> str:
        """Of the file's solutions that win, the one with the fewest pushes; or nothing."""
        if not self.claimed_solutions or self.problem:
            return ""
        winning = filter(None, map(Grid(self.rows).replay, self.claimed_solutions))
        return min(winning, key=lambda lurd: Par.of(lurd)[::-1], default="")

    @property
    def par(self) -> Par | None:
        return Par.of(self.solution) if self.solution else None

    def checked(self, lurd: str) -> str:
        """These moves in proper LURD if they win this level, and otherwise nothing."""
        return "" if self.problem or lurd.strip("lurdLURD") else Grid(self.rows).replay(lurd)


class Collection(NamedTuple):
    title: str
    author: str
    levels: Sequence[Level]  # The bad ones too, so that each keeps its number.


class LevelMaker:
    """Makes one file's levels, and refuses the file as soon as they pass a limit."""

    def __init__(self) -> None:
        self._levels = 0
        self._letters = 0

    def level(self, board: str, line: int) -> Level:
        """From a board in any spelling. The reader then names it."""
        self._levels += 1
        check_count(self._levels)
        try:
            return Level("", "", self._rows(board), line=line, line_per_row="|" not in board)
        except BoardError as fault:
            return Level("", "", (), line=line, fault=BoardError(str(fault)))  # Frees its frames.

    def moves(self, packed: str) -> str:
        """Plain LURD; or nothing, since a solution that can't be read does not spoil a level."""
        with suppress(ValueError, OverflowError):
            return self._expand(packed.translate(_NO_SPACES).rstrip(digits), MOST_MOVES)
        return ""

    def _rows(self, board: str) -> list[str]:
        if len(board) > _LONGEST_BOARD:
            raise BoardError(_TOO_LARGE)
        try:
            spelt = board.replace("|\n", "\n").translate(_PLAIN_PIECES).expandtabs()
            plain = self._expand(spelt, _LONGEST_BOARD)
        except OverflowError:
            raise BoardError(_TOO_LARGE) from None
        except ValueError as error:
            raise BoardError(str(error)) from None
        rows = "\n".join([row.rstrip() for row in plain.split("\n")]).strip("\n").split("\n")
        indent = min([len(row) - len(row.lstrip(" ")) for row in rows if row], default=0)
        if max(len(rows), max(map(len, rows)) - indent) > LARGEST_SIDE:
            raise BoardError(_TOO_LARGE)
        return [row[indent:] for row in rows] if indent else rows

    def _expand(self, text: str, longest: int) -> str:
        if not _PACKED.search(text):
            self._count_letters(len(text))
            return text
        plain = bytearray()
        try:
            scan.expand(text.encode(), plain, longest)
        finally:
            self._count_letters(len(plain))
        return plain.decode(errors="replace")  # A count can split a letter that is no piece.

    def _count_letters(self, letters: int) -> None:
        self._letters += letters
        if self._letters > MOST_BYTES:
            raise LevelFileError("it expands to more than 10 MB; split it")


def check_count(levels: int) -> None:
    if levels > MOST_LEVELS:
        raise LevelFileError(f"it has more than {MOST_LEVELS:,} levels; split it")


def plain_text(text: str) -> str:
    """One short line, with nothing in it that a terminal would obey."""
    text = text.strip()[:LONGEST_TITLE]
    if not text.isprintable():
        letters = (it if it.isprintable() or it in _JOINERS else " " for it in text)
        text = " ".join("".join(letters).split())
    return normalize("NFC", text)
