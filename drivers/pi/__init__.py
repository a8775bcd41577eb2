"""The Raspberry Pi back end: gpiozero for the pins and luma for the panel."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from gpiozero import GPIOZeroError

from drivers.boards import Board
from drivers.common import PowerSwitch, Silence
from drivers.hal import Clock, Device, Speaker, UserError
from drivers.pi.buttons import PinButtons
from drivers.pi.buzzer import Buzzer
from drivers.pi.oled import CONTROLLERS, open_oled
from drivers.pi.pins import choose_pin_factory
from drivers.pi.writer import FrameWriter


@contextmanager
def open_pi(board: Board, clock: Clock) -> Iterator[Device]:
    """Claim the board's pins and panel. Leaving blanks the screen and frees them."""
    if board.panel.controller not in CONTROLLERS:
        raise UserError(
            f"there is no driver for the {board.panel.controller.upper()} panel of {board.name}; "
            f"use an OLED board, or `handheld play --board {board.name}`"
        )
    power = PowerSwitch()
    with ExitStack() as stack:
        speaker: Speaker = Silence()
        try:
            choose_pin_factory()
            buttons = stack.enter_context(closing(PinButtons(board.buttons, clock)))
            send = stack.enter_context(open_oled(board))
            if board.buzzer is not None:
                speaker = stack.enter_context(closing(Buzzer(board.buzzer)))
        except GPIOZeroError as error:
            raise UserError(f"can't use the GPIO pins: {error}; check the board file") from error

        def stop(*_signal: object) -> None:
            power.switch_off()
            buttons.wake()

        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, stop))
        writer = FrameWriter(board.panel.geometry, send, on_failure=stop)
        stack.callback(writer.close)
        yield Device(buttons, writer, speaker, clock, power)
