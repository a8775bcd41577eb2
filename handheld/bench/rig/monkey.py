"""A seeded player who presses anything, and an opponent that doesn't keep it waiting."""

import time
from random import Random
from typing import Any

from drivers.common import Silence
from drivers.hal import Button, ButtonEvent, Device, Display
from handheld.search import Job, Limit
from handheld.shell.thinker import InlineThinker

# Mostly onward, so that games get played to their ends.
WEIGHTS = dict.fromkeys(Button, 14) | {Button.A: 28, Button.B: 6, Button.MENU: 2}
PAUSES_MS = (20, 20, 200, 1000)
MOST_NODES = 300


class Monkey:
    """The Input, Clock and Power of a console that runs until `presses_left` is 0."""

    def __init__(self, seed: int, presses: int = 0) -> None:
        self.presses_left = presses
        self._random = Random(seed)
        self._now = 0
        self._held: Button | None = None

    def device(self, display: Display) -> Device:
        return Device(self, display, Silence(), self, self)

    def wait(self, until: int | None) -> list[ButtonEvent]:
        random, began = self._random, self._now
        if random.random() < (0.8 if self._held else 0.15):
            self._now += random.choice(PAUSES_MS)
            return []
        self._now += 60
        self.presses_left -= 1
        events = [ButtonEvent(self._held, False, began)] if self._held else []
        [button] = random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        events.append(ButtonEvent(button, True, began + 20))
        self._held = button if random.random() < 0.01 else None
        return events if self._held else [*events, ButtonEvent(button, False, began + 40)]

    def wake(self) -> None:
        pass

    def now(self) -> int:
        return self._now

    def is_on(self) -> bool:
        return self.presses_left > 0

    def switch_off(self) -> None:
        pass

    def tend(self) -> int | None:
        return None


class HastyThinker(InlineThinker):
    """It counts its `seconds`, which on a live console are the worker's and not the frame's."""

    seconds = 0.0

    def submit(self, job: Job[Any], limit: Limit, pace_ms: int = 0) -> None:
        super().submit(job, limit._replace(nodes=min(limit.nodes or MOST_NODES, MOST_NODES)))

    def collect(self) -> list[Any]:
        began = time.thread_time()
        answers = super().collect()
        self.seconds += time.thread_time() - began
        return answers
