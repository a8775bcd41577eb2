"""The console's colours. Drawing code names these on every screen; mono shows them lit or dark."""

from enum import IntEnum


class Colour(IntEnum):
    """An index into the palette, with the letter that stands for it in sprite sheets."""

    letter: str
    rgb: int
    lit: bool

    def __new__(cls, letter: str, rgb: int, lit: bool = True) -> "Colour":
        colour = int.__new__(cls, len(cls.__members__))
        colour._value_ = len(cls.__members__)
        colour.letter, colour.rgb, colour.lit = letter, rgb, lit
        return colour

    BACK = "_", 0x181C30, False
    PANEL = "p", 0x293052, False
    BLACK = "k", 0x080810, False
    LINE = "l", 0x4A5580
    MUTED = "m", 0x9CA6CE
    INK = "#", 0xFFF7E7
    YELLOW = "y", 0xFFCB39
    ORANGE = "o", 0xF78A29
    RED = "r", 0xF7495A
    DARK_RED = "R", 0x9C2442
    GREEN = "g", 0x7BDB52
    DARK_GREEN = "G", 0x319A4A
    GRASS = "f", 0x103431, False
    LIGHT_GRASS = "F", 0x183C39, False
    BLUE = "b", 0x52B6FF
    DARK_BLUE = "B", 0x2961C6
    WOOD = "w", 0xE7B26B
    BROWN = "n", 0xA56D39
    DARK_BROWN = "N", 0x5A3821
    SKIN = "s", 0xFFCFA5


SHADES = len(Colour)  # A colour's index plus this is the same colour in shadow.


def _as_rgb565(red: int, green: int, blue: int) -> bytes:
    """The nearest colour that an LCD can show, so that pictures of the screen are exact."""
    return bytes((red & 0xF8 | red >> 5, green & 0xFC | green >> 6, blue & 0xF8 | blue >> 5))


COLOUR_PALETTE = b"".join(
    _as_rgb565(*(channel // divisor for channel in colour.rgb.to_bytes(3)))
    for divisor in (1, 3)
    for colour in Colour
)
MONO_PALETTE = bytes((0, 0, 0, 255, 255, 255))

# Tables for bytes.translate.
TO_MONO = bytes(colour.lit for colour in Colour).ljust(256, b"\0")
TO_SHADE = bytes(index % SHADES + SHADES for index in range(256))
