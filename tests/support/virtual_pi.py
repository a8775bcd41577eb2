"""gpiozero's mock pins, and a fake spidev and smbus2 with a panel's controller behind them."""

import sys
import time
from threading import RLock
from types import SimpleNamespace

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin

from tests.support.controllers import Lcd, Oled


def eventually(condition):
    """Wait for another thread. The limit only ends a test that would hang."""
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.002)


class VirtualPi:
    def __init__(self, board, monkeypatch):
        self.board = board
        self.pins = MockFactory(pin_class=MockPWMPin)
        self.lock = RLock()  # Hold it to stall the bus.
        self.fault = None  # Raised by every open and transfer while set.
        self.transfers_until_glitch = None
        self.is_open = False
        self.bytes_received = 0
        self.brown_out()
        monkeypatch.setattr(Device, "pin_factory", self.pins)
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: self))
        monkeypatch.setitem(sys.modules, "RPi", None)  # Importing it raises.
        monkeypatch.setattr(smbus2, "SMBus", self.open)

    def brown_out(self):
        """The panel loses its set-up and its memory."""
        self.panel = (Lcd if self.board.panel.geometry.colour else Oled)(self.board.panel)

    def set_button(self, button, pressed, contact=0):
        pin = self.pins.pin(self.board.buttons[button][contact])
        pin.drive_low() if pressed else pin.drive_high()

    def glass(self):
        """The picture as the player sees it."""
        with self.lock:
            return self.panel.picture().rotate(90 * self.board.panel.rotate)

    def shows(self, frame):
        return self.panel.is_on and self.glass() == frame.image().convert("RGB")

    @property
    def backlight(self):
        return self.pins.pin(self.board.panel.backlight).state

    # spidev.SpiDev and smbus2.SMBus

    def open(self, *address):
        if self.fault:
            raise self.fault
        self.is_open = True
        return self

    def close(self):
        self.is_open = False

    def writebytes(self, data):
        assert len(data) <= 4096
        self.writebytes2(data)

    def writebytes2(self, data):
        self._transfer(self.pins.pin(self.board.bus.dc).state, data)

    def write_i2c_block_data(self, address, control, data):
        assert address == self.board.bus.address
        self._transfer(control == 0x40, data)

    def i2c_rdwr(self, message):
        control, *data = bytes(message)
        self.write_i2c_block_data(message.addr, control, data)

    def _transfer(self, is_data, data):
        with self.lock:
            assert self.is_open
            if self.fault:
                raise self.fault
            if self.transfers_until_glitch is not None:
                self.transfers_until_glitch -= 1
                if self.transfers_until_glitch == -1:
                    self.brown_out()
                    raise OSError(121, "Remote I/O error")
            self.bytes_received += len(data)
            (self.panel.data if is_data else self.panel.command)(data)
