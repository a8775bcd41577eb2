"""All that the console saves, in sections that are read when asked for and written when told."""

import json
import sys
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from drivers.hal import UserError
from handheld.shell import savefile

PLAYERS = (1, 2, 3, 4)

Value = TypeVar("Value")


class Section:
    """One file's values. With no path, nothing outlives the process."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.fault: OSError | None = None  # Why it can't be saved.
        self.was_damaged = False
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, str] = {}  # As JSON, which the game can't change behind our back.
        self._needs_repair = False
        self._lock = Lock()
        if path:
            try:
                self._values, damaged = savefile.read(path)
            except OSError as error:
                self._fail(error)
            else:
                self._needs_repair = self.was_damaged = bool(damaged)

    def get(self, key: str, default: Value) -> Value:
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        text = json.dumps(value, default=attrgetter("value"))  # An Enum is saved as its value.
        if value is None:
            self._values.pop(key, None)
        else:
            self._values[key] = json.loads(text)
        if self.path:
            with self._lock:
                self._unsaved[key] = text

    def keys(self) -> list[str]:
        return list(self._values)

    def clear(self) -> None:
        for key in self.keys():
            self.set(key, None)

    @property
    def has_changes(self) -> bool:
        return self._needs_repair or bool(self._unsaved)

    def flush(self) -> None:
        if not (self.path and self.has_changes):
            return
        with self._lock:
            changes = dict(self._unsaved)
        try:
            damaged = savefile.update(self.path, {k: json.loads(v) for k, v in changes.items()})
        except OSError as error:
            self._fail(error)
            return
        for path in damaged:
            print(f"handheld: {path} was damaged, and is kept as .damaged-N", file=sys.stderr)
        self.fault, self._needs_repair = None, False
        with self._lock:
            self._unsaved = dict(self._unsaved.items() - changes.items())

    def _fail(self, error: OSError) -> None:
        if not self.fault:
            print(f"handheld: can't save {self.path}: {error.strerror or error}", file=sys.stderr)
        self.fault = error


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._sections: dict[str, Section] = {}
        self._flushing = Lock()

    @property
    def settings(self) -> Section:
        return self._section("settings")

    @property
    def player(self) -> int:
        player = self.settings.get("player", 1)
        return player if player in PLAYERS else 1

    def saves(self, name: str) -> Section:
        """A section of the current player's own."""
        return self._section(f"player-{self.player}/{name}")

    def library(self, game: str, name: str) -> Section:
        """A section of one game's that all players share."""
        return self._section(f"{game}/{name}")

    @property
    def has_changes(self) -> bool:
        return any(section.has_changes for section in self._open_sections())

    @property
    def has_fresh_changes(self) -> bool:
        """Changes whose write has not already failed."""
        return any(section.has_changes and not section.fault for section in self._open_sections())

    @property
    def is_failing(self) -> bool:
        return any(section.fault for section in self._open_sections())

    def take_damaged(self) -> list[Section]:
        """The sections whose files were found damaged since this was last asked."""
        damaged = [section for section in self._open_sections() if section.was_damaged]
        for section in damaged:
            section.was_damaged = False
        return damaged

    def refresh(self) -> None:
        """Forget what is safe on disk, so as to see other processes' changes and free memory."""
        self._sections = {
            name: section
            for name, section in self._sections.items()
            if section.has_changes or section.was_damaged or not section.path
        }

    def flush(self) -> None:
        """Write all changes, in the order that their sections were opened. Safe in any thread."""
        with self._flushing:
            for section in self._open_sections():
                section.flush()

    def close(self) -> None:
        """Flush, for a command that has failed if its changes can't be saved."""
        self.flush()
        if self.has_changes:
            raise UserError(f"not everything was saved; check that {self.folder} can be written")

    def _open_sections(self) -> list[Section]:
        return list(self._sections.values())

    def _section(self, name: str) -> Section:
        if name not in self._sections:
            self._sections[name] = Section(self.folder / f"{name}.json" if self.folder else None)
        return self._sections[name]
