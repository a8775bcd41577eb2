"""Small pictures with transparent parts."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from PIL import Image

from handheld.ui.palette import Colour
from handheld.ui.sheets import read_sheet

_LETTERS = "".join(colour.letter for colour in Colour) + "."
_TO_INDEX = bytes.maketrans(_LETTERS.encode(), bytes((*Colour, 0)))


class Sprite:
    def __init__(self, rows: Sequence[str]) -> None:
        self.width, self.height = size = len(rows[0]), len(rows)
        letters = "".join(rows)
        if unknown := set(letters).difference(_LETTERS):
            raise ValueError(f"no colour has the letter {unknown.pop()!r}")
        self.image = Image.frombytes("L", size, letters.encode().translate(_TO_INDEX))
        solid = letters.encode().replace(b".", b"\0")
        self.mask = Image.frombytes("1", size, solid, "raw", "1;8")


class Sheet:
    """The sprites in one file, which is read when the first of them is needed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._sprites: dict[tuple[str, int, bool], Sprite] = {}

    def get(self, name: str, scale: int = 1, *, mirrored: bool = False) -> Sprite:
        key = name, scale, mirrored
        if key not in self._sprites:
            rows = [row[::-1] if mirrored else row for row in self._pictures[name]]
            wide = ["".join(letter * scale for letter in row) for row in rows]
            self._sprites[key] = Sprite([row for row in wide for _ in range(scale)])
        return self._sprites[key]

    def recoloured(self, name: str, scale: int, old: str, new: str) -> Sprite:
        """With each of the old colours' letters replaced by its new one."""
        variant = f"{name} {old} {new}"
        if variant not in self._pictures:
            swaps = str.maketrans(old, new)
            self._pictures[variant] = tuple(row.translate(swaps) for row in self._pictures[name])
        return self.get(variant, scale)

    @cached_property
    def _pictures(self) -> dict[str, tuple[str, ...]]:
        return read_sheet(self._path)


MARKS = Sheet(Path(__file__).with_name("sprites.txt"))
