"""Reads maze files, whose format is in docs/snake.md."""

import re
from collections.abc import Iterator
from functools import cached_property
from json import detect_encoding
from pathlib import PurePath
from random import Random

from handheld.fingerprint import fingerprint_of
from handheld.games.snake.rules import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Field, Snake
from handheld.ui.strings import Phrase, _

LARGEST_FILE_BYTES = 100_000
WIDTHS, HEIGHTS = range(6, 31), range(6, 19)  # The largest fits 128x64, at 3 pixels a cell.
DEFAULT_APPLES = 10
LONGEST_TITLE = 60
HEADS = {"^": UP, "v": DOWN, "V": DOWN, "<": LEFT, ">": RIGHT}
_HEADING = re.compile(r"(title|apples)\s*:\s*(.*)", re.IGNORECASE)


class MazeError(ValueError):
    def __init__(self, line: int, fault: Phrase) -> None:
        self.problem = _("Line {line}:\n{fault}", line=line, fault=fault)


class Maze:
    """A maze as it was written. It is checked only when its field or its problem is asked for."""

    def __init__(self, title: str, line: int) -> None:
        self.title = title
        self.line = line
        self.rows: dict[int, str] = {}  # By line number.
        self.apples: tuple[int, str] | None = None  # Its line number and text.

    @cached_property
    def fingerprint(self) -> str:
        """Follows the board and its apples, so that a renamed or moved maze keeps its record."""
        apples = self.apples[1] if self.apples else str(DEFAULT_APPLES)
        lines = [apples, *self.rows.values()] if self.rows else [ascii(self.title)]
        return fingerprint_of("\n".join(lines))

    @cached_property
    def problem(self) -> Phrase | None:
        try:
            self.start(Random(0))
        except MazeError as error:
            return error.problem
        return None

    def start(self, random: Random) -> Snake:
        size, walls = self._size(), frozenset(self._cells("#"))
        heads = list(self._cells("".join(HEADS)))
        if len(heads) != 1:
            line = self._line_of(heads[1]) if heads else self.line
            raise MazeError(line, _("needs one start: < > ^ or v"))
        (x, y), ground = heads[0], Field(size, is_classic=False, walls=walls)
        heading = HEADS[self.rows[self._line_of((x, y))][x]]
        body = ground.starting_body((x, y), heading)
        if walls.intersection([*body, ground.beyond((x, y), heading)]):
            raise MazeError(self._line_of((x, y)), _("no room for the snake"))
        if cut_off := _unreached(ground, (x, y)):
            fault = _("column {column} is walled off", column=cut_off[0][0] + 1)
            raise MazeError(self._line_of(cut_off[0]), fault)
        apples = self._apples(most=len(ground.floor()) - len(body))
        return Snake(ground._replace(apples_to_win=apples), body, heading, random)

    def _size(self) -> tuple[int, int]:
        width = len(next(iter(self.rows.values()), ""))
        for line, row in self.rows.items():
            if stray := re.search(r"[^#.<>^vV]", row):
                raise MazeError(line, _("{mark} is not # or .", mark=ascii(stray[0])))
            if len(row) != width:
                raise MazeError(line, _("must be {width} wide", width=width))
        if width not in WIDTHS or len(self.rows) not in HEIGHTS:
            least, most = (f"{WIDTHS[end]}x{HEIGHTS[end]}" for end in (0, -1))
            raise MazeError(self.line, _("must be {least} to {most}", least=least, most=most))
        return width, len(self.rows)

    def _apples(self, most: int) -> int:
        if self.apples is None:
            return min(DEFAULT_APPLES, most)
        line, text = self.apples
        if not (re.fullmatch(r"\d{1,3}", text) and 1 <= int(text) <= most):
            raise MazeError(line, _("apples must be 1 to {most}", most=most))
        return int(text)

    def _cells(self, marks: str) -> Iterator[Cell]:
        for y, row in enumerate(self.rows.values()):
            yield from ((x, y) for x, mark in enumerate(row) if mark in marks)

    def _line_of(self, cell: Cell) -> int:
        return list(self.rows)[cell[1]]


def read_mazes(file_name: str, content: bytes) -> tuple[Maze, ...]:
    """At least one maze, so that a file with none has somewhere to show its problem."""
    mazes = [Maze(PurePath(file_name).stem, line=1)]
    if len(content) > LARGEST_FILE_BYTES:
        mazes[0].problem = _("The file is over {size} kB", size=LARGEST_FILE_BYTES // 1000)
        return tuple(mazes)
    text = content.decode(detect_encoding(content), "replace")
    for line, words in enumerate(map(str.strip, text.splitlines()), 1):
        if not words or words.startswith(";"):
            continue
        heading = _HEADING.fullmatch(words)
        if not heading:
            mazes[-1].rows[line] = words
        elif heading[1].lower() == "apples":
            mazes[-1].apples = line, heading[2]
        elif mazes[-1].rows:
            mazes.append(Maze(heading[2][:LONGEST_TITLE], line))
        else:
            mazes[-1].title, mazes[-1].line = heading[2][:LONGEST_TITLE], line
    return tuple(mazes)


def _unreached(ground: Field, start: Cell) -> list[Cell]:
    floor = ground.floor()
    left, frontier = set(floor) - {start}, [start]
    for cell in frontier:
        for direction in DIRECTIONS:
            if (neighbour := ground.beyond(cell, direction)) in left:
                left.remove(neighbour)
                frontier.append(neighbour)
    return [cell for cell in floor if cell in left]
