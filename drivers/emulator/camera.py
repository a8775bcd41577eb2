"""Screenshots and GIFs of the emulated screen."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from drivers.hal import Clock, Frame
from drivers.recording import Recording


class Camera:
    _frame: Frame

    def __init__(self, folder: Path, clock: Clock) -> None:
        self.status = ""
        self._folder = folder
        self._clock = clock
        self._recording: Recording | None = None

    def see(self, frame: Frame) -> None:
        self._frame = frame
        if self._recording:
            self._recording.add(frame, self._clock.now())
            if self._recording.is_full:
                self.stop_recording()

    def take_screenshot(self) -> None:
        self._save("png", self._frame.image().convert("RGB").save)

    def toggle_recording(self) -> None:
        if self._recording:
            self.stop_recording()
        else:
            self._recording = Recording()
            self.status = "Recording..."
            self.see(self._frame)

    def stop_recording(self) -> None:
        recording, self._recording = self._recording, None
        if recording:
            self._save("gif", lambda path: recording.save(path, self._clock.now()))

    def _save(self, suffix: str, write: Callable[[Path], None]) -> None:
        stem = time.strftime("handheld-%Y%m%d-%H%M%S")
        paths = (self._folder / f"{stem}-{number}.{suffix}" for number in count(1))
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path = next(path for path in paths if not path.exists())
            write(path)
        except OSError as error:
            self.status = f"Not saved: {error.strerror}"
            print(f"Can't save in {self._folder}: {error.strerror}")
        else:
            self.status = f"Saved {path.name}"
            print(f"Saved {path}")
