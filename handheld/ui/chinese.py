"""Chinese glyphs, taken from a font that is installed, beside our own Latin ones."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from handheld.ui.font import Font, read_glyphs

# Debian's xfonts-wqy is drawn for these very sizes. Pillow looks in the system's font folders.
_BITMAP_FONTS = {12: "wenquanyi_9pt.pcf", 16: "wenquanyi_12pt.pcf"}
_OUTLINE_FONTS = ("wqy-zenhei.ttc", "NotoSansCJK-Regular.ttc", "simsun.ttc", "Hiragino Sans GB.ttc")
_NO_SUCH_CHARACTER = "\U0010fffd"


class MissingFontError(Exception):
    pass


class ChineseFont(Font):
    def __init__(
        self, latin: Mapping[str, Sequence[str]], size: int, scale: int, *, doubled: bool
    ) -> None:
        """`scale` is that of the Latin glyphs. The Chinese ones share it if `doubled`."""
        super().__init__(latin, scale)
        self._face = _installed_face(size)
        self._size = size
        self._doubled = doubled
        height = (size - 1) * (scale if doubled else 1)
        self._drop = (height - self.cap_height + 1) // 2  # Centres the capitals on the line.
        self.cap_height = height
        self.line_height = max(height + scale, self.line_height)

    def rows_of(self, char: str) -> Sequence[str]:
        if char not in self._pictures and ord(char) > 0x2000 and (rows := self._trace(char)):
            return self._scaled(rows) if self._doubled else rows
        rows = super().rows_of(char)
        return ["." * len(rows[0])] * self._drop + list(rows)

    def _trace(self, char: str) -> Sequence[str]:
        """The character's pixels, or none if the font lacks it."""
        pixels, width = self._pixels(char), self._size - 1
        if pixels == self._pixels(_NO_SUCH_CHARACTER):
            return []
        letters = pixels.translate(b".#".ljust(256)).decode()
        return [letters[start : start + width] for start in range(0, len(letters), width)]

    def _pixels(self, char: str) -> bytes:
        image = Image.new("L", (self._size - 1, self._size))
        draw = ImageDraw.Draw(image)
        draw.fontmode = "1"
        draw.text((0, self._size * 7 // 8), char, fill=1, font=self._face, anchor="ls")
        return image.tobytes()


@cache
def _installed_face(size: int) -> ImageFont.FreeTypeFont:
    for name in (_BITMAP_FONTS[size], *_OUTLINE_FONTS):
        with suppress(OSError):
            return ImageFont.truetype(name, size, layout_engine=ImageFont.Layout.BASIC)
    raise MissingFontError


@cache
def chinese_fonts(*, large: bool) -> tuple[Font, Font, Font]:
    """For small text, body text and titles."""
    regular, bold = read_glyphs("regular"), read_glyphs("bold")
    if large:
        return (
            ChineseFont(bold, 12, 1, doubled=False),
            ChineseFont(regular, 16, 2, doubled=False),
            ChineseFont(bold, 12, 2, doubled=True),
        )
    body = ChineseFont(regular, 12, 1, doubled=False)
    return body, body, ChineseFont(bold, 12, 1, doubled=False)
