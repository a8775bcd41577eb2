"""Keeps a slow bus out of the console's loop."""

from collections.abc import Callable
from threading import Condition, Thread

from drivers.hal import Frame, Geometry


class FrameWriter:
    """A Display whose thread sends the newest frame, and drops those it had no time for."""

    def __init__(
        self, geometry: Geometry, send: Callable[[Frame], None], on_failure: Callable[[], None]
    ) -> None:
        self.geometry = geometry
        self._send = send
        self._on_failure = on_failure
        self._changed = Condition()
        self._waiting: Frame | None = None
        self._closing = False
        self._failure: Exception | None = None
        self._thread = Thread(target=self._run, name="panel", daemon=True)
        self._thread.start()

    def show(self, frame: Frame) -> None:
        with self._changed:
            self._waiting = frame
            self._changed.notify()

    def close(self) -> None:
        """Send the last frame and stop. Raises whatever made the thread fail."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()
        if self._failure:
            raise self._failure

    def _run(self) -> None:
        try:
            while frame := self._next_frame():
                self._send(frame)
        except Exception as error:
            self._failure = error
            self._on_failure()

    def _next_frame(self) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing)
            frame, self._waiting = self._waiting, None
            return frame
