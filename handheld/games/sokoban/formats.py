"""Level files and solutions as text. docs/levels.md has the format."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from handheld.games.sokoban.rules import Direction, Position, Room, Square

_BOARD = re.compile(r"(?:^ *[#*][ #@+$*.]*$\n?)+", re.MULTILINE)
_TITLE = re.compile(r"^;(.*)$", re.MULTILINE)
_SOLUTION = re.compile(r"^Solution:?\s+([lurdLURD\n]+)$", re.MULTILINE)
_DIRECTIONS = {direction.name[0]: direction for direction in Direction}


class Level(NamedTuple):
    title: str
    start: Position
    solution: str
    fingerprint: str  # Of the board alone, so that progress outlives a new title or order.


def read_levels(text: str) -> list[Level]:
    levels = []
    boards, gaps = _BOARD.findall(text), _BOARD.split(text)
    for number, (board, (before, after)) in enumerate(zip(boards, pairwise(gaps), strict=True), 1):
        title = (_TITLE.findall(before) or [str(number)])[-1].strip()
        solution = "".join((_SOLUTION.findall(after) or [""])[0].split())
        rows = _trimmed(board.splitlines())
        fingerprint = hashlib.sha256("\n".join(rows).encode()).hexdigest()[:16]
        try:
            levels.append(Level(title, read_board(rows), solution, fingerprint))
        except ValueError as error:
            raise ValueError(f"level {number} ({title}): {error}") from None
    return levels


def read_board(rows: Sequence[str]) -> Position:
    def squares(letters: str) -> frozenset[Square]:
        return frozenset(
            (x, y)
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter in letters
        )

    porters, boxes, goals, walls = squares("@+"), squares("$*"), squares(".*+"), squares("#")
    if len(porters) != 1:
        raise ValueError(f"it needs one porter, and has {len(porters)}")
    if not boxes or len(boxes) != len(goals):
        raise ValueError(f"it has {len(boxes)} boxes for {len(goals)} goals")
    width, height = max(map(len, rows)), len(rows)
    floor, frontier = set(porters), list(porters)
    while frontier:
        square = x, y = frontier.pop()
        if not (0 < x < width - 1 and 0 < y < height - 1):
            raise ValueError("its wall has a gap")
        fresh = {direction.of(square) for direction in Direction} - walls - floor
        floor |= fresh
        frontier += fresh
    return Position(Room(width, height, walls, frozenset(floor), goals), min(porters), boxes)


def read_moves(lurd: str) -> list[Direction]:
    return [_DIRECTIONS[letter] for letter in lurd.upper()]


def write_moves(start: Position, moves: Iterable[Direction]) -> str:
    """In LURD notation: a letter a move, in capitals for a push."""
    letters, position = [], start
    for move in moves:
        before, position = position, position.play(move)
        letters.append(move.name[0] if position.pushes > before.pushes else move.name[0].lower())
    return "".join(letters)


def _trimmed(rows: Sequence[str]) -> list[str]:
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    return [row[indent:].rstrip() for row in rows]
