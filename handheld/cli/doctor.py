"""`handheld doctor`: checks a Pi's set-up, then tests its screen and buttons with the owner."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from drivers.boards import Board, I2c
from drivers.common import SystemClock
from drivers.hal import Button, Device, UserError, earliest
from handheld.compiled import compiled_sources
from handheld.shell.keypad import Keypad
from handheld.shell.testcard import draw_test_card
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.theme import theme_for

ROOT = Path(__file__).parents[2]
I2C_ADAPTERS = Path("/sys/bus/i2c/devices")
I2C_HZ = 400_000
PATIENCE_MS = 20_000

PICTURE_ADVICE = """
Look at the screen, and mend the board file's [panel] table if need be:
  the arrow must point up            else change rotate
  the frame must touch every edge    else change h_offset or v_offset, or the controller
  the ground must be dark            else change invert
  the swatches must match R, G, B    else change bgr (colour screens)
  there must be no noise             else lower spi.mhz, or try spi.mode = 3
Now press each of the seven buttons."""


class _Report:
    def __init__(self) -> None:
        self.faults = 0

    @contextmanager
    def check(self, what: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.faults += 1
            print(f"FAULT  {what}: {error}", flush=True)
        else:
            print(f"ok     {what}", flush=True)


def examine(board: Board | None, data: Path) -> None:
    from drivers.pi import open_pi
    from drivers.pi.lock import hardware_lock
    from drivers.pi.pins import choose_pin_factory

    report = _Report()
    with report.check("compiled modules"):
        check_compiled()
    with report.check(f"data folder {data}"):
        _check_writable(data)
    has_pins = False
    with report.check("pin library and its permissions"):
        choose_pin_factory()
        has_pins = True
    if board is None:
        print("To test the bus, the screen and the buttons too, give --board BOARD.")
    elif has_pins:
        with ExitStack() as stack:
            device = None
            with report.check(f"{board.bus.device}, the panel and the board's pins"):
                stack.enter_context(hardware_lock(data))
                device = stack.enter_context(open_pi(board, SystemClock()))
            if device and isinstance(board.bus, I2c):
                with report.check("I2C speed"):
                    _check_i2c_speed(board.bus)
            if device:
                with report.check("buttons"):
                    _test_buttons(device, board)
    if report.faults:
        raise UserError(f"{report.faults} of the checks failed; each FAULT line says what to do")


def check_compiled() -> None:
    missing = [
        path.stem
        for path in compiled_sources(ROOT)
        if not any(path.with_name(path.stem + suffix).exists() for suffix in EXTENSION_SUFFIXES)
    ]
    if missing:
        raise UserError(
            f"{', '.join(missing)} run interpreted, which is slow; "
            "run `sudo apt install gcc python3-dev`, then install Handheld again"
        )


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise UserError(
            f"can't write in {nearest}; join its group and log in again, or set HANDHELD_HOME"
        )


def _check_i2c_speed(bus: I2c) -> None:
    setting = I2C_ADAPTERS / f"i2c-{bus.port}/of_node/clock-frequency"
    if setting.exists() and (hertz := int.from_bytes(setting.read_bytes(), "big")) < I2C_HZ:
        raise UserError(
            f"the bus runs at {hertz // 1000} kHz, so the screen will lag; add "
            f"dtparam=i2c_arm_baudrate={I2C_HZ} to /boot/firmware/config.txt, then reboot"
        )


def _test_buttons(device: Device, board: Board) -> None:
    print(PICTURE_ADVICE, flush=True)
    theme, keypad = theme_for(device.display.geometry), Keypad()
    seen: set[Button] = set()
    give_up = device.clock.now() + PATIENCE_MS
    while len(seen) < len(Button) and device.power.is_on() and device.clock.now() < give_up:
        canvas = Canvas(theme)
        draw_test_card(canvas, seen)
        device.display.show(canvas.frame())
        events = device.input.wait(earliest(give_up, keypad.deadline()))
        for button, is_repeat in keypad.presses(events, device.clock.now()):
            if not is_repeat:
                print(f"       {button.value} pressed", flush=True)
                device.speaker.play(tunes.CONFIRM)
                seen.add(button)
                give_up = device.clock.now() + PATIENCE_MS
    if silent := [button for button in Button if button not in seen]:
        names = ", ".join(f"{button.value} (GPIO {board.buttons[button][0]})" for button in silent)
        raise UserError(f"no press from {names}; each must connect its pin to ground when pressed")
