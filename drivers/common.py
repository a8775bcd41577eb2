"""Small parts that more than one back end is built from."""

import time
from collections.abc import Hashable, Sequence

from drivers.hal import Button, ButtonEvent, Clock, Note


class SystemClock:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000


class Silence:
    """The speaker of a device that has none."""

    def play(self, tune: Sequence[Note]) -> None:
        pass


class PowerSwitch:
    def __init__(self) -> None:
        self._on = True

    def is_on(self) -> bool:
        return self._on

    def switch_off(self) -> None:
        self._on = False

    def tend(self) -> int | None:
        return None


class Contacts:
    """Joins the pins or keys that work one button: it is down while any of them is."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._closed: dict[Hashable, Button] = {}

    @property
    def held(self) -> set[Button]:
        return set(self._closed.values())

    def update(self, contact: Hashable, button: Button | None) -> list[ButtonEvent]:
        """Record which button the contact now holds, if any, and return the edges that makes."""
        before = self.held
        if button is None:
            self._closed.pop(contact, None)
        else:
            self._closed[contact] = button
        after, now = self.held, self._clock.now()
        released = [ButtonEvent(button, False, now) for button in before - after]
        return released + [ButtonEvent(button, True, now) for button in after - before]
