"""Finds what changed between two frames, and packs pixels for a panel. Cython compiles this.

A packer reads pixel (x, y) of the panel from `pixels[start + x * across + y * down]`, so turning
the picture costs nothing.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

from array import array

import cython

Rectangle = tuple[int, int, int, int]  # Left, top, and the first column and row outside.

MOST_WINDOWS = cython.declare(cython.int, 24)


@cython.final
@cython.cclass
class Differ:
    """Covers the changed bytes of a picture with a few rectangles.

    `overhead` is what one more window costs, in bytes of the picture: rectangles are joined when
    that would send no more than this for nothing. The width must be a multiple of eight.
    """

    width = cython.declare(cython.int)
    overhead = cython.declare(cython.int)
    edges = cython.declare(cython.int[::1])  # Four for each window, in Rectangle's order.
    count = cython.declare(cython.int)

    def __init__(self, width: int, overhead: int) -> None:
        self.width = width
        self.overhead = overhead
        self.edges = array("i", [0]) * (4 * MOST_WINDOWS)

    def windows(self, before: bytes, after: bytes) -> list[Rectangle]:
        old = cython.declare(cython.const[cython.ulonglong][::1], memoryview(before).cast("Q"))
        new = cython.declare(cython.const[cython.ulonglong][::1], memoryview(after).cast("Q"))
        words: cython.int = self.width // 8
        longest_gap: cython.int = self.overhead // 8
        y: cython.int
        word: cython.int
        self.count = 0
        for y in range(len(after) // self.width):
            first: cython.int = -1
            last: cython.int = -1
            for word in range(y * words, (y + 1) * words):
                if old[word] == new[word]:
                    continue
                if first >= 0 and word - last - 1 > longest_gap:
                    self._add_run(before, after, y, first * 8, last * 8 + 8)
                    first = -1
                first, last = word if first < 0 else first, word
            if first >= 0:
                self._add_run(before, after, y, first * 8, last * 8 + 8)
        at: cython.int
        windows = []
        for at in range(0, 4 * self.count, 4):
            windows.append(
                (self.edges[at], self.edges[at + 1], self.edges[at + 2], self.edges[at + 3])
            )
        return windows

    @cython.cfunc
    @cython.exceptval(check=False)
    def _add_run(
        self, before: bytes, after: bytes, y: cython.int, start: cython.int, end: cython.int
    ) -> cython.void:
        """Add a stretch of one row to the window that it enlarges least, or start a new one."""
        while before[start] == after[start]:
            start += 1
        while before[end - 1] == after[end - 1]:
            end -= 1
        start, end = start - y * self.width, end - y * self.width

        best: cython.int = 4 * self.count
        least: cython.int = end - start + self.overhead if self.count < MOST_WINDOWS else 1 << 30
        at: cython.int
        for at in range(0, 4 * self.count, 4):
            left: cython.int = self.edges[at]
            top: cython.int = self.edges[at + 1]
            right: cython.int = self.edges[at + 2]
            growth: cython.int = (max(right, end) - min(left, start)) * (y + 1 - top)
            growth -= (right - left) * (self.edges[at + 3] - top)
            if growth <= least:
                best, least = at, growth
        if best == 4 * self.count:
            self.edges[best], self.edges[best + 1], self.edges[best + 2] = start, y, end
            self.count += 1
        self.edges[best] = min(self.edges[best], start)
        self.edges[best + 2] = max(self.edges[best + 2], end)
        self.edges[best + 3] = y + 1


def pack_rgb565(
    pixels: bytes,
    colours: cython.ushort[::1],
    start: cython.int,
    across: cython.int,
    down: cython.int,
    width: cython.int,
    height: cython.int,
) -> bytearray:
    """Two bytes a pixel, row by row, looked up in `colours`."""
    packed = bytearray(2 * width * height)
    words = cython.declare(cython.ushort[::1], memoryview(packed).cast("H"))
    source = cython.declare(cython.const[cython.uchar][::1], pixels)
    x: cython.Py_ssize_t
    y: cython.Py_ssize_t
    for y in range(height):
        place: cython.Py_ssize_t = start + y * down
        for x in range(y * width, (y + 1) * width):
            words[x] = colours[source[place]]
            place += across
    return packed


def pack_pages(
    pixels: bytes, start: cython.int, step: cython.int, width: cython.int, pages: cython.int
) -> bytes:
    """A byte for each column of each band of eight rows, lowest bit on top. `step` is 1 or -1."""
    packed = bytearray(width * pages)
    columns = cython.declare(cython.uchar[::1], packed)
    source = cython.declare(cython.const[cython.uchar][::1], pixels)
    x: cython.Py_ssize_t
    y: cython.Py_ssize_t
    for y in range(8 * pages):
        for x in range(width):
            columns[(y >> 3) * width + x] |= source[start + (y * width + x) * step] << (y & 7)
    return bytes(packed)
