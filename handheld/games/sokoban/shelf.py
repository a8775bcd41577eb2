"""The sets of levels as the player meets them: named, numbered and in order."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

from handheld.game import Choices, Context
from handheld.games.sokoban.formats import Level
from handheld.games.sokoban.lessons import TIPS, TITLES
from handheld.games.sokoban.library import LevelSet, level_sets, locate
from handheld.ui.strings import Label


class Numbers(Mapping[str, str]):
    """Each level's label, by fingerprint. A level that comes twice has its first number."""

    def __init__(self, level_set: LevelSet) -> None:
        self.indexes: dict[str, int] = {}
        for index, fingerprint in enumerate(level_set.fingerprints):
            self.indexes.setdefault(fingerprint, index)
        self._count = level_set.count

    def __getitem__(self, fingerprint: str) -> str:
        return f"{self.indexes[fingerprint] + 1}/{self._count}"

    def __iter__(self) -> Iterator[str]:
        return iter(self.indexes)

    def __len__(self) -> int:
        return len(self.indexes)


class Place(NamedTuple):
    level_set: LevelSet
    at: int

    @property
    def level(self) -> Level:
        return self.level_set.level(self.at)

    @property
    def title(self) -> Label:
        return _label(self.level_set, self.level.title or str(self.at + 1))

    @property
    def tip(self) -> Label | None:
        return TIPS.get(self.level.title) if self.level_set.shipped else None

    @property
    def choices(self) -> Choices:
        return {"set": self.level_set.key, "level": self.level_set.fingerprints[self.at]}


class Shelf:
    def __init__(self, context: Context) -> None:
        self.sets = level_sets(context)
        self.numbers = lru_cache(maxsize=2)(Numbers)

    @cached_property
    def titles(self) -> Mapping[str, Label]:
        return {level_set.key: set_title(level_set) for level_set in self.sets}

    def chosen_set(self, choices: Choices) -> LevelSet:
        """Or the first, if that one is gone or its levels are lost."""
        named = (it for it in self.sets if it.key == choices.get("set") and it.fingerprints)
        return next(named, self.sets[0])

    def place(self, choices: Choices) -> Place:
        level_set, fingerprint = self.chosen_set(choices), choices["level"]
        if (index := self.numbers(level_set).indexes.get(fingerprint)) is not None:
            return Place(level_set, index)
        if found := locate(self.sets, fingerprint):  # Its set was edited and imported again.
            return Place(*found)
        raise LookupError("that level is no longer on the console")

    def after(self, place: Place) -> Place | None:
        level_set, at = place
        for index in self.numbers(level_set).indexes.values():
            if index > at:
                return Place(level_set, index)
        later = self.sets[self.sets.index(level_set) + 1 :]
        return next((Place(it, 0) for it in later if it.fingerprints), None)


# The options screen asks at every frame. A new visit to the game brings a new context.
shelf_for = cast("Callable[[Context], Shelf]", lru_cache(maxsize=1)(Shelf))


def set_title(level_set: LevelSet) -> Label:
    return _label(level_set, level_set.title)


def _label(level_set: LevelSet, text: str) -> Label:
    return TITLES.get(text, text) if level_set.shipped else text
