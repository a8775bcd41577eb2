"""The surface that every screen draws on."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import lru_cache

from PIL import Image, ImageDraw

from drivers.hal import Frame
from handheld.ui.box import Box
from handheld.ui.font import Font
from handheld.ui.palette import COLOUR_PALETTE, MONO_PALETTE, TO_MONO, TO_SHADE, Colour
from handheld.ui.sprite import Sprite
from handheld.ui.strings import Label, translate
from handheld.ui.theme import Theme


class Align(IntEnum):
    """How many halves of the spare width go on the left."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Canvas:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.unit = theme.unit
        width, height, self.has_colour = theme.geometry
        self.box = Box(0, 0, width, height)
        self._image = Image.new("L", (width, height), Colour.BACK)  # Of palette indexes.
        self._draw = ImageDraw.Draw(self._image)

    def frame(self) -> Frame:
        if self.has_colour:
            return Frame(self._image.size, self._image.tobytes(), COLOUR_PALETTE)
        return Frame(self._image.size, self._image.tobytes().translate(TO_MONO), MONO_PALETTE)

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        if box.width <= 0 or box.height <= 0:
            return
        if radius:
            self._draw.bitmap(box[:2], _rounded(box.width, box.height, radius, 0), colour)
        else:
            self._draw.rectangle(_corners(box), fill=colour)

    def outline(self, box: Box, colour: Colour, radius: int = 0) -> None:
        self._draw.bitmap(box[:2], _rounded(box.width, box.height, radius, self.unit), colour)

    def disc(self, box: Box, colour: Colour) -> None:
        self._draw.ellipse(_corners(box), fill=colour)

    def line(
        self, start: tuple[int, int], end: tuple[int, int], colour: Colour, width: int
    ) -> None:
        self._draw.line((start, end), colour, width)

    def sprite(self, sprite: Sprite, box: Box, tint: Colour | None = None) -> None:
        """Draw it in the middle of the box, in its own colours or all in `tint`."""
        x, y, width, height = box
        corner = x + (width - sprite.width) // 2, y + (height - sprite.height) // 2
        if tint is None:
            self._image.paste(sprite.image, corner, sprite.mask)
        else:
            self._draw.bitmap(corner, sprite.mask, tint)

    def paste(self, layer: "Canvas") -> None:
        """Cover everything with a canvas that is kept between frames."""
        self._image.paste(layer._image)

    def translate(self, label: Label) -> str:
        return translate(label, self.theme.gettext)

    def text_width(self, label: Label, font: Font) -> int:
        return font.width(self.translate(label))

    def text(
        self,
        label: Label,
        box: Box,
        font: Font,
        colour: Colour = Colour.INK,
        align: Align = Align.LEFT,
    ) -> None:
        """Draw one line, half-way down the box, shortened if it is too wide."""
        mask = font.render(font.shorten(self.translate(label), box.width))
        x = box.x + (box.width - mask.width) * align // 2
        self._draw.bitmap((x, box.y + (box.height - font.cap_height) // 2), mask, colour)

    def copy(self, source: "Canvas", area: Box, x: int, y: int) -> None:
        """Draw an area of another canvas, with its top left corner at (x, y)."""
        self._image.paste(source._image.crop((area.x, area.y, area.right, area.bottom)), (x, y))

    def picture(self, image: Image.Image, x: int, y: int) -> None:
        """Draw an image of palette indexes, with its top left corner there."""
        self._image.paste(image, (x, y))

    def dim(self) -> None:
        """Push all that is drawn so far into the background."""
        if self.has_colour:
            self._image.frombytes(self._image.tobytes().translate(TO_SHADE))
        else:
            width, height = self._image.size
            chequer = (b"\xaa" * (width // 8) + b"\x55" * (width // 8)) * (height // 2)
            self._image.paste(Colour.BACK, (0, 0), Image.frombytes("1", (width, height), chequer))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Keep only what is drawn inside the box."""
        before = self._image.copy()
        yield
        before.paste(self._image.crop((box.x, box.y, box.right, box.bottom)), (box.x, box.y))
        self._image.paste(before)


@lru_cache(128)
def _rounded(width: int, height: int, radius: int, edge: int) -> Image.Image:
    """The mask of a rounded rectangle: all of it, or only an edge that thick."""
    mask = Image.new("1", (width, height))
    corners = 0, 0, width - 1, height - 1
    ImageDraw.Draw(mask).rounded_rectangle(corners, radius, int(not edge), 1, edge)
    return mask


def _corners(box: Box) -> tuple[int, int, int, int]:
    return box.x, box.y, box.right - 1, box.bottom - 1
