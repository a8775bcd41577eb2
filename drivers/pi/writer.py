"""Keeps a slow or faulty bus out of the console's loop."""

import sys
import time
from threading import Condition, Thread

from drivers.hal import Frame, UserError
from drivers.pi.bus import BUS_ERRORS, explain
from drivers.pi.panel import Panel

RETRY_SECONDS = 0.1
OPEN_ATTEMPTS = 30  # Early in a boot, the bus or its permissions may be a moment away.


class FrameWriter:
    """A Display whose thread sends the newest frame, and drops those it had no time for.

    After a bus error it restarts the panel until that works, and sends the picture whole.
    """

    def __init__(self, panel: Panel) -> None:
        self.geometry = panel.board.panel.geometry
        self._panel = panel
        self._changed = Condition()
        self._frame: Frame | None = None
        self._brightness = 1.0
        self._is_stale = self._is_closing = False
        self._open_patiently()
        self._thread = Thread(target=self._run, name="panel", daemon=True)
        self._thread.start()

    @property
    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def show(self, frame: Frame) -> None:
        with self._changed:
            self._frame, self._is_stale = frame, True
            self._changed.notify()

    def set_brightness(self, brightness: float) -> None:
        with self._changed:
            self._brightness, self._is_stale = brightness, True
            self._changed.notify()

    def close(self) -> None:
        """Blank the screen and close the bus."""
        with self._changed:
            self._is_closing = True
            self._changed.notify()
        self._thread.join()
        self._panel.close()

    def _open_patiently(self) -> None:
        for attempts_left in reversed(range(OPEN_ATTEMPTS)):
            try:
                self._panel.open()
                return
            except (*BUS_ERRORS, ImportError) as error:
                self._panel.close()
                if not attempts_left or isinstance(error, ImportError):
                    raise UserError(explain(error, self._panel.board.bus)) from error
            time.sleep(RETRY_SECONDS)

    def _run(self) -> None:
        panel, is_failing = self._panel, False
        while picture := self._next_picture(is_failing):
            try:
                if not panel.is_open:
                    panel.open()
                panel.show(*picture)
                is_failing = False
            except BUS_ERRORS as error:
                if not is_failing:
                    print(f"handheld: {explain(error, panel.board.bus)}; retrying", file=sys.stderr)
                is_failing = True
                panel.close()

    def _next_picture(self, is_failing: bool) -> tuple[Frame, float] | None:
        """Wait for something to send. None means that it is time to stop."""
        with self._changed:
            if is_failing:
                self._changed.wait_for(lambda: self._is_closing, RETRY_SECONDS)
                self._is_stale = not self._is_closing
            self._changed.wait_for(lambda: self._is_closing or (self._is_stale and self._frame))
            was_stale, self._is_stale = self._is_stale, False
            return (self._frame, self._brightness) if was_stale and self._frame else None
