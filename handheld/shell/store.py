"""All that the console saves: a JSON file a section. docs/saves.md has the format."""

import json
import os
import sys
from itertools import count
from pathlib import Path
from typing import Any

from handheld.game import Value

FORMAT = 1


class _NewerFormatError(Exception):
    pass


class Section:
    """The settings, or one game's records. With no path, nothing outlives the process."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self._warned = False
        if path:
            try:
                self._values = _read(path)
            except (OSError, _NewerFormatError) as error:
                self._warn(error)

    def get(self, key: str, default: Value) -> Value:
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: Value) -> None:
        if self._values.get(key) != value:
            self._values[key] = self._unsaved[key] = value

    def flush(self) -> None:
        if not (self._path and self._unsaved):
            return
        try:
            # Read again, to keep what another process has saved meanwhile.
            _write(self._path, _read(self._path) | self._unsaved)
        except (OSError, _NewerFormatError) as error:
            self._warn(error)
        else:
            self._unsaved.clear()

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            print(f"handheld: playing on without saving {self._path}: {error}", file=sys.stderr)
        self._warned = True


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._sections: dict[str, Section] = {}

    def section(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = Section(self.folder / f"{name}.json" if self.folder else None)
        return self._sections[name]

    def flush(self) -> None:
        for section in self._sections.values():
            section.flush()


def _read(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise _NewerFormatError("it is from a newer version of Handheld")
        case {"format": 1, "values": dict(values)}:
            return values
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    print(f"handheld: {path} is damaged; it is kept as {aside.name}", file=sys.stderr)
    return {}


def _write(path: Path, values: dict[str, Any]) -> None:
    """Replace the file in one step, so that a power cut leaves the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".draft-{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            json.dump({"format": FORMAT, "values": values}, file, indent=1, sort_keys=True)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # The rename is only safe once the folder is on disk too.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
