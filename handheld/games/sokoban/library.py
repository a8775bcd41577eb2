"""The console's sets of levels: the shipped ones, then those that were imported.

Imported sets are listed in one section of the store, and each has a section of its own. That holds
pages of levels, compressed, so that opening one level of thousands reads little and parses less.
"""

import json
import re
import zlib
from abc import ABC, abstractmethod
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, NamedTuple, Protocol

from handheld.fingerprint import FINGERPRINT_LENGTH, fingerprint_of
from handheld.game import Saves
from handheld.games.sokoban.formats import Collection, Level, LevelFileError, read_levels

INDEX = "sets"
PAGE_LEVELS = 50

Sections = Callable[[str], Saves]  # As Context.library.


class Source(Protocol):
    """The part of a Context that levels come from."""

    def library(self, name: str) -> Saves: ...

    def level_files(self) -> Mapping[str, bytes]: ...


class LevelSet(ABC):
    shipped = False

    def __init__(self, key: str, title: str, levels: int) -> None:
        self.key = key
        self.title = title
        self.count = levels

    @property
    @abstractmethod
    def fingerprints(self) -> Sequence[str]: ...

    @abstractmethod
    def level(self, index: int) -> Level: ...

    def levels(self) -> Iterator[Level]:
        return map(self.level, range(self.count))


class _ShippedSet(LevelSet):
    """Our own files name their set and solve each level, so neither fact needs them parsed."""

    shipped = True

    def __init__(self, key: str, text: str) -> None:
        title = text.partition("Collection: ")[2].partition("\n")[0].strip()
        super().__init__(key, title, text.count("\nSolution"))
        self._text = text

    @cached_property
    def _levels(self) -> Sequence[Level]:
        return read_levels(self._text)

    @cached_property
    def fingerprints(self) -> Sequence[str]:
        return [level.fingerprint for level in self._levels]

    def level(self, index: int) -> Level:
        return self._levels[index]


class _ImportedSet(LevelSet):
    def __init__(self, key: str, title: str, levels: int, sections: Sections) -> None:
        super().__init__(key, title, levels)
        self._sections = sections

    @cached_property
    def fingerprints(self) -> Sequence[str]:
        joined = self._contents.get("fingerprints", "")
        starts = range(0, len(joined), FINGERPRINT_LENGTH)
        return [joined[start : start + FINGERPRINT_LENGTH] for start in starts]

    def level(self, index: int) -> Level:
        page, place = divmod(range(self.count)[index], PAGE_LEVELS)
        pages: list[str] = self._contents.get("pages", [])
        if not pages:
            raise LevelFileError(f"the levels of {self.title} are lost; import it again")
        return _unpacked(pages[page])[place]

    @property
    def _contents(self) -> Saves:
        return self._sections(_section_name(self.key))


class Added(NamedTuple):
    level_set: LevelSet
    replaced: LevelSet | None  # An earlier import of the same set.


def level_sets(source: Source) -> Sequence[LevelSet]:
    shipped = [_shipped_set(name, raw) for name, raw in source.level_files().items()]
    return shipped + imported_sets(source.library)


def imported_sets(sections: Sections) -> list[LevelSet]:
    entries = sorted(_index(sections).items(), key=lambda item: item[1][0])
    return [_ImportedSet(key, title, levels, sections) for key, (_, title, levels) in entries]


def locate(sets: Sequence[LevelSet], fingerprint: str) -> tuple[LevelSet, int] | None:
    """The first set with that level, and its index there. It loads each set that it tries."""
    for level_set in sets:
        if fingerprint in level_set.fingerprints:
            return level_set, level_set.fingerprints.index(fingerprint)
    return None


def solution_key(fingerprint: str) -> str:
    """Where the player's saves have their best solution."""
    return f"solution/{fingerprint}"


def add_set(sections: Sections, collection: Collection) -> Added:
    """Keep the playable levels, in place of any earlier version of the set.

    That is one with the same levels; or with the same title, if most of its levels are still here.
    """
    levels = [level for level in collection.levels if not level.problem]
    if not levels:
        raise LevelFileError("none of its levels can be played")
    fingerprints = [level.fingerprint for level in levels]
    key = fingerprint_of("".join(sorted(fingerprints)))
    contents = sections(_section_name(key))
    starts = range(0, len(levels), PAGE_LEVELS)
    contents.set("pages", [_packed(levels[start : start + PAGE_LEVELS]) for start in starts])
    contents.set("fingerprints", "".join(fingerprints))

    sets, index = imported_sets(sections), _index(sections)
    title, kept = collection.title or "Levels", set(fingerprints)
    namesakes = (it for it in sets if re.fullmatch(rf"{re.escape(title)}( \(\d+\))?", it.title))
    versions = (it for it in namesakes if 2 * len(kept.intersection(it.fingerprints)) > it.count)
    earlier = next((it for it in sets if it.key == key), None) or next(versions, None)
    if earlier and earlier.key != key:
        remove_set(sections, earlier.key)
    taken = {it.title for it in sets if it is not earlier}
    if title in taken:
        title = next(it for number in count(2) if (it := f"{title} ({number})") not in taken)
    last = max((order for order, _, _ in index.values()), default=0)
    order = index[earlier.key][0] if earlier else last + 1
    sections(INDEX).set(key, {"order": order, "title": title, "levels": len(levels)})
    return Added(_ImportedSet(key, title, len(levels), sections), earlier)


def remove_set(sections: Sections, key: str) -> None:
    """The players' solutions stay, in case its levels come back."""
    sections(INDEX).set(key, None)
    for name in ("pages", "fingerprints"):
        sections(_section_name(key)).set(name, None)


def forget_parsed_levels() -> None:
    _shipped_set.cache_clear()
    _unpacked.cache_clear()


def _index(sections: Sections) -> dict[str, tuple[int, str, int]]:
    index, entries = sections(INDEX), {}
    for key in index.keys():  # noqa: SIM118 - not a dictionary
        entry: dict[str, Any] = index.get(key, {})
        match entry:
            case {"order": int(order), "title": str(title), "levels": int(levels)} if levels > 0:
                entries[key] = order, title, levels
    return entries


def _section_name(key: str) -> str:
    return f"set-{key}"


@lru_cache(maxsize=16)
def _shipped_set(name: str, raw: bytes) -> LevelSet:
    return _ShippedSet(name.removesuffix(".sok"), raw.decode())


def _packed(levels: Sequence[Level]) -> str:
    page = [(level.title, level.author, level.rows, level.solution) for level in levels]
    return b2a_base64(zlib.compress(json.dumps(page).encode(), 3), newline=False).decode()


@lru_cache(maxsize=4)
def _unpacked(page: str) -> Sequence[Level]:
    levels = json.loads(zlib.decompress(a2b_base64(page)))
    return [Level(title, author, rows, [lurd]) for title, author, rows, lurd in levels]
