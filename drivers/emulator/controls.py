"""The emulator's Input: keyboard, mouse and gamepads."""

import pygame
from pygame._sdl2 import controller

from drivers.common import Contacts, PowerSwitch
from drivers.emulator.camera import Camera
from drivers.emulator.window import Window
from drivers.hal import Button, ButtonEvent, Clock

KEYS = {
    pygame.K_UP: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_LEFT: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_x: Button.A,
    pygame.K_a: Button.A,
    pygame.K_RETURN: Button.A,
    pygame.K_SPACE: Button.A,
    pygame.K_z: Button.B,
    pygame.K_b: Button.B,
    pygame.K_BACKSPACE: Button.B,
    pygame.K_ESCAPE: Button.MENU,
}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Button.A,
    pygame.CONTROLLER_BUTTON_B: Button.B,
    pygame.CONTROLLER_BUTTON_START: Button.MENU,
}
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Button.LEFT, Button.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Button.UP, Button.DOWN),
}
# A stick between these two keeps its state, so that one resting on the edge doesn't chatter.
STICK_RELEASED, STICK_PUSHED = 12_000, 20_000
LONGEST_WAIT_MS = 250  # Python can't see Ctrl-C while pygame waits.


class Controls:
    def __init__(self, window: Window, camera: Camera, clock: Clock) -> None:
        self.power = PowerSwitch()
        self._window = window
        self._clock = clock
        self._contacts = Contacts(clock)
        self._shortcuts = {
            pygame.K_F2: camera.take_screenshot,
            pygame.K_F3: camera.toggle_recording,
        }
        self._pads: list[controller.Controller] = []  # A pad sends events only while it is open.
        controller.init()

    def wait(self, until: int | None) -> list[ButtonEvent]:
        ms = LONGEST_WAIT_MS if until is None else min(LONGEST_WAIT_MS, until - self._clock.now())
        first = pygame.event.wait(ms) if ms > 0 else pygame.event.poll()
        edges = [edge for event in (first, *pygame.event.get()) for edge in self._handle(event)]
        if edges:
            self._window.light(self._contacts.held)
        return edges

    def wake(self) -> None:
        pygame.event.post(pygame.Event(pygame.USEREVENT))

    def _handle(self, event: pygame.Event) -> list[ButtonEvent]:
        update = self._contacts.update
        match event.type:
            case pygame.KEYDOWN if event.key in self._shortcuts:
                self._shortcuts[event.key]()
                self._window.repaint()
            case pygame.KEYDOWN:
                return update(("key", event.key), KEYS.get(event.key))
            case pygame.KEYUP:
                return update(("key", event.key), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return update("mouse", self._window.case.button_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return update("mouse", None)
            case pygame.CONTROLLERBUTTONDOWN:
                return update(("pad", event.button), PAD_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                return update(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION if abs(event.value) < STICK_RELEASED:
                return update(("axis", event.axis), None)
            case pygame.CONTROLLERAXISMOTION if abs(event.value) > STICK_PUSHED:
                ends = PAD_AXES.get(event.axis, (None, None))
                return update(("axis", event.axis), ends[event.value > 0])
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case pygame.WINDOWEXPOSED:
                self._window.repaint()
            case pygame.QUIT:
                self.power.switch_off()
        return []
