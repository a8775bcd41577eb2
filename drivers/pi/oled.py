"""SSD1306 and SH1106 panels. A byte of their memory is one column of a page, eight rows high."""

from abc import abstractmethod

from luma.oled import device as luma

from drivers.boards import Board
from drivers.hal import Frame
from drivers.pi.panel import Panel, luma_start_up
from drivers.pi.pins import LumaPins
from drivers.pi.pixels import Differ, pack_pages

WIDTH, PAGES = 128, 8
SET_CONTRAST, INVERT, DISPLAY_OFF, DISPLAY_ON = 0x81, 0xA7, 0xAE, 0xAF


class Oled(Panel):
    full_contrast: int  # As luma sets it.
    window_cost: int

    def __init__(self, board: Board, pins: LumaPins) -> None:
        super().__init__(board, pins)
        self._start_up = luma_start_up(getattr(luma, board.panel.controller))
        self._differ = Differ(WIDTH, self.window_cost)
        self._start, self._step = (8 * PAGES * WIDTH - 1, -1) if board.panel.rotate else (0, 1)
        self._on_glass = b""

    def _initialise(self) -> None:
        self._on_glass = b""
        for codes, _data in self._start_up:
            self._bus.command(*codes)
        if self.board.panel.invert:
            self._bus.command(INVERT)

    def _draw(self, frame: Frame) -> None:
        before, pages = (
            self._on_glass,
            pack_pages(frame.pixels, self._start, self._step, WIDTH, PAGES),
        )
        windows = self._differ.windows(before, pages) if before else [(0, 0, WIDTH, PAGES)]
        for left, top, right, bottom in windows:
            rows = [
                pages[row + left : row + right] for row in range(top * WIDTH, bottom * WIDTH, WIDTH)
            ]
            self._write(left, top, rows)
        self._on_glass = pages

    def _set_brightness(self, brightness: float) -> None:
        if brightness == 0:
            self._bus.command(DISPLAY_OFF)
        else:
            # Squared, since even the lowest contrast is far from dark.
            contrast = max(1, round(self.full_contrast * brightness**2))
            self._bus.command(SET_CONTRAST, contrast, DISPLAY_ON)

    @abstractmethod
    def _write(self, column: int, page: int, rows: list[bytes]) -> None: ...


class Ssd1306(Oled):
    full_contrast = 0xCF
    window_cost = 12

    def _write(self, column: int, page: int, rows: list[bytes]) -> None:
        set_columns, set_pages = 0x21, 0x22
        last_column, last_page = column + len(rows[0]) - 1, page + len(rows) - 1
        self._bus.command(set_columns, column, last_column, set_pages, page, last_page)
        self._bus.data(b"".join(rows))


class Sh1106(Oled):
    full_contrast = 0x7F
    window_cost = 16

    def _write(self, column: int, page: int, rows: list[bytes]) -> None:
        set_page, set_column_low, set_column_high = 0xB0, 0x00, 0x10
        high, low = divmod(column + self.board.panel.offset[0], 16)
        for number, row in enumerate(rows, page):  # It can't run on from one page to the next.
            self._bus.command(set_page | number, set_column_low | low, set_column_high | high)
            self._bus.data(row)
