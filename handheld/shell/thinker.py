"""Where searches run: one job at a time, and a new one makes the last one stale."""

from threading import Event
from typing import Any, Protocol

from handheld.search import Job, Limit


class Thinker(Protocol):
    def submit(self, job: Job[Any], limit: Limit, pace_ms: int = 0) -> None: ...

    def cancel(self) -> None: ...

    def collect(self) -> list[Any]:
        """The current job's answer, once, in a list that is empty until it is ready."""


class InlineThinker:
    """Answers at once and ignores time limits, so that a headless run repeats exactly."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Job[Any], Limit]] = []

    def submit(self, job: Job[Any], limit: Limit, pace_ms: int = 0) -> None:
        self._waiting = [(job, limit._replace(seconds=None))]

    def cancel(self) -> None:
        self._waiting = []

    def collect(self) -> list[Any]:
        waiting, self._waiting = self._waiting, []
        return [job(limit, Event()) for job, limit in waiting]
