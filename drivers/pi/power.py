"""A Pi's Power: stop signals, the watchdog, and a battery that is running out."""

import sys
from collections.abc import Callable

from gpiozero import DigitalInputDevice

from drivers.boards import LowBattery
from drivers.hal import Clock, earliest
from drivers.pi.pins import claiming
from drivers.pi.systemd import Watchdog

LOW_BATTERY_MS = 2000  # A shorter dip is only a burst of load.


class PiPower:
    def __init__(
        self,
        clock: Clock,
        low_battery: LowBattery | None,
        wake: Callable[[], None],
        is_healthy: Callable[[], bool],
    ) -> None:
        self.should_power_off = False
        self._is_on = True
        self._clock = clock
        self._wake = wake
        self._is_healthy = is_healthy
        self._watchdog = Watchdog()
        self._battery_fails_at: int | None = None
        self._battery: DigitalInputDevice | None = None
        if low_battery:
            with claiming(low_battery.pin):
                self._battery = DigitalInputDevice(
                    low_battery.pin, pull_up=not low_battery.active_high
                )
                self._battery.when_activated = self._battery.when_deactivated = wake

    def is_on(self) -> bool:
        return self._is_on

    def stop(self, *_signal: object) -> None:
        """End the loop and leave the Pi running. Safe in a signal handler."""
        self._is_on = False
        self._wake()

    def switch_off(self) -> None:
        self.should_power_off = True
        self.stop()

    def tend(self) -> int | None:
        now = self._clock.now()
        if not (self._battery and self._battery.is_active):
            self._battery_fails_at = None
        elif self._battery_fails_at is None:
            self._battery_fails_at = now + LOW_BATTERY_MS
        elif now >= self._battery_fails_at:
            print("handheld: the battery is low; switching off", file=sys.stderr)
            self.switch_off()
        # With the panel's thread dead, silence has systemd restart us.
        ping_due = self._watchdog.ping(now) if self._is_healthy() else None
        return earliest(self._battery_fails_at, ping_due)

    def close(self) -> None:
        if self._battery:
            self._battery.close()
