"""Panel controllers that decode their commands into memory, which starts full of noise."""

from struct import unpack

from PIL import Image

ARGUMENTS = {
    "ssd1306": dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1) | {0x21: 2, 0x22: 2},
    "sh1106": dict.fromkeys(b"\x81\xa8\xad\xd3\xd5\xd9\xda\xdb", 1),
}


class Oled:
    def __init__(self, panel):
        self.is_on = False
        self.contrast = None
        self.is_inverted = False
        self._controller = panel.controller
        self._memory = [bytearray(b"\xa5" * 132) for _ in range(8)]
        self._page = self._column = 0
        self._is_pumping = False
        self._columns, self._pages = (0, 127), (0, 7)

    def command(self, stream):
        stream = iter(stream)
        for code in stream:
            arguments = [next(stream) for _ in range(ARGUMENTS[self._controller].get(code, 0))]
            if code in (0xAE, 0xAF):
                self.is_on = code == 0xAF and self._is_pumping
            elif code == 0x81:
                self.contrast = arguments[0]
            elif code in (0xA6, 0xA7):
                self.is_inverted = code == 0xA7
            elif code == 0x8D:
                self._is_pumping = True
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


class Lcd:
    MEMORY_SIDE = 400

    def __init__(self, panel):
        self.is_on = False
        self.is_inverted = False
        self.registers = {}
        self._panel = panel
        self._is_awake = False
        self._memory = Image.new("RGB", (self.MEMORY_SIDE,) * 2, "magenta")
        self._code, self._data = None, bytearray()

    def command(self, stream):
        self._finish_write()
        (self._code,), self._data = stream, bytearray()
        if self._code == 0x11:
            self._is_awake = True
        elif self._code in (0x28, 0x29):
            self.is_on = self._code == 0x29 and self._is_awake
        elif self._code in (0x20, 0x21):
            self.is_inverted = self._code == 0x21

    def data(self, stream):
        self._data += bytes(stream)
        if self._code != 0x2C:
            self.registers[self._code] = bytes(self._data)

    def picture(self):
        """At five, six and five bits a colour, whichever pixel format it was sent in."""
        self._finish_write()
        (x, y), (width, height, _) = self._panel.offset, self._panel.geometry
        levels = [v >> 8 - n << 8 - n | v >> n for n in (5, 6, 5) for v in range(256)]
        return self._memory.crop((x, y, x + width, y + height)).point(levels)

    def _finish_write(self):
        if self._code != 0x2C:
            return
        (left, right), (top, bottom) = (
            unpack(">HH", self.registers[code]) for code in (0x2A, 0x2B)
        )
        size, data = (right - left + 1, bottom - top + 1), self._data
        is_565 = self.registers[0x3A][0] & 7 == 5
        if len(data) == size[0] * size[1] * (2 if is_565 else 3):
            if is_565:
                data = data.copy()
                data[0::2], data[1::2] = data[1::2], data[0::2]  # Pillow reads the low byte first.
            window = Image.frombytes("RGB", size, bytes(data), "raw", "BGR;16" if is_565 else "RGB")
            self._memory.paste(window, (left, top))
