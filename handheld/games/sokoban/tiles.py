"""The sets of tiles, and pictures made of them.

A tile is named by its letter in a level file, or by one of the letters below.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import product
from pathlib import Path

from PIL import Image

from drivers.hal import Geometry
from handheld.ui.box import Box
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet, Sprite

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))

FLOOR, STUCK = "_", "x"  # A space is what lies outside the walls.
DOTTED = {FLOOR: ",", ".": ";"}  # Where the box in hand can go.

_SPRITE_NAMES = {"#": "wall", ".": "goal", "$": "box", "*": "home", STUCK: "stuck"}
_SPRITE_NAMES |= {"@": "down", "+": "down", DOTTED["."]: "goal"}
_PLAIN_COLOURS = {"#": Colour.LINE, "$": Colour.WOOD, "*": Colour.GREEN, STUCK: Colour.RED}
_PLAIN_COLOURS |= {"@": Colour.BLUE, "+": Colour.BLUE, ".": Colour.GREEN}
_WITHOUT_WALLS = bytes.maketrans(bytes([_PLAIN_COLOURS["#"]]), bytes([Colour.BACK]))


class Tiles:
    """Plain squares, for sizes too small for art."""

    def __init__(self, size: int, has_colour: bool) -> None:
        self.size = size
        self.has_colour = has_colour

    def mosaic(self, rows: Sequence[str]) -> Image.Image:
        size, pixels = self.size, self._pixels.__getitem__
        strips = (b"".join(map(pixels, row)) for row in rows)
        lines = [strip[y::size] for strip in strips for y in range(size)]
        if not self.has_colour and size > 2:  # Across tiles, which may be of an odd size.
            lines = [_chequered(line, y % 2) for y, line in enumerate(lines)]
        return Image.frombytes("L", (size * len(rows[0]), len(lines)), b"".join(lines))

    @cached_property
    def _pixels(self) -> dict[str, bytes]:
        """Column by column, so that a row of tiles is one tile's bytes after another's."""
        return {
            letter: self._tile(letter).transpose(Image.Transpose.TRANSPOSE).tobytes()
            for letter in (" ", FLOOR, DOTTED[FLOOR], *_SPRITE_NAMES)
        }

    def _tile(self, letter: str) -> Image.Image:
        size = self.size
        tile = Image.new("L", (size, size), Colour.BACK if letter in " #" else Colour.PANEL)
        self._paint(tile, letter)
        if letter in DOTTED.values():
            dot = Box(0, 0, size, size).centred(*[max(1, size // 12 * 2)] * 2)
            tile.paste(Colour.YELLOW, (dot.x, dot.y, dot.right, dot.bottom))
        return tile

    def _paint(self, tile: Image.Image, letter: str) -> None:
        size, colour = self.size, _PLAIN_COLOURS.get(letter)
        for y, x in product(range(size), repeat=2):
            if colour and self._is_inked(letter, x, y):
                tile.putpixel((x, y), colour)

    def _is_inked(self, letter: str, x: int, y: int) -> bool:
        size, middle = self.size, (self.size - 1) // 2
        if letter == "#":
            return True
        if letter == ".":
            return (x, y) == (middle, middle) and (size > 1 or self.has_colour)
        if letter in "@+" and not self.has_colour and size > 2:
            return max(x, y) < 3 and 1 in (x, y)
        if size == 2 and not self.has_colour:  # Solid would pass for a wall.
            return x == y
        return size < 3 or max(x, y) < size - 1


class ArtTiles(Tiles):
    def __init__(self, size: int, has_colour: bool, scale: int = 1) -> None:
        super().__init__(size * scale, has_colour)
        self._suffix = f"colour-{size}" if has_colour else str(size)
        self._scale = scale

    def sprite(self, name: str, *, mirrored: bool = False) -> Sprite:
        return SPRITES.get(f"{name}-{self._suffix}", self._scale, mirrored=mirrored)

    def piece(self, letter: str) -> Sprite:
        return self.sprite(_SPRITE_NAMES[letter])

    def _paint(self, tile: Image.Image, letter: str) -> None:
        if letter == "#" and not self.has_colour:
            super()._paint(tile, letter)
        elif letter in _SPRITE_NAMES:
            tile.paste(self.piece(letter).image, (0, 0), self.piece(letter).mask)


_MONO = [ArtTiles(size, False) for size in (12, 10, 8, 6, 5)]
_COLOUR = [ArtTiles(size, True) for size in (16, 12, 10, 8, 6)]
_DOUBLED = [ArtTiles(size, True, scale=2) for size in (16, 12, 10)]


def playing_tiles(geometry: Geometry) -> Sequence[ArtTiles]:
    """Those large enough to play on, largest first."""
    if geometry.height >= 240 and geometry.colour:
        return _DOUBLED + _COLOUR[:3]
    return _COLOUR if geometry.colour else _MONO


@cache
def tiles_within(size: int, has_colour: bool) -> Tiles:
    """The largest of any kind that are no larger than that."""
    art = _DOUBLED + _COLOUR if has_colour else _MONO
    return next((tiles for tiles in art if tiles.size <= size), Tiles(size, has_colour))


def _chequered(line: bytes, phase: int) -> bytes:
    """With every other pixel of wall left dark."""
    pixels = bytearray(line)
    pixels[phase::2] = line[phase::2].translate(_WITHOUT_WALLS)
    return bytes(pixels)
