"""The desktop back end: a pygame window that stands in for the hardware."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from drivers.emulator.audio import open_speaker
from drivers.emulator.camera import Camera
from drivers.emulator.case import Case, fitting_scale
from drivers.emulator.controls import Controls
from drivers.emulator.window import Window
from drivers.hal import Clock, Device, Geometry, UserError

NO_DISPLAY = "there is no display to open a window on; `handheld replay` runs without one"


@contextmanager
def open_emulator(
    geometry: Geometry, clock: Clock, captures: Path, scale: int | None = None
) -> Iterator[Device]:
    """Open the window. Screenshots and GIFs go into the folder `captures`."""
    try:
        _start_video()
        case = Case(geometry, scale or fitting_scale(geometry))
        camera = Camera(captures, clock)
        window = Window(case, camera)
        controls = Controls(window, camera, clock)
        try:
            yield Device(controls, window, open_speaker(), clock, controls.power)
        finally:
            camera.stop_recording()
    finally:
        pygame.quit()


def _start_video() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(NO_DISPLAY) from error
    # Finding no display, SDL quietly draws into memory. That is only right if it was asked to.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(NO_DISPLAY)
    pygame.font.init()
