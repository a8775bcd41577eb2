"""The Raspberry Pi back end: gpiozero for the pins and luma for the panel's bus."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from drivers.boards import Board
from drivers.common import Silence
from drivers.hal import Clock, Device, Speaker
from drivers.pi import systemd
from drivers.pi.buttons import PinButtons
from drivers.pi.buzzer import Buzzer
from drivers.pi.panel import Panel
from drivers.pi.pins import LumaPins, choose_pin_factory
from drivers.pi.power import PiPower
from drivers.pi.writer import FrameWriter

STOP_SIGNALS = (signal.SIGTERM, signal.SIGHUP)


def panel_for(board: Board, pins: LumaPins) -> Panel:
    if board.panel.geometry.colour:
        from drivers.pi.lcd import Lcd

        return Lcd(board, pins)
    from drivers.pi.oled import Sh1106, Ssd1306

    return Sh1106(board, pins) if board.panel.controller == "sh1106" else Ssd1306(board, pins)


@contextmanager
def open_pi(board: Board, clock: Clock) -> Iterator[Device]:
    """Claim the board's panel and pins. Leaving blanks the screen and frees them."""
    choose_pin_factory()
    with ExitStack() as stack:
        pins = stack.enter_context(closing(LumaPins()))
        display = stack.enter_context(closing(FrameWriter(panel_for(board, pins))))
        buttons = stack.enter_context(closing(PinButtons(board.buttons, clock)))
        speaker: Speaker = Silence()
        if board.buzzer is not None:
            speaker = stack.enter_context(closing(Buzzer(board.buzzer)))
        power = PiPower(clock, board.low_battery, buttons.wake, lambda: display.is_alive)
        stack.enter_context(closing(power))
        for number in STOP_SIGNALS:
            stack.callback(signal.signal, number, signal.signal(number, power.stop))
        yield Device(buttons, display, speaker, clock, power)
    if power.should_power_off:
        systemd.power_off()
