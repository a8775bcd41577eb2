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
    lines = _with_floor(rows, longest) if geometry.colour else [it.ljust(longest) for it in rows]
    if frame.is_turned:
        lines = _columns(lines)[::-1]
    scale = min(width / frame.columns, height / frame.rows)
    picture = tiles_within(max(1, int(scale)), geometry.colour).mosaic(lines)
    if scale >= 1:
        return picture
    size = max(1, int(frame.columns * scale)), max(1, int(frame.rows * scale))
    return picture.resize(size, Image.Resampling.NEAREST)


def _with_floor(rows: Sequence[str], width: int) -> list[str]:
    """A space with a wall on all four sides is taken for floor: that is near enough, and quick."""
    across = [row.lstrip().replace(" ", FLOOR).rjust(len(row)).ljust(width) for row in rows]
    outside, height = FLOOR + " ", len(rows)
    down = [
        it.lstrip(outside).rjust(height).rstrip(outside).ljust(height) for it in _columns(across)
    ]
    return _columns(down)


def _columns(rows: Sequence[str]) -> list[str]:
    letters, width = "".join(rows), len(rows[0])
    return [letters[x::width] for x in range(width)]
