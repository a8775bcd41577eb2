"""Turns raw edges into presses: debouncing and key repeat, for every back end."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from drivers.hal import Button, ButtonEvent, earliest

SETTLE_MS = 15
REPEAT_DELAY_MS = 300
REPEAT_MS = 80


class Press(NamedTuple):
    button: Button
    is_repeat: bool = False


class Keypad:
    """Acts on a contact's first edge, ignores it while it settles, then takes its true level."""

    def __init__(self) -> None:
        self._closed: set[Button] = set()
        self._held: set[Button] = set()
        self._settling: dict[Button, int] = {}
        self._repeat: tuple[Button, int] | None = None

    def presses(self, events: Iterable[ButtonEvent], now: int) -> Iterator[Press]:
        for button, pressed, at in events:
            yield from self._settle(at)
            (self._closed.add if pressed else self._closed.discard)(button)
            if button not in self._settling:
                yield from self._follow_contact(button, at)
        yield from self._settle(now)
        if self._repeat and self._repeat[1] <= now:
            button = self._repeat[0]
            self._repeat = button, now + REPEAT_MS  # From now, so that a stall brings no burst.
            yield Press(button, is_repeat=True)

    @property
    def is_repeating(self) -> bool:
        return self._repeat is not None

    def stop_repeating(self) -> None:
        """A button that is held does nothing more until it is pressed afresh."""
        self._repeat = None

    def deadline(self) -> int | None:
        """When `presses` must next be called, even with no events."""
        return earliest(*self._settling.values(), self._repeat[1] if self._repeat else None)

    def _settle(self, now: int) -> Iterator[Press]:
        while self._settling:
            button, settled = min(self._settling.items(), key=lambda item: item[1])
            if settled > now:
                return
            del self._settling[button]
            yield from self._follow_contact(button, settled)

    def _follow_contact(self, button: Button, at: int) -> Iterator[Press]:
        if (button in self._closed) == (button in self._held):
            return
        self._held ^= {button}
        self._settling[button] = at + SETTLE_MS
        if button in self._held:
            self._repeat = button, at + REPEAT_DELAY_MS
            yield Press(button)
        elif self._repeat and self._repeat[0] is button:
            self._repeat = None
