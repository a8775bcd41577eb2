"""Access to the GPIO header, through gpiozero alone."""

import os

from gpiozero import Device, OutputDevice

from drivers.hal import UserError


def choose_pin_factory() -> None:
    """Pick lgpio, which works on every Pi. Left alone, gpiozero would hide why that failed."""
    if Device.pin_factory is not None or "GPIOZERO_PIN_FACTORY" in os.environ:
        return
    try:
        from gpiozero.pins.lgpio import LGPIOFactory

        Device.pin_factory = LGPIOFactory()
    except Exception as error:  # lgpio's own error class can't be named unless it imports.
        raise UserError(
            f"can't open the GPIO pins ({error}); on a Pi, install python3-lgpio and join the "
            "gpio group; on a desktop, use `handheld play`"
        ) from error


class LumaPins:
    """The corner of RPi.GPIO's interface that luma uses. RPi.GPIO itself fails on a Pi 5."""

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self) -> None:
        self._outputs: dict[int, OutputDevice] = {}

    def setup(self, pin: int, _direction: str) -> None:
        self._outputs[pin] = OutputDevice(pin)

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level

    def close(self) -> None:
        for output in self._outputs.values():
            output.close()
