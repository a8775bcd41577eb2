"""Turns timed frames into an animated GIF."""

from itertools import pairwise
from pathlib import Path

from drivers.hal import Frame

MAX_FRAMES = 3000  # Pillow holds them all in memory while it writes.
TICK_MS = 20  # Browsers slow down any frame that is shorter.
LONGEST_MS = 60_000


class Recording:
    def __init__(self) -> None:
        self._frames: dict[int, Frame] = {}

    @property
    def is_full(self) -> bool:
        return len(self._frames) >= MAX_FRAMES

    def add(self, frame: Frame, at: int) -> None:
        self._frames[at // TICK_MS] = frame

    def save(self, path: Path, until: int) -> None:
        ticks = [*self._frames, max(until // TICK_MS, max(self._frames) + 1)]
        durations = [min((end - start) * TICK_MS, LONGEST_MS) for start, end in pairwise(ticks)]
        first, *rest = (frame.image() for frame in self._frames.values())
        timing = durations if rest else durations[0]
        first.save(path, "GIF", save_all=True, append_images=rest, duration=timing, loop=0)
