"""A screen's own time, in milliseconds. It stands still while another screen is on top."""

from collections.abc import Callable
from typing import NamedTuple

FRAME_MS = 20
GLIDE_MS = 100
MOST_LATE_MS = 20


class _Timer(NamedTuple):
    due: int
    action: Callable[[], None]


class Timeline:
    def __init__(self) -> None:
        self.now = 0
        self._timer: _Timer | None = None
        self._animated_until = 0

    def after(self, ms: int, action: Callable[[], None]) -> None:
        """Call `action` once, `ms` from now, in place of any action that was waiting."""
        self._timer = _Timer(self.now + ms, action)

    def cancel(self) -> None:
        self._timer = None

    def animate(self, ms: int) -> None:
        """Have the screen redrawn continuously for that long."""
        self._animated_until = max(self._animated_until, self.now + ms)

    # The rest is for the shell.

    def next_wake(self) -> int | None:
        """How long the shell may sleep, or None if nothing is going to happen."""
        waits = [self._timer.due - self.now] if self._timer else []
        if self._animated_until > self.now:
            waits.append(min(FRAME_MS, self._animated_until - self.now))
        return min(waits, default=None)

    def elapse(self, ms: int) -> bool:
        """Let time pass, and say whether an animation moved."""
        was_animating = self._animated_until > self.now
        if self._timer:  # Time lost in a stall stays lost: no burst of steps to catch up.
            ms = min(ms, self._timer.due - self.now + MOST_LATE_MS)
        self.now += ms
        return was_animating

    def fire(self) -> bool:
        """Run the waiting action if it is due, and say whether it was."""
        timer, now = self._timer, self.now
        if timer is None or timer.due > now:
            return False
        # It runs as of when it was due, so that a chain of timers doesn't drift.
        self._timer, self.now = None, timer.due
        timer.action()
        self.now = now
        return True


class Glide:
    """A number that eases to each new target."""

    def __init__(self, timeline: Timeline, value: float) -> None:
        self._timeline = timeline
        self._start = self._target = value
        self._began = timeline.now

    @property
    def value(self) -> float:
        left = max(0.0, 1 - (self._timeline.now - self._began) / GLIDE_MS)
        return self._target + (self._start - self._target) * left * left

    def to(self, target: float, *, start: float | None = None) -> None:
        self._start = self.value if start is None else start
        # A frame's head start, so that the very first picture answers the press.
        self._target, self._began = target, self._timeline.now - FRAME_MS
        self._timeline.animate(GLIDE_MS - FRAME_MS)
