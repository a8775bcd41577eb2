"""What a player has done on each level, by its fingerprint."""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from handheld.game import Saves
from handheld.games.sokoban.formats import Level
from handheld.games.sokoban.library import LevelSet, solution_key
from handheld.games.sokoban.rules import count_pushes

_SOLVED, _HELPED, _PUSHES = solution_key(""), "helped/", "pushes/"


class Grade(Enum):
    UNSOLVED = 0
    HELPED = 1
    SOLVED = 2
    PAR = 3


class Best(NamedTuple):
    """Finishes with help set no record. The fewest moves and pushes may be from two games."""

    grade: Grade
    solution: str = ""  # The one with the fewest moves.
    pushes: int = 0


class Progress:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def best(self, level: Level) -> Best:
        solution = self._saves.get(_SOLVED + level.fingerprint, "")
        if not solution:
            helped = self._saves.get(_HELPED + level.fingerprint, False)
            return Best(Grade.HELPED if helped else Grade.UNSOLVED)
        pushes = self._saves.get(_PUSHES + level.fingerprint, 0)
        if not 0 < pushes < count_pushes(solution):
            pushes = count_pushes(solution)
        par = level.par
        return Best(Grade.PAR if par and pushes <= par.pushes else Grade.SOLVED, solution, pushes)

    def record(self, level: Level, solution: str, *, helped: bool) -> bool:
        """Note a win, and say whether it broke a record."""
        best, pushes = self.best(level), count_pushes(solution)
        if helped:
            self._saves.set(_HELPED + level.fingerprint, True)
            return False
        old = level.checked(best.solution)
        fewest = min(pushes, best.pushes) if old else pushes
        self._saves.set(_PUSHES + level.fingerprint, fewest)
        if not old or (len(solution), pushes) < (len(old), count_pushes(old)):
            self._saves.set(_SOLVED + level.fingerprint, solution)
        return bool(old) and (len(solution) < len(old) or pushes < best.pushes)

    def solved(self) -> set[str]:
        """The levels that were won with no help."""
        return self._fingerprints(_SOLVED)

    def finished(self) -> set[str]:
        return self.solved() | self._fingerprints(_HELPED)

    def first_unfinished(self, fingerprints: Collection[str]) -> str:
        """Or the first of all."""
        get = self._saves.get
        waiting = (
            it for it in fingerprints if not (get(_SOLVED + it, "") or get(_HELPED + it, False))
        )
        return next(waiting, next(iter(fingerprints)))

    def _fingerprints(self, prefix: str) -> set[str]:
        keys = self._saves.keys()
        return {key.removeprefix(prefix) for key in keys if key.startswith(prefix)}


def tally(level_set: LevelSet, finished: set[str]) -> str:
    done = sum(map(finished.__contains__, level_set.fingerprints)) if finished else 0
    return f"{done}/{level_set.count}"
