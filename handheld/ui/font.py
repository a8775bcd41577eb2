"""Proportional pixel fonts."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import add
from pathlib import Path

from PIL import Image

from handheld.ui.sheets import read_sheet
from handheld.ui.sprite import Sprite

# A line breaks at a space, or before a Chinese character that no opening bracket precedes.
_BREAK = re.compile(r"(?<=[^ ]) |(?<=[^ \u300c\uff08\u201c])[^\0-\u33ff\uff00-\uffff]")
_TO_BITS, _FROM_BITS = str.maketrans(".#", "01"), str.maketrans("01", ".#")


class Font:
    def __init__(self, glyphs: Mapping[str, Sequence[str]], scale: int = 1) -> None:
        self._pictures = glyphs
        self._scale = scale
        self.cap_height = len(glyphs["H"]) * scale
        self.line_height = (max(map(len, glyphs.values())) + 1) * scale
        self._glyph = cache(lambda char: Sprite(self.rows_of(char)))
        self.wrap = lru_cache(64)(self._wrap)
        self.width = lru_cache(512)(self._measure)
        self.render = lru_cache(256)(self._render)

    def shorten(self, text: str, width: int) -> str:
        """The text if it fits, and otherwise as much of it as does, with an ellipsis."""
        if self.width(text) <= width:
            return text
        text = text[: max(0, width)]
        while text and self._measure(text + "…") > width:
            text = text[:-1]
        return text + "…"

    def rows_of(self, char: str) -> Sequence[str]:
        unaccented = unicodedata.normalize("NFD", char)[0]
        names = ["space"] if char == " " else [char, unaccented, unaccented.upper(), "unknown"]
        return self._scaled(next(self._pictures[name] for name in names if name in self._pictures))

    def _scaled(self, rows: Sequence[str]) -> Sequence[str]:
        return _doubled(rows) if self._scale == 2 else rows

    def _wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            while len(paragraph) > 1 and self.width(paragraph) > width:
                fits = 1
                while self._measure(paragraph[: fits + 1]) <= width:
                    fits += 1
                breaks = [match.start() for match in _BREAK.finditer(paragraph[: fits + 1])]
                cut = breaks[-1] if breaks else fits
                lines.append(paragraph[:cut])
                paragraph = paragraph[cut:].lstrip(" ")
            lines.append(paragraph)
        return lines

    def _measure(self, text: str) -> int:
        return max(0, sum(self._glyph(char).width + self._scale for char in text) - self._scale)

    def _render(self, text: str) -> Image.Image:
        mask = Image.new("1", (self.width(text), self.line_height))
        x = 0
        for glyph in map(self._glyph, text):
            mask.paste(glyph.mask, (x, 0))
            x += glyph.width + self._scale
        return mask


@cache
def read_glyphs(name: str) -> Mapping[str, Sequence[str]]:
    return read_sheet(Path(__file__).with_name("fonts") / f"{name}.txt")


@cache
def load_font(name: str, *, doubled: bool = False) -> Font:
    return Font(read_glyphs(name), 2 if doubled else 1)


def _doubled(rows: Sequence[str]) -> list[str]:
    """Twice the size, with the steps of slopes filled in and square corners left sharp."""
    width, stride = len(rows[0]), len(rows[0]) + 1  # A blank column keeps the rows apart.
    ink = int(".".join(rows).translate(_TO_BITS), 2)

    def ink_at(dx: int, dy: int) -> int:
        """A bit for each pixel that has ink so far from it."""
        return ink << stride + 1 >> stride + 1 - dx - dy * stride

    def quarter(dx: int, dy: int) -> str:
        is_square = ink_at(dx, dy) & (ink_at(dx, -dy) | ink_at(-dx, dy))
        bits = ink | ink_at(dx, 0) & ink_at(0, dy) & ~is_square
        return f"{bits:0{len(rows) * stride - 1}b}".translate(_FROM_BITS)

    halves = ["".join(map(add, quarter(-1, dy), quarter(1, dy))) for dy in (-1, 1)]
    starts = range(0, len(halves[0]), 2 * stride)
    return [half[start : start + 2 * width] for start in starts for half in halves]
