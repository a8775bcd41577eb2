"""ST7789 and ST7735 panels, in RGB565."""

import time
from array import array
from functools import lru_cache
from struct import Struct

from luma.lcd import device as luma

from drivers.boards import Board
from drivers.hal import Frame
from drivers.pi.panel import Panel, luma_start_up
from drivers.pi.pins import LumaPins
from drivers.pi.pixels import Differ, Rectangle, pack_rgb565

SOFTWARE_RESET, SLEEP_OUT, INVERSION_OFF, INVERSION_ON = 0x01, 0x11, 0x20, 0x21
DISPLAY_OFF, DISPLAY_ON = 0x28, 0x29
SET_COLUMNS, SET_ROWS, WRITE_MEMORY, MEMORY_ORDER, PIXEL_FORMAT = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
BGR_ORDER, RGB565 = 0x08, 0x05
# The datasheets' waits: from a reset to sleep-out, and from either to the next command.
WAKE_SECONDS, SETTLE_SECONDS = 0.12, 0.005
# A window takes six transfers. This is what they are worth in pixels.
WINDOW_COSTS = {"st7735": 64, "st7789": 256}

_SPAN = Struct(">HH")


class Lcd(Panel):
    def __init__(self, board: Board, pins: LumaPins) -> None:
        super().__init__(board, pins)
        panel = board.panel
        self._size = width, height = panel.geometry[:2]
        self._start_up = luma_start_up(
            getattr(luma, panel.controller), width=width, height=height, backlight=lambda _on: None
        )
        self._differ = Differ(width, WINDOW_COSTS[panel.controller])
        # Where the panel's first pixel is in a frame, and the steps across and down the panel.
        self._scan = (
            (0, 1, width),
            ((height - 1) * width, -width, 1),
            (height * width - 1, -1, -width),
            (width - 1, width, -1),
        )[panel.rotate]
        self._on_glass: Frame | None = None
        self._columns = self._rows = b""
        self._light(0)

    def _initialise(self) -> None:
        self._on_glass = None
        self._columns = self._rows = b""
        panel = self.board.panel
        for (code,), data in self._start_up:
            if code == PIXEL_FORMAT:
                data = bytes([RGB565])
            elif code == MEMORY_ORDER and panel.bgr:
                data = bytes([data[0] | BGR_ORDER])
            elif code in (INVERSION_OFF, INVERSION_ON) and panel.invert:
                code = INVERSION_OFF + INVERSION_ON - code
            elif code == SLEEP_OUT:
                time.sleep(WAKE_SECONDS)
            elif code == DISPLAY_ON:
                continue
            self._bus.command(code)
            if data:
                self._bus.data(data)
            if code in (SOFTWARE_RESET, SLEEP_OUT):
                time.sleep(SETTLE_SECONDS)

    def _draw(self, frame: Frame) -> None:
        before, bus = self._on_glass, self._bus
        if before and before.palette == frame.palette:
            windows = self._differ.windows(before.pixels, frame.pixels)
        else:
            windows = [(0, 0, *self._size)]
        colours, (origin, across, down) = _rgb565(frame.palette), self._scan
        dx, dy = self.board.panel.offset
        for window in windows:
            left, top, right, bottom = self._turned(window)
            columns, rows = (
                _SPAN.pack(left + dx, right + dx - 1),
                _SPAN.pack(top + dy, bottom + dy - 1),
            )
            if columns != self._columns:
                bus.command(SET_COLUMNS)
                bus.data(columns)
            if rows != self._rows:
                bus.command(SET_ROWS)
                bus.data(rows)
            self._columns, self._rows = columns, rows
            start = origin + left * across + top * down
            bus.command(WRITE_MEMORY)
            bus.data(
                pack_rgb565(frame.pixels, colours, start, across, down, right - left, bottom - top)
            )
        self._on_glass = frame

    def _turned(self, window: Rectangle) -> Rectangle:
        """Where a part of the frame lies on the panel, which is turned clockwise from it."""
        (left, top, right, bottom), (width, height) = window, self._size
        match self.board.panel.rotate:
            case 1:
                return height - bottom, left, height - top, right
            case 2:
                return width - right, height - bottom, width - left, height - top
            case 3:
                return top, width - right, bottom, width - left
        return window

    def _set_brightness(self, brightness: float) -> None:
        self._light(brightness)
        self._bus.command(DISPLAY_OFF if brightness == 0 else DISPLAY_ON)

    def _light(self, level: float) -> None:
        if self.board.panel.backlight is not None:
            self._pins.dim(self.board.panel.backlight, level)


@lru_cache(maxsize=1)
def _rgb565(palette: bytes) -> "array[int]":
    """For each palette index, a word whose two bytes are in the panel's order."""
    triples = zip(palette[0::3], palette[1::3], palette[2::3], strict=True)
    words = (red >> 3 << 11 | green >> 2 << 5 | blue >> 3 for red, green, blue in triples)
    return array("H", b"".join(word.to_bytes(2, "big") for word in words).ljust(512, b"\0"))
