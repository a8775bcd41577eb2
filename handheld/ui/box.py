"""Rectangles, and the cuts that layouts are made of."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column outside the box."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row outside the box."""
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: int, dy: int | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def centred(self, width: int, height: int) -> "Box":
        """A box of that size with the same centre."""
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Box(x, y, width, height)

    # Each cut returns the piece cut off, then what is left.

    def cut_top(self, height: int) -> tuple["Box", "Box"]:
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height, width, whole - height)

    def cut_left(self, width: int) -> tuple["Box", "Box"]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width, y, whole - width, height)

    def cut_bottom(self, height: int) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height)
        return piece, rest

    def cut_right(self, width: int) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width)
        return piece, rest


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
