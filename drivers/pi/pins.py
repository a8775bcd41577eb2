"""Access to the GPIO header, through gpiozero alone."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any

from gpiozero import Device, OutputDevice, PinPWMUnsupported

from drivers.hal import UserError

DEVICES = Path("/dev")
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
DIMMING_HZ = 400


def choose_pin_factory() -> None:
    """Pick lgpio, which works on every Pi. Left alone, gpiozero would hide why that failed."""
    if Device.pin_factory is not None or "GPIOZERO_PIN_FACTORY" in os.environ:
        return
    try:
        # On import, lgpio makes a FIFO in the working folder, which may be read-only.
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            import lgpio
            from lgpio import gpiochip_open  # noqa: F401 - pip can leave a stub with no functions
    except ImportError as error:
        raise UserError(
            f"lgpio is missing or empty ({error}); on a Pi, run `sudo apt install python3-lgpio` "
            "and `pip uninstall lgpio`; on a desktop, use `handheld play`"
        ) from error
    chip = _find_header(lgpio)
    from gpiozero.pins.lgpio import LGPIOFactory

    Device.pin_factory = LGPIOFactory(chip=chip)


def _find_header(lgpio: Any) -> int:
    """The header's chip number changes from kernel to kernel, but its label doesn't."""
    paths = sorted(DEVICES.glob("gpiochip*"))
    for path in paths:
        number = int(path.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            label = lgpio.gpio_get_chip_info(handle)[3]
            lgpio.gpiochip_close(handle)
            if label in HEADER_LABELS:
                return number
    if not all(os.access(path, os.R_OK | os.W_OK) for path in paths):
        raise UserError(
            "no permission to use the GPIO pins; run `sudo adduser $USER gpio`, then log in again"
        )
    raise UserError("this machine has no Raspberry Pi GPIO header; use `handheld play`")


@contextmanager
def claiming(pin: int) -> Iterator[None]:
    """Name the pin in whatever goes wrong. Each pin library has errors of its own."""
    try:
        yield
    except Exception as error:
        raise UserError(
            f"can't use GPIO {pin} ({error}); stop the program that holds it, or remove the "
            "serial console or overlay that does from config.txt"
        ) from error


class LumaPins:
    """A panel's output pins, behind the corner of RPi.GPIO's interface that luma uses.

    RPi.GPIO itself fails on a Pi 5.
    """

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self) -> None:
        self._outputs: dict[int, OutputDevice] = {}

    def pin(self, number: int) -> Any:
        if number not in self._outputs:
            with claiming(number):
                self._outputs[number] = OutputDevice(number)
        return self._outputs[number].pin

    def setup(self, number: int, _direction: str) -> None:
        self.pin(number)

    def output(self, number: int, level: int) -> None:
        self.pin(number).state = level

    def dim(self, number: int, level: float) -> None:
        """PWM costs CPU, so it runs only between off and full."""
        pin = self.pin(number)
        with suppress(PinPWMUnsupported):
            pin.frequency = DIMMING_HZ if 0 < level < 1 else None
        pin.state = level if pin.frequency else level > 0

    def close(self) -> None:
        for output in self._outputs.values():
            output.close()
