"""The reader's loops over every letter of a file. Cython compiles this file.

A grid is a board's rows end to end, with a border of OUTSIDE around them.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

from array import array

import cython

OUTSIDE = "~"
FLOODED = "o"

EDGE = cython.declare(cython.uchar, ord(OUTSIDE))
REACHED = cython.declare(cython.uchar, ord(FLOODED))
WALL = cython.declare(cython.uchar, ord("#"))
BOX = cython.declare(cython.uchar, ord("$"))
HOME = cython.declare(cython.uchar, ord("*"))
GOAL = cython.declare(cython.uchar, ord("."))
FLOOR = cython.declare(cython.uchar, ord(" "))
OPEN = cython.declare(cython.uchar, ord("("))
CLOSE = cython.declare(cython.uchar, ord(")"))
ZERO = cython.declare(cython.uchar, ord("0"))
WALKS = cython.declare(bytes, b"lurd")
PUSHES = cython.declare(bytes, b"LURD")
DEEPEST_GROUP = cython.declare(cython.int, 32)


def flood(grid: cython.uchar[::1], stride: cython.int, porter: cython.int) -> cython.int:
    """Mark all that the walls enclose as FLOODED. Returns a square on a gap, or -1."""
    frontier = cython.declare(cython.int[::1], array("i", [porter]) * len(grid))
    waiting: cython.int = 1
    way: cython.int
    grid[porter] = REACHED
    while waiting:
        waiting -= 1
        square: cython.int = frontier[waiting]
        for way in range(4):
            beside: cython.int = square + _step(way, stride)
            if grid[beside] == EDGE:
                return square
            if grid[beside] != WALL and grid[beside] != REACHED:
                grid[beside] = REACHED
                frontier[waiting] = beside
                waiting += 1
    return -1


def replay(grid: cython.uchar[::1], stride: cython.int, porter: cython.int, lurd: bytes) -> str:
    """The moves up to the win, with capitals for the pushes; or nothing, if they don't win."""
    moves = cython.declare(cython.uchar[::1], bytearray(lurd.lower()))
    astray: cython.int = bytes(grid).count(BOX)
    index: cython.int
    grid[porter] = FLOOR if grid[porter] == ord("@") else GOAL
    for index in range(len(moves)):
        way: cython.int = 0
        while way < 3 and WALKS[way] != moves[index]:
            way += 1
        porter += _step(way, stride)
        ahead: cython.uchar = grid[porter]
        if ahead == BOX or ahead == HOME:  # noqa: SIM109 - compiles to two comparisons
            beyond: cython.int = porter + _step(way, stride)
            if grid[beyond] != FLOOR and grid[beyond] != GOAL:
                break
            astray += (ahead == HOME) - (grid[beyond] == GOAL)
            grid[porter] = FLOOR if ahead == BOX else GOAL
            grid[beyond] = BOX if grid[beyond] == FLOOR else HOME
            moves[index] = PUSHES[way]
            if astray == 0:
                return bytes(moves[: index + 1]).decode()
        elif ahead != FLOOR and ahead != GOAL:
            break
    return ""


def expand(packed: bytes, plain: bytearray, longest: cython.int) -> None:
    """Undo run-length encoding, such as `3#2(-$)`, into `plain`.

    Raises OverflowError before that would pass `longest`, and ValueError if it is malformed.
    """
    groups: list[tuple[int, int]] = []  # Where each open bracket's text starts, and its count.
    count: cython.int = 0
    letter: cython.uchar
    start: cython.int
    for letter in packed:
        if ZERO <= letter <= ZERO + 9:
            count = min(count * 10 + letter - ZERO, longest + 1)
            continue
        if letter == OPEN:
            if len(groups) == DEEPEST_GROUP:
                raise ValueError("its brackets are nested too deeply")
            groups.append((len(plain), count))
            count = 0
            continue
        if letter != CLOSE:
            start = len(plain)
            plain.append(letter)
        elif groups and not count:
            start, count = groups.pop()
        else:
            raise ValueError("a closing bracket is out of place")
        if start + cython.cast(cython.longlong, len(plain) - start) * max(count, 1) > longest:
            raise OverflowError
        if count > 1:
            plain.extend(plain[start:] * (count - 1))
        count = 0
    if groups or count:
        raise ValueError("its run-length encoding is cut short")


@cython.cfunc
@cython.exceptval(check=False)
def _step(way: cython.int, stride: cython.int) -> cython.int:
    distance: cython.int = stride if way & 1 else 1
    return distance if way & 2 else -distance
