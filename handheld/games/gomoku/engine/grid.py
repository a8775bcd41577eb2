"""How the engine numbers the board: row by row, inside a border four points wide."""

from handheld.games.gomoku.rules import SIZE, Point

REACH = 4  # A stone matters to points this far along a line.
STRIDE = SIZE + REACH  # Neighbouring rows share their border.
FIRST = REACH * STRIDE + REACH
END = FIRST + (SIZE - 1) * STRIDE + SIZE
POINTS = END + FIRST


def index_of(point: Point) -> int:
    return FIRST + point[1] * STRIDE + point[0]


def point_at(index: int) -> Point:
    y, x = divmod(index - FIRST, STRIDE)
    return x, y


def filled(count: int, value: int = 0) -> list[int]:
    """Cython copies a list into a C array, but not one that is multiplied in place."""
    return [value] * count


def _number_lines() -> tuple[list[int], list[int]]:
    lines, places = [0] * (4 * POINTS), [0] * (4 * POINTS)
    for index in INDEXES:
        x, y = point_at(index)
        for axis, (line, place) in enumerate(((y, x), (x, y), (x - y + SIZE, y), (x + y, y))):
            lines[4 * index + axis], places[4 * index + axis] = 2 * SIZE * axis + line, place
    return lines, places


INDEXES = [index_of((x, y)) for y in range(SIZE) for x in range(SIZE)]
# Eight for each axis, in order along it: how far away a point's neighbours are.
OFFSETS = [
    step * distance
    for step in (1, STRIDE, STRIDE + 1, STRIDE - 1)
    for distance in range(-REACH, REACH + 1)
    if distance
]
# By point and axis: the line that runs through it, and its place along that line.
LINES, PLACES = _number_lines()
LINE_COUNT = 4 * 2 * SIZE
