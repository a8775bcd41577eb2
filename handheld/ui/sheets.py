"""Reads the text files that hold glyphs and sprites.

Blank lines separate blocks. A block is a line of names over their pictures, side by side with
spaces between. `.` is transparent, and any other character is a colour's letter.
"""

from pathlib import Path


def read_sheet(path: Path) -> dict[str, tuple[str, ...]]:
    pictures: dict[str, tuple[str, ...]] = {}
    for block in path.read_text("utf-8").split("\n\n"):
        lines = [line.split() for line in block.splitlines() if line and line[:2] != "//"]
        if any(len(line) != len(lines[0]) for line in lines):
            raise ValueError(f"{path}: each row under {lines[0][0]!r} needs one piece a name")
        for name, *rows in zip(*lines, strict=True):
            if len(set(map(len, rows))) != 1:
                raise ValueError(f"{path}: the rows of {name!r} must all be one width")
            pictures[name] = tuple(rows)
    return pictures
