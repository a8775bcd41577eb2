"""Keeps the console's sets in step with the folders where players drop level files.

It runs at every start, so a file that has not changed costs only a look at its size and time.
"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from drivers.hal import UserError
from handheld.shell.store import Section, Store

BOOT_FOLDER = Path("/boot/firmware/handheld/levels")
SUFFIXES = (".sok", ".xsb", ".txt", ".slc")
TRIES = 2  # A power cut may end one. A file that ends two is too much for this machine.


def import_dropped(home: Path, *folders: Path) -> None:
    """From these folders and the data folder's own. Nothing in them can stop the console."""
    for folder in (home / "levels/sokoban", *folders):
        try:
            if folder.is_dir():
                _follow(home, folder)
        except Exception as error:
            print(f"handheld: can't import from {folder}: {error}", file=sys.stderr)


def _follow(home: Path, folder: Path) -> None:
    store = Store(home)
    records = store.library("sokoban", "dropped")  # By path: its stamp, its tries and its set.
    stamps = dict(_stamps(folder))
    sets_before = _sets_of(records)
    for name in set(records.keys()) - stamps.keys():
        if Path(name).is_relative_to(folder):
            records.set(name, None)
    for name, stamp in stamps.items():
        record: dict[str, Any] = records.get(name, {})
        tries = record.get("tries", 0) if record.get("stamp") == stamp else 0
        if tries < TRIES:
            records.set(name, record | {"stamp": stamp, "tries": tries + 1})
            store.close()
            key = _import(home, Path(name), sets_before | _sets_of(records))
            # A file that has gone bad keeps the set that it last gave.
            records.set(name, record | {"stamp": stamp, "tries": TRIES} | key)
    if unwanted := sets_before - _sets_of(records):
        from handheld.games.sokoban.library import remove_set

        for stale in unwanted:
            remove_set(partial(store.library, "sokoban"), stale)
    store.close()


def _stamps(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """Names that start with a dot are not the player's: macOS leaves them on every card."""
    with os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(Path(entry.path))
            elif entry.name.lower().endswith(SUFFIXES) and entry.is_file():
                yield entry.path, [entry.stat().st_size, entry.stat().st_mtime_ns]


def _sets_of(records: Section) -> set[str]:
    entries: Iterator[dict[str, Any]] = (records.get(name, {}) for name in records.keys())  # noqa: SIM118
    return {entry["set"] for entry in entries if entry.get("set")}


def _import(home: Path, path: Path, dropped_sets: set[str]) -> dict[str, str]:
    """Changes to the file's record. A set that was imported by hand must not go with the file."""
    from handheld.cli.sokoban.files import shown, warn
    from handheld.cli.sokoban.sets import ConsoleSets

    try:
        added = ConsoleSets(home).import_file(path)
    except Exception as error:
        warn(str(error) if isinstance(error, UserError) else f"{shown(path)}: {error!r}")
        return {}
    if not added or (added.replaced and added.replaced.key not in dropped_sets):
        return {"set": ""}
    return {"set": added.level_set.key}
