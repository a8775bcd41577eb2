"""SSD1306 and SH1106 panels. luma opens the bus and starts the panel; we send what changed."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi
from luma.oled.device import sh1106, ssd1306
from PIL import Image

from drivers.boards import Board, I2c, Spi
from drivers.hal import Frame, UserError
from drivers.pi.pins import LumaPins

PAGES = 8  # Bands of eight rows: a byte of the panel's memory is one column of one page.
RESET_SECONDS = 0.01


class _Oled:
    """Replaces the `display` of a luma device, which loops over every pixel in Python."""

    command: Any
    data: Any
    preprocess: Any
    _on_glass: list[bytes] | None = None

    def display(self, image: Image.Image) -> None:
        columns = self.preprocess(image).transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
        pages = [columns[page::PAGES] for page in range(PAGES)]
        # After an error part-way, what is on the glass is unknown.
        before, self._on_glass = self._on_glass, None
        for page, new in enumerate(pages):
            span = _changed_span(before[page], new) if before else range(len(new))
            if span:
                self._aim(page, span)
                self.data(list(new[span.start : span.stop]))
        self._on_glass = pages

    def _aim(self, page: int, columns: range) -> None:
        raise NotImplementedError


class _Ssd1306(_Oled, ssd1306):  # type: ignore[misc]
    def _aim(self, page: int, columns: range) -> None:
        set_columns, set_pages = 0x21, 0x22
        self.command(set_columns, columns[0], columns[-1], set_pages, page, page)


class _Sh1106(_Oled, sh1106):  # type: ignore[misc]
    def _aim(self, page: int, columns: range) -> None:
        set_page, set_column_low, set_column_high = 0xB0, 0x00, 0x10
        high, low = divmod(columns[0] + 2, 16)  # The glass shows the middle 128 of 132 columns.
        self.command(set_page | page, set_column_low | low, set_column_high | high)


CONTROLLERS: dict[str, Any] = {"ssd1306": _Ssd1306, "sh1106": _Sh1106}


def _changed_span(old: bytes, new: bytes) -> range:
    difference = bytes(a ^ b for a, b in zip(old, new, strict=True))
    return range(len(new) - len(difference.lstrip(b"\0")), len(difference.rstrip(b"\0")))


@contextmanager
def open_oled(board: Board) -> Iterator[Callable[[Frame], None]]:
    """Start the panel, and yield the function that sends it a frame."""
    with ExitStack() as stack:
        pins = stack.enter_context(closing(LumaPins()))
        with _explaining_faults(board.bus):
            bus = _open_bus(board.bus, pins)
            stack.callback(bus.cleanup)
            oled = CONTROLLERS[board.panel.controller](bus, rotate=board.panel.rotate)
        oled.persist = True  # We blank it here, while the pins are still ours, not at exit.

        def send(frame: Frame) -> None:
            with _explaining_faults(board.bus):
                oled.display(Image.frombytes("1", frame.size, frame.pixels, "raw", "1;8"))

        try:
            yield send
        finally:
            with suppress(LumaError, OSError):  # A dead bus must not hide why we are leaving.
                oled.hide()


def _open_bus(bus: Spi | I2c, pins: LumaPins) -> Any:
    if isinstance(bus, I2c):
        return i2c(port=bus.port, address=bus.address)
    return spi(
        gpio=pins,
        bus_speed_hz=bus.mhz * 1_000_000,
        spi_mode=bus.mode,
        gpio_DC=bus.dc,
        gpio_RST=bus.reset,
        reset_hold_time=RESET_SECONDS,
        reset_release_time=RESET_SECONDS,
    )


@contextmanager
def _explaining_faults(bus: Spi | I2c) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(f"{error.name} is missing; install python3-{error.name}") from error
    except (LumaError, OSError) as error:
        name = "i2c" if isinstance(bus, I2c) else "spi"
        raise UserError(
            f"can't reach the panel ({error}); check the wiring, enable {name.upper()} in "
            f"raspi-config and join the {name} group"
        ) from error
