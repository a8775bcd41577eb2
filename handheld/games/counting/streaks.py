"""Wins in a row against each level of robot."""

from handheld.game import Choices, Saves
from handheld.games.counting.table import SOLO, level_of


class Streak:
    def __init__(self, saves: Saves, level: str) -> None:
        self._saves = saves
        self._key, self._best_key = f"streak/{level}", f"best-streak/{level}"

    @classmethod
    def at_stake(cls, saves: Saves, choices: Choices) -> "Streak | None":
        """None for a Custom game, which can be set up to be won, and for one with friends."""
        counts = choices["deal"] != "custom" and choices.get("players", SOLO) == SOLO
        return cls(saves, level_of(choices)) if counts else None

    @property
    def wins(self) -> int:
        return self._saves.get(self._key, 0)

    @property
    def best(self) -> int:
        return self._saves.get(self._best_key, 0)

    def extend(self) -> None:
        self._saves.set(self._key, self.wins + 1)
        self._saves.set(self._best_key, max(self.best, self.wins))

    def end(self) -> None:
        self._saves.set(self._key, 0)
