"""What every panel shares: its bus, luma's start-up commands, and turning it on and off."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any

from drivers.boards import Board
from drivers.hal import Frame
from drivers.pi.bus import BUS_ERRORS, Bus, open_bus
from drivers.pi.pins import LumaPins

Command = tuple[tuple[int, ...], bytes]  # Its codes, and the data that follows them.


class Panel(ABC):
    """After a bus error, `close` it and `open` it again: the next frame is then sent whole."""

    def __init__(self, board: Board, pins: LumaPins) -> None:
        self.board = board
        self.is_open = False
        self._pins = pins
        self._brightness = 0.0

    def open(self) -> None:
        """Reset and initialise it. It stays dark until it has a picture."""
        self._bus: Bus = open_bus(self.board.bus, self._pins)
        self.is_open = True
        self._brightness = 0.0
        self._initialise()

    def show(self, frame: Frame, brightness: float = 1.0) -> None:
        self._draw(frame)
        if brightness != self._brightness:
            self._set_brightness(brightness)
            self._brightness = brightness

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            with suppress(*BUS_ERRORS):
                self._set_brightness(0.0)
            with suppress(*BUS_ERRORS):
                self._bus.cleanup()

    @abstractmethod
    def _initialise(self) -> None:
        """Send the start-up commands, and forget what was on the glass."""

    @abstractmethod
    def _draw(self, frame: Frame) -> None:
        """Send what differs from the glass."""

    @abstractmethod
    def _set_brightness(self, brightness: float) -> None: ...


def luma_start_up(driver: type, **arguments: Any) -> list[Command]:
    """The commands with which a luma driver starts its panel, short of clearing and showing it.

    Recorded, they can be sent again after a bus error, and with the pauses that luma leaves out.
    """
    commands: list[Command] = []

    class Recorder:
        def command(self, *codes: int) -> None:
            commands.append((codes, b""))

        def data(self, data: list[int]) -> None:
            commands[-1] = commands[-1][0], bytes(data)

    skipped = dict.fromkeys(("clear", "show", "cleanup"), lambda _self: None)
    type(driver.__name__, (driver,), skipped)(Recorder(), **arguments)
    return commands
