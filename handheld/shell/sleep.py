"""Dims the screen and then turns it off when nobody is playing, for the battery and the OLED."""

from drivers.hal import Display
from handheld.shell.preferences import BRIGHTNESS, SLEEP, Preferences

DIMMED = 0.2  # Of the chosen brightness.
DIMMED_MS = 30_000  # Before it sleeps.
LONGEST_SHOW_MS = 1_800_000  # A moving picture counts as play for this long after the last press.


class SleepTimer:
    def __init__(self, display: Display, preferences: Preferences, now: int) -> None:
        self._display = display
        self._preferences = preferences
        self._brightness = 1.0
        self._pressed_at = self._active_at = now
        self.update(now, pressed=False)

    @property
    def is_asleep(self) -> bool:
        return self._brightness == 0

    def notice_change(self, now: int) -> None:
        self._active_at = min(now, self._pressed_at + LONGEST_SHOW_MS)

    def update(self, now: int, *, pressed: bool) -> None:
        if pressed:
            self._pressed_at = self._active_at = now
        sleep_at = self._active_at + self._preferences[SLEEP] * 60_000
        self.deadline: int | None
        if now < sleep_at - DIMMED_MS:
            share, self.deadline = 1.0, sleep_at - DIMMED_MS
        elif now < sleep_at:
            share, self.deadline = DIMMED, sleep_at
        else:
            share, self.deadline = 0.0, None
        brightness = share * self._preferences[BRIGHTNESS] / 100
        if brightness != self._brightness:
            self._brightness = brightness
            self._display.set_brightness(brightness)
