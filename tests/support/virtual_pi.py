"""gpiozero's mock pins, and fake buses that decode an OLED's commands into its memory."""

import sys
from types import SimpleNamespace

import smbus2
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import Image

ARGUMENTS = {
    "ssd1306": dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1) | {0x21: 2, 0x22: 2},
    "sh1106": dict.fromkeys(b"\x81\xa8\xad\xd3\xd5\xd9\xda\xdb", 1),
}


class Oled:
    def __init__(self, controller):
        self.is_on = False
        self.bytes_received = 0
        self._controller = controller
        self._memory = [bytearray(132) for _ in range(8)]
        self._page = self._column = 0
        self._columns, self._pages = (0, 127), (0, 7)

    def command(self, stream):
        self.bytes_received += len(stream)
        stream = iter(stream)
        for code in stream:
            arguments = [next(stream) for _ in range(ARGUMENTS[self._controller].get(code, 0))]
            if code in (0xAE, 0xAF):
                self.is_on = code == 0xAF
            elif self._controller == "ssd1306":
                if code == 0x21:
                    self._columns, self._column = arguments, arguments[0]
                elif code == 0x22:
                    self._pages, self._page = arguments, arguments[0]
            elif code < 0x10:
                self._column = self._column & 0xF0 | code
            elif code < 0x20:
                self._column = self._column & 0x0F | (code & 0x0F) << 4
            elif 0xB0 <= code < 0xB8:
                self._page = code & 7

    def data(self, stream):
        self.bytes_received += len(stream)
        for byte in stream:
            self._memory[self._page][self._column] = byte
            self._column += 1
            if self._controller == "ssd1306" and self._column > self._columns[1]:
                self._column = self._columns[0]
                self._page = self._pages[0] if self._page == self._pages[1] else self._page + 1

    def picture(self):
        left = 2 if self._controller == "sh1106" else 0
        lit = (self._memory[y // 8][left + x] >> y % 8 & 1 for y in range(64) for x in range(128))
        return Image.frombytes("L", (128, 64), bytes(255 * bit for bit in lit)).convert("RGB")


class VirtualPi:
    def __init__(self, board, monkeypatch):
        self.board = board
        self.pins = MockFactory(pin_class=MockPWMPin)
        self.oled = Oled(board.panel.controller)
        self.fault = None  # Raised by every transfer while set.
        self.is_open = False
        monkeypatch.setattr(Device, "pin_factory", self.pins)
        monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=lambda: self))
        monkeypatch.setattr(smbus2, "SMBus", self.open)

    def set_button(self, button, pressed, contact=0):
        pin = self.pins.pin(self.board.buttons[button][contact])
        pin.drive_low() if pressed else pin.drive_high()

    def glass(self):
        """The picture as the player sees it."""
        return self.oled.picture().rotate(90 * self.board.panel.rotate)

    # spidev.SpiDev and smbus2.SMBus

    def open(self, *address):
        self._check()
        self.is_open = True
        return self

    def close(self):
        self.is_open = False

    def writebytes(self, data):
        self._transfer(self.pins.pin(self.board.bus.dc).state, data)

    def write_i2c_block_data(self, address, control, data):
        assert address == self.board.bus.address
        self._transfer(control == 0x40, data)

    def i2c_rdwr(self, message):
        control, *data = bytes(message)
        self.write_i2c_block_data(message.addr, control, data)

    def _transfer(self, is_data, data):
        self._check()
        (self.oled.data if is_data else self.oled.command)(data)

    def _check(self):
        if self.fault:
            raise self.fault
