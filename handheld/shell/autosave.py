"""When to write: soon after a record, now and then for the game in hand, and never while idle."""

from collections.abc import Callable
from threading import Thread

from drivers.hal import earliest
from handheld.shell.store import Store

GATHER_MS = 300  # So that a run of changes is one write.
GAME_IN_HAND_MS = 4000
RETRY_MS = 10_000


class Autosave:
    def __init__(
        self, store: Store, note_game: Callable[[], None], wake: Callable[[], None] | None
    ) -> None:
        """With `wake`, writes happen in a thread, which calls it when done."""
        self._store = store
        self._note_game = note_game
        self._wake = wake
        self._note_at: int | None = None
        self._write_at: int | None = None
        self._is_writing = False

    def deadline(self) -> int | None:
        return earliest(self._note_at, self._write_at)

    def update(self, now: int, *, played: bool) -> None:
        if played and self._note_at is None:
            self._note_at = now + GAME_IN_HAND_MS
        if self._note_at is not None and self._note_at <= now:
            self._note_at = None
            self._note_game()
        if self._write_at is not None and self._write_at <= now:
            self._write_at = None
            self._is_writing = True
            if self._wake:
                Thread(target=self._write, name="autosave").start()
            else:
                self._write()
        if self._write_at is None and not self._is_writing and self._store.has_changes:
            self._write_at = now + (GATHER_MS if self._store.has_fresh_changes else RETRY_MS)

    def _write(self) -> None:
        try:
            self._store.flush()
        finally:
            self._is_writing = False
            if self._wake:
                self._wake()
