"""Dims the screen and then turns it off when nobody is playing, for the battery and the OLED."""

from drivers.hal import Brightness, Display

DIM_AFTER_MS = 60_000
SLEEP_AFTER_MS = 180_000
LONGEST_SHOW_MS = 1_800_000  # A moving picture counts as play for this long after the last press.


class SleepTimer:
    def __init__(self, display: Display, now: int) -> None:
        self._display = display
        self._brightness = Brightness.FULL
        self._pressed_at = self._active_at = now

    @property
    def is_asleep(self) -> bool:
        return self._brightness is Brightness.OFF

    def notice_change(self, now: int) -> None:
        self._active_at = min(now, self._pressed_at + LONGEST_SHOW_MS)

    def update(self, now: int, *, pressed: bool) -> None:
        if pressed:
            self._pressed_at = self._active_at = now
        idle = now - self._active_at
        if idle < DIM_AFTER_MS:
            brightness = Brightness.FULL
        else:
            brightness = Brightness.DIM if idle < SLEEP_AFTER_MS else Brightness.OFF
        if brightness is not self._brightness:
            self._brightness = brightness
            self._display.set_brightness(brightness)

    def deadline(self) -> int | None:
        if self.is_asleep:
            return None
        is_dim = self._brightness is Brightness.DIM
        return self._active_at + (SLEEP_AFTER_MS if is_dim else DIM_AFTER_MS)
