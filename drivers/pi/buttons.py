"""Buttons that pull GPIO pins to ground."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from queue import Empty, SimpleQueue

from gpiozero import DigitalInputDevice

from drivers.common import Contacts
from drivers.hal import Button, ButtonEvent, Clock
from drivers.pi.pins import claiming


class PinButtons:
    def __init__(self, wiring: Mapping[Button, Sequence[int]], clock: Clock) -> None:
        self._clock = clock
        self._contacts = Contacts(clock)
        self._queue: SimpleQueue[list[ButtonEvent]] = SimpleQueue()
        with ExitStack() as claimed:
            for button, pins in wiring.items():
                for pin in pins:
                    with claiming(pin):
                        # No bounce_time: under lgpio it delays every press and drops short ones.
                        contact = claimed.enter_context(DigitalInputDevice(pin, pull_up=True))
                        contact.when_activated = partial(self._on_edge, pin, button)
                        contact.when_deactivated = partial(self._on_edge, pin, None)
            self._claimed = claimed.pop_all()

    def wait(self, until: int | None) -> list[ButtonEvent]:
        timeout = None if until is None else max(0, until - self._clock.now()) / 1000
        events: list[ButtonEvent] = []
        with suppress(Empty):
            events += self._queue.get(timeout=timeout)
            while True:
                events += self._queue.get_nowait()
        return events

    def wake(self) -> None:
        self._queue.put([])

    def close(self) -> None:
        self._claimed.close()

    def _on_edge(self, pin: int, button: Button | None) -> None:
        # One gpiozero thread runs every callback and dies on an exception, so this only queues.
        self._queue.put(self._contacts.update(pin, button))
