"""Proportional pixel fonts."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

from PIL import Image

from handheld.ui.sheets import read_sheet
from handheld.ui.sprite import Sprite


class Font:
    def __init__(self, glyphs: Mapping[str, Sequence[str]], scale: int = 1) -> None:
        self._pictures = glyphs
        self._scale = scale
        self.cap_height = len(glyphs["H"]) * scale
        self.line_height = (max(map(len, glyphs.values())) + 1) * scale
        self._glyph = cache(self._make_glyph)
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

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces, or anywhere in a run that has none, as Chinese needs."""
        lines = []
        for paragraph in text.split("\n"):
            while len(paragraph) > 1 and self.width(paragraph) > width:
                fits = 1
                while self._measure(paragraph[: fits + 1]) <= width:
                    fits += 1
                space = paragraph.rfind(" ", 0, fits + 1)
                cut = space if space > 0 else fits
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

    def _make_glyph(self, char: str) -> Sprite:
        unaccented = unicodedata.normalize("NFD", char)[0]
        names = ["space"] if char == " " else [char, unaccented, unaccented.upper(), "unknown"]
        rows = next(self._pictures[name] for name in names if name in self._pictures)
        return Sprite(_doubled(rows) if self._scale == 2 else rows)


@cache
def load_font(name: str, *, doubled: bool = False) -> Font:
    return Font(read_sheet(Path(__file__).with_name("fonts") / f"{name}.txt"), 2 if doubled else 1)


def _doubled(rows: Sequence[str]) -> list[str]:
    """Twice the size, with the steps of slopes filled in and square corners left sharp."""
    ink = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
    large = [["."] * (2 * len(rows[0])) for _ in range(2 * len(rows))]
    for y, x in product(range(len(large)), range(len(large[0]))):
        column, row, dx, dy = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        in_corner = {(column + dx, row), (column, row + dy)} <= ink
        arms = {(column + dx, row - dy), (column - dx, row + dy)}
        square = (column + dx, row + dy) in ink and arms & ink
        if (column, row) in ink or (in_corner and not square):
            large[y][x] = "#"
    return ["".join(row) for row in large]
