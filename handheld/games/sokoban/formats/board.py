"""A board as rows of `#@+$*.` and spaces, and moves in LURD notation."""

import re
from collections.abc import Sequence

from handheld.games.sokoban.formats import scan
from handheld.games.sokoban.rules import DIRECTION_OF, Direction, Position, Room, Square

_FOREIGN = re.compile(r"[^#@+$*. ]")


class BoardError(ValueError):
    """Why a board can't be played, and the row to look at, from 0."""

    def __init__(self, cause: str, row: int = 0) -> None:
        super().__init__(cause)
        self.row = row


class Grid:
    """A board that has passed every check. Making one costs far less than making a Position."""

    def __init__(self, rows: Sequence[str]) -> None:
        _check_pieces(rows)
        self.width, self.height = max(map(len, rows)), len(rows)
        self._stride = self.width + 1  # Neighbouring rows share their border.
        # A short row is not padded with floor: what lies past its end is outside.
        lines = (row.ljust(self._stride, scan.OUTSIDE) for row in ("", *rows, ""))
        self._letters = "".join(lines).encode()
        self._porter = max(self._letters.find(b"@"), self._letters.find(b"+"))
        self._flooded = bytearray(self._letters)
        gap = scan.flood(self._flooded, self._stride, self._porter)
        if gap >= 0:
            raise BoardError("its wall has a gap", gap // self._stride - 1)

    def position(self) -> Position:
        def squares(letters: str, grid: bytes | bytearray = self._letters) -> frozenset[Square]:
            stride, wanted = self._stride, letters.encode()
            return frozenset(
                [(at % stride, at // stride - 1) for at, it in enumerate(grid) if it in wanted]
            )

        floor = squares(scan.FLOODED, self._flooded)
        room = Room(self.width, self.height, squares("#"), floor, squares(".*+"))
        y, x = divmod(self._porter, self._stride)
        return Position(room, (x, y - 1), squares("$*"))

    def replay(self, lurd: str) -> str:
        """The moves up to the win, with capitals for the pushes; or nothing, if they don't win."""
        return scan.replay(bytearray(self._letters), self._stride, self._porter, lurd.encode())


def read_board(rows: Sequence[str]) -> Position:
    return Grid(rows).position()


def write_board(position: Position) -> list[str]:
    room = position.room

    def letter(square: Square) -> str:
        if square in room.walls:
            return "#"
        pair = "@+" if square == position.porter else "$*" if square in position.boxes else " ."
        return pair[square in room.goals]

    return ["".join(letter((x, y)) for x in range(room.width)).rstrip() for y in range(room.height)]


def read_moves(lurd: str) -> list[Direction]:
    return [DIRECTION_OF[letter] for letter in lurd]


def _check_pieces(rows: Sequence[str]) -> None:
    letters = "".join(rows)
    if foreign := _FOREIGN.search(letters):
        row = next(y for y, row in enumerate(rows) if foreign[0] in row)
        raise BoardError(f"{foreign[0]!r} is not a piece", row)
    porters, boxes, goals = (sum(map(letters.count, kinds)) for kinds in ("@+", "$*", ".*+"))
    if porters != 1:
        raise BoardError(f"it needs one porter, and has {porters or 'none'}")
    if not boxes:
        raise BoardError("it has no box")
    if boxes != goals:
        raise BoardError(
            f"it has {boxes} box{'es' * (boxes != 1)} for {goals} goal{'s' * (goals != 1)}"
        )
