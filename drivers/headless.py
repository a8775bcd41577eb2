"""The back end with no hardware: a script presses the buttons and a virtual clock keeps time."""

import re
from collections import deque
from typing import NamedTuple

from drivers.common import Silence
from drivers.hal import Button, ButtonEvent, Device, Frame, Geometry, UserError
from drivers.recording import MAX_FRAMES, Recording

TAP_MS = 40
GAP_MS = 60  # After each release.
LONGEST_WORD_MS = 3_600_000

_BUTTONS = "|".join(button.value for button in Button)
_WORD = re.compile(rf"(?P<tap>{_BUTTONS})|(?:hold:(?P<hold>{_BUTTONS})|wait):(?P<ms>[0-9]{{1,18}})")


class Script(NamedTuple):
    events: list[ButtonEvent]
    duration: int


def parse_script(text: str) -> Script:
    events: list[ButtonEvent] = []
    now = 0
    for number, line in enumerate(text.splitlines(), 1):
        for word in line.partition("#")[0].split():
            match = _WORD.fullmatch(word.lower())
            if not match:
                raise UserError(
                    f"script line {number}: {word[:40]!r} is not a word; "
                    f"use {_BUTTONS.replace('|', ', ')}, hold:BUTTON:MS or wait:MS"
                )
            ms = int(match["ms"] or TAP_MS)
            if ms > LONGEST_WORD_MS:
                raise UserError(
                    f"script line {number}: {word!r} is too long; the most is {LONGEST_WORD_MS} ms"
                )
            if name := match["tap"] or match["hold"]:
                button = Button(name)
                events += [ButtonEvent(button, True, now), ButtonEvent(button, False, now + ms)]
                now += GAP_MS
            now += ms
    return Script(events, now)


class Playback:
    """A script as Input, Clock and Power: waiting is what moves the clock."""

    def __init__(self) -> None:
        self._events: deque[ButtonEvent] = deque()
        self._now = self._end = 0

    def append(self, script: Script) -> None:
        self._events.extend(event._replace(at=self._end + event.at) for event in script.events)
        self._end += script.duration

    def wait(self, until: int | None) -> list[ButtonEvent]:
        upcoming = self._events[0].at if self._events else self._end
        self._now = upcoming if until is None else min(upcoming, until)
        # What was due at this same moment comes first, so a word sees the last one's full effect.
        if self._events and self._now != until:
            return [self._events.popleft()]
        return []

    def wake(self) -> None:
        pass

    def now(self) -> int:
        return self._now

    def is_on(self) -> bool:
        return bool(self._events) or self._now < self._end

    def switch_off(self) -> None:
        self._events.clear()
        self._end = self._now

    def tend(self) -> int | None:
        return None


class Headless:
    """Plays what is appended to `playback`. Keeps the last frame, and all of them if recording."""

    frame: Frame

    def __init__(self, geometry: Geometry, recording: Recording | None = None) -> None:
        self.geometry = geometry
        self.playback = playback = Playback()
        self.device = Device(playback, self, Silence(), playback, playback)
        self._recording = recording

    def set_brightness(self, brightness: float) -> None:
        pass

    def show(self, frame: Frame) -> None:
        self.frame = frame
        if self._recording:
            if self._recording.is_full:
                raise UserError(f"a GIF holds {MAX_FRAMES} frames at most; shorten the script")
            self._recording.add(frame, self.device.clock.now())
