"""A passive buzzer on a PWM pin."""

from collections.abc import Sequence
from queue import Empty, SimpleQueue
from threading import Thread

from gpiozero import PWMOutputDevice

from drivers.hal import Note
from drivers.pi.pins import claiming


class Buzzer:
    def __init__(self, pin: int) -> None:
        with claiming(pin):
            self._pin = PWMOutputDevice(pin)
        self._tunes: SimpleQueue[Sequence[Note] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="buzzer", daemon=True)
        self._thread.start()

    def play(self, tune: Sequence[Note]) -> None:
        self._tunes.put(tune)

    def close(self) -> None:
        self._tunes.put(None)
        self._thread.join()
        self._pin.close()

    def _run(self) -> None:
        tune: Sequence[Note] | None = ()
        while tune is not None:
            note, rest = tune[0] if tune else None, tune[1:]
            if note and note.hz:
                self._pin.frequency = note.hz
                self._pin.value = 0.5
            else:
                self._pin.off()
            try:
                tune = self._tunes.get(timeout=note.ms / 1000 if note else None)
            except Empty:
                tune = rest
