"""Level files on disk, and text on the terminal."""

import re
import sys
from pathlib import Path
from typing import TextIO

from drivers.hal import UserError
from handheld.games.sokoban.formats import Collection, Level, LevelFileError
from handheld.games.sokoban.formats.level import MOST_BYTES, plain_text

LONGEST_FILE_NAME = 50


def load(path: Path) -> Collection:
    """A set that names no title takes its file's."""
    from handheld.games.sokoban.formats.files import read_file

    try:
        with path.open("rb") as file:
            collection = read_file(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise UserError(f"{shown(path)}: {error.strerror}; check the path") from None
    except LevelFileError as error:
        raise UserError(f"{shown(path)}: {error}") from None
    return collection._replace(title=collection.title or plain_text(path.stem))


def destination(output: Path, title: str, force: bool) -> Path:
    """The file to write. In a folder, its name is the letters and digits of the title."""
    if output.is_dir():
        name = "-".join(re.findall(r"[^\W_]+", title.lower()))[:LONGEST_FILE_NAME]
        is_usable = name and not re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name)  # On Windows.
        output /= f"{name if is_usable else 'levels'}.sok"
    if output.is_file() and not force:
        raise UserError(f"{shown(output)} exists; choose another name, or add --force")
    if not output.parent.is_dir():
        raise UserError(f"can't write {shown(output)}: there is no folder {shown(output.parent)}")
    return output


def shown(path: Path) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))


def named(number: int, level: Level) -> str:
    return f"level {number}" if level.title == str(number) else f"level {number} ({level.title})"


def counted(levels: int) -> str:
    return f"{levels:,} level{'s' * (levels != 1)}"


def say(line: str, stream: TextIO | None = None) -> None:
    """Print it, even where the terminal lacks some of a title's letters."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding), file=stream)


def warn(line: str) -> None:
    say(f"handheld: {line}", sys.stderr)
