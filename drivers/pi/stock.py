"""Unmodified luma: the reference that tests and benchmarks hold our panel path against."""

from typing import Any

from luma.core.interface.serial import i2c, spi
from luma.lcd import device as luma_lcd
from luma.oled import device as luma_oled

from drivers.boards import Board, I2c
from drivers.pi.pins import LumaPins


def stock_luma(board: Board, pins: LumaPins) -> Any:
    """A luma device with the arguments that show this board's picture upright."""
    wiring, panel = board.bus, board.panel
    if isinstance(wiring, I2c):
        bus = i2c(port=wiring.port, address=wiring.address)
    else:
        bus = spi(gpio=pins, gpio_DC=wiring.dc, gpio_RST=wiring.reset)
    width, height, colour = panel.geometry
    arguments: dict[str, Any] = {"width": width, "height": height, "rotate": panel.rotate}
    if colour:
        arguments |= {"gpio": pins, "gpio_LIGHT": panel.backlight, "active_low": False}
    if panel.controller == "st7735":
        arguments |= {"bgr": panel.bgr, "h_offset": panel.offset[0], "v_offset": panel.offset[1]}
    device = getattr(luma_lcd if colour else luma_oled, panel.controller)(bus, **arguments)
    device.cleanup = lambda: None  # luma would call it at exit, when the pins are gone.
    return device
