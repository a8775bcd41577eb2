"""Small pictures of whole levels."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from drivers.hal import Geometry
from handheld.games.sokoban.camera import frame_for
from handheld.games.sokoban.tiles import FLOOR, tiles_within
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas


def draw_miniature(canvas: Canvas, box: Box, rows: tuple[str, ...]) -> Box:
    """Draw a board's rows in the middle of the box, and return the part that they cover."""
    picture = _miniature(rows, canvas.theme.geometry, box.width, box.height)
    box = box.centred(*picture.size)
    canvas.picture(picture, box.x, box.y)
    return box


@lru_cache(maxsize=32)
def _miniature(rows: tuple[str, ...], geometry: Geometry, width: int, height: int) -> Image.Image:
    longest = max(map(len, rows))
    frame = frame_for(geometry, longest, len(rows))
    scale = min(width / frame.columns, height / frame.rows)
    lines = [row.ljust(longest) for row in rows]
    if scale < 1:
        lines = _columns(_thinned(_columns(_thinned(lines, scale)), scale))
    if geometry.colour:
        lines = _with_floor(lines)
    if frame.is_turned:
        lines = _columns(lines)[::-1]
    return tiles_within(max(1, int(scale)), geometry.colour).mosaic(lines)


def _thinned(lines: Sequence[str], share: float) -> list[str]:
    """That share of them, evenly spaced from the first to the last."""
    gaps = max(1, int(len(lines) * share) - 1)
    return [lines[index * (len(lines) - 1) // gaps] for index in range(gaps + 1)]


def _with_floor(rows: Sequence[str]) -> list[str]:
    """A space with a wall on all four sides is taken for floor: that is near enough, and quick."""
    across = [_bare_ends(row.replace(" ", FLOOR)) for row in rows]
    return _columns([_bare_ends(column) for column in _columns(across)])


def _bare_ends(line: str) -> str:
    return line.lstrip(FLOOR + " ").rjust(len(line)).rstrip(FLOOR + " ").ljust(len(line))


def _columns(rows: Sequence[str]) -> list[str]:
    letters, width = "".join(rows), len(rows[0])
    return [letters[x::width] for x in range(width)]
