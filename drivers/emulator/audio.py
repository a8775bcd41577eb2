"""Plays tunes as a square wave, the sound that a buzzer makes."""

from array import array
from collections.abc import Sequence

import pygame

from drivers.common import Silence
from drivers.hal import Note, Speaker

RATE = 44_100
VOLUME = 2500
FADE_SAMPLES = 200  # A note that stops dead clicks.


def open_speaker() -> Speaker:
    try:
        pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
    except pygame.error:
        return Silence()  # No sound card is no reason not to play.
    return SquareWave()


class SquareWave:
    def __init__(self) -> None:
        self._sounds: dict[tuple[Note, ...], pygame.mixer.Sound] = {}

    def play(self, tune: Sequence[Note]) -> None:
        notes = tuple(tune)
        if notes not in self._sounds:
            self._sounds[notes] = pygame.mixer.Sound(buffer=b"".join(map(_samples, notes)))
        pygame.mixer.Channel(0).play(self._sounds[notes])


def _samples(note: Note) -> bytes:
    count = RATE * note.ms // 1000
    samples = array("h", bytes(2 * count))
    for index in range(count if note.hz else 0):
        level = VOLUME * min(count - index, FADE_SAMPLES) // FADE_SAMPLES
        samples[index] = level if 2 * note.hz * index // RATE % 2 else -level
    return samples.tobytes()
