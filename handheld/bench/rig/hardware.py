"""Mock pins, and buses that only count, under the real panel code."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from unittest.mock import patch

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin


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


@contextmanager
def fake_hardware() -> Iterator[CountingBus]:
    bus = CountingBus()
    with (
        patch.object(Device, "pin_factory", MockFactory(pin_class=MockPWMPin)),
        patch.object(smbus2, "SMBus", bus.open),
        patch("luma.core.interface.serial.spi.__spidev__", lambda _self: bus),
    ):
        yield bus
