"""Small pictures of whole levels."""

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
    # A space with a wall on all four sides is taken for floor: that is near enough, and quick.
    padded = [row.lstrip().replace(" ", FLOOR).rjust(len(row)).ljust(longest) for row in rows]
    if frame.is_turned:
        columns = [row[::-1] for row in padded]
    else:
        letters = "".join(padded)
        columns = [letters[x::longest] for x in range(longest)]
    columns = [_bare_ends(column) for column in columns]
    scale = min(width / frame.columns, height / frame.rows)
    picture = tiles_within(max(1, int(scale)), geometry.colour).mosaic(columns)
    if scale >= 1:
        return picture
    size = max(1, int(frame.columns * scale)), max(1, int(frame.rows * scale))
    return picture.resize(size, Image.Resampling.NEAREST)


def _bare_ends(column: str) -> str:
    return column.lstrip(FLOOR + " ").rjust(len(column)).rstrip(FLOOR + " ").ljust(len(column))
