"""One file of saves on disk, and its copy. docs/saves.md has the format."""

import json
import os
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

FORMAT = 1


class NewerFormatError(OSError):
    pass


class Contents(NamedTuple):
    values: dict[str, Any]
    damaged: list[Path]  # The files that were passed over.


def read(path: Path) -> Contents:
    """The values in the file, or failing that in its copy. Changes nothing on disk."""
    damaged: list[Path] = []
    for candidate in (path, path.with_suffix(".copy")):
        try:
            return Contents(_parse(candidate.read_bytes()), damaged)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except (ValueError, RecursionError, IsADirectoryError):
            damaged.append(candidate)
    return Contents({}, damaged)


def update(path: Path, changes: Mapping[str, Any]) -> list[Path]:
    """Change these keys, removing those that are None. Returns the files that it set aside."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _changing(path.parent):
        before, damaged = read(path)  # Again, to keep what another process has saved meanwhile.
        values = {key: value for key, value in {**before, **changes}.items() if value is not None}
        for file in damaged:
            names = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
            file.rename(next(name for name in names if not name.exists()))
        if damaged or values != before:
            text = _encode(values)
            document = f'{{"format":{FORMAT},"crc":{zlib.crc32(text)},"values":'.encode()
            for target in (path, path.with_suffix(".copy")):
                _replace(target, document + text + b"}\n")
    return damaged


def _encode(values: object) -> bytes:
    return json.dumps(values, sort_keys=True, separators=(",", ":")).encode()


def _parse(raw: bytes) -> dict[str, Any]:
    match json.loads(raw):
        case {"format": int(version)} if version > FORMAT:
            raise NewerFormatError("it is from a newer version of Handheld")
        case {"format": 1, "values": dict(values), **rest}:
            if "crc" not in rest or rest["crc"] == zlib.crc32(_encode(values)):
                return values
    raise ValueError("not a whole file of saves")


def _replace(path: Path, contents: bytes) -> None:
    """In one step, so that a power cut leaves the old file or the new."""
    draft = path.with_suffix(".draft")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    """Keep other processes out of the folder, and then put its new names on disk."""
    if sys.platform == "win32":  # It can neither lock nor sync a folder.
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
        os.fsync(handle)
    finally:
        os.close(handle)
