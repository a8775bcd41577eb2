"""The shell's side of the Context that it lends to a game."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from drivers.hal import Button
from handheld.game import Saves
from handheld.search import Answer, Job, Limit
from handheld.shell.screen import Console
from handheld.ui.timeline import Timeline
from handheld.ui.tunes import Tune

LEVELS = Path(__file__).parents[2] / "levels"


class _Thought(NamedTuple):
    job: Job[Any]
    limit: Limit
    then: Callable[[Any], None]


class GameContext:
    def __init__(self, console: Console, game: str, timeline: Timeline) -> None:
        self.geometry = console.geometry
        self.saves: Saves = console.store.section(game)
        self.random = Random(console.seeds.getrandbits(64))
        self.timeline = timeline
        self._console = console
        self._game = game
        self._thought: _Thought | None = None

    def play(self, tune: Tune) -> None:
        self._console.play(tune)

    def pause(self) -> None:
        self._console.screen.press(Button.MENU)

    def leave(self) -> None:
        self._console.screen.go_back()

    def level_files(self) -> Sequence[str]:
        return _level_files(self._game)

    def think(self, job: Job[Answer], limit: Limit, then: Callable[[Answer], None]) -> None:
        self._thought = _Thought(job, limit, then)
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
            self._console.thinker.submit(self._thought.job, self._thought.limit)

    def deliver_answer(self) -> bool:
        """Hand the scene its answer if that is ready, and say whether it was."""
        if self._thought and (answers := self._console.thinker.collect()):
            thought, self._thought = self._thought, None
            thought.then(answers[0])
            return True
        return False


@cache
def _level_files(game: str) -> tuple[str, ...]:
    return tuple(path.read_text("utf-8") for path in sorted((LEVELS / game).glob("[!.]*")))
