"""Mock pins, and buses that only count, under the real panel code."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin
from luma.core.interface.serial import spi


class CountingBus:
    """Stands in for both spidev.SpiDev and smbus2.SMBus."""

    def __init__(self) -> None:
        self.bytes = self.transfers = 0
        self.on_transfer: Callable[[int], None] | None = None

    def open(self, *_address: int) -> "CountingBus":
        return self

    def close(self) -> None:
        pass

    def writebytes(self, data: Sequence[int]) -> None:
        self.bytes += len(data)
        self.transfers += 1
        if self.on_transfer:
            self.on_transfer(len(data))

    writebytes2 = i2c_rdwr = writebytes

    def write_i2c_block_data(self, _address: int, control: int, data: list[int]) -> None:
        self.writebytes([control, *data])


class _ForgetfulPin(MockPWMPin):  # type: ignore[misc]
    """gpiozero's mock logs every change for ever, which would count as our time and memory."""

    def _change_state(self, value: float) -> bool:
        changed: bool = self._state != value  # type: ignore[has-type]
        self._state = value
        return changed


@contextmanager
def fake_hardware() -> Iterator[CountingBus]:
    bus = CountingBus()
    with ExitStack() as stack:
        # Not unittest.mock, whose import would double the start-up that is being measured.
        for owner, name, fake in (
            (Device, "pin_factory", MockFactory(pin_class=_ForgetfulPin)),
            (smbus2, "SMBus", bus.open),
            (spi, "__spidev__", lambda _self: bus),
        ):
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, fake)
        yield bus
