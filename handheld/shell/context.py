"""The shell's side of the Context that it lends to a game."""

import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from drivers.hal import Button
from handheld.game import Choices, Saves
from handheld.search import Answer, Job, Limit
from handheld.shell.screen import Console
from handheld.ui.timeline import Timeline
from handheld.ui.tunes import Tune

LEVELS = Path(__file__).parents[2] / "levels"
LONGEST_READ = 16 << 20  # More than any game takes, so that each can tell what is too long.


class _Thought(NamedTuple):
    job: Job[Any]
    limit: Limit
    then: Callable[[Any], None]
    pace_ms: int


class GameContext:
    def __init__(
        self,
        console: Console,
        game: str,
        timeline: Timeline,
        seed: int,
        restart: Callable[[Choices], None] = lambda changes: None,
    ) -> None:
        self.geometry = console.geometry
        self.saves: Saves = console.store.saves(game)
        self.random = Random(seed)
        self.timeline = timeline
        self._console = console
        self._game = game
        self._restart = restart
        self._thought: _Thought | None = None

    def play(self, tune: Tune) -> None:
        self._console.play(tune)

    def pause(self) -> None:
        self._console.screen.press(Button.MENU)

    def leave(self) -> None:
        self._console.screen.go_back()

    def restart(self, changes: Choices) -> None:
        self._restart(changes)

    def library(self, name: str) -> Saves:
        return self._console.store.library(self._game, name)

    def level_files(self) -> Mapping[str, bytes]:
        return _shipped_levels(self._game)

    def own_level_files(self) -> Mapping[str, bytes]:
        home = self._console.store.folder
        return _read_folder(home / "levels" / self._game) if home else {}

    def think(
        self, job: Job[Answer], limit: Limit, then: Callable[[Answer], None], pace_ms: int = 0
    ) -> None:
        self._thought = _Thought(job, limit, then, pace_ms)
        self.resume_thinking()

    def stop_thinking(self) -> None:
        self.suspend_thinking()
        self._thought = None

    # The rest is for the shell.

    def suspend_thinking(self) -> None:
        if self._thought:
            self._console.thinker.cancel()

    def resume_thinking(self) -> None:
        if self._thought:
            job, limit, _then, pace_ms = self._thought
            self._console.thinker.submit(job, limit, pace_ms)

    def deliver_answer(self) -> bool:
        """Hand the scene its answer if that is ready, and say whether it was."""
        if self._thought and (answers := self._console.thinker.collect()):
            thought, self._thought = self._thought, None
            thought.then(answers[0])
            return True
        return False


@cache
def _shipped_levels(game: str) -> Mapping[str, bytes]:
    return _read_folder(LEVELS / game)


def _read_folder(folder: Path) -> dict[str, bytes]:
    files = {}
    for path in sorted(folder.glob("[!.]*")):
        try:
            with path.open("rb") as file:
                files[path.name] = file.read(min(path.stat().st_size, LONGEST_READ))
        except OSError as error:
            print(f"handheld: skipping {path}: {error.strerror}", file=sys.stderr)
    return files
