"""One script must give the same frames on every back end."""

from threading import Semaphore

import pygame
import pytest
from PIL import Image

from drivers.boards import load_board
from drivers.emulator import open_emulator
from drivers.emulator.controls import KEYS
from drivers.headless import Playback, parse_script
from drivers.pi import open_pi
from drivers.pi.panel import Panel
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker
from tests.support.player import Player

QUIT = " menu up a down "
SCRIPT = QUIT.join(
    [
        "a a right a wait:900",
        "a a wait:1500 up left wait:600",
        "a a a hold:left:500 a b",
        "a a right right b right right wait:800",
    ]
)


class Bench:
    """Works a real back end's controls from a script, and photographs its screen."""

    def __init__(self, playback, device, operate, photograph):
        self.pictures = []
        self.geometry = device.display.geometry
        self._playback, self._device = playback, device
        self._operate, self._photograph = operate, photograph

    def run(self):
        self._playback.append(parse_script(SCRIPT))
        device = self._device._replace(input=self, display=self, power=self._playback)
        Shell(device, Store(None), InlineThinker(), seed=1).run()
        return self.pictures

    def wait(self, until):
        for event in self._playback.wait(until):
            self._operate(event.button, event.pressed)
        return self._device.input.wait(self._playback.now())

    def show(self, frame):
        self._device.display.show(frame)
        self.pictures.append(self._photograph().tobytes())


def assert_same_as_headless(pictures, board):
    frames = Player(geometry=board.panel.geometry).do(SCRIPT).frames
    assert len(pictures) == len(frames) > 100
    for number, (picture, frame) in enumerate(zip(pictures, frames, strict=True)):
        same = picture == frame.image().convert("RGB").tobytes()
        assert same, f"frame {number} differs"


@pytest.mark.parametrize("name", ["waveshare-oled-1.3", "waveshare-lcd-1.44", "gamepi20"])
def test_emulator(name, tmp_path):
    board, playback = load_board(name), Playback()
    keys = {button: key for key, button in KEYS.items()}

    def operate(button, pressed):
        kind = pygame.KEYDOWN if pressed else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=keys[button]))

    def photograph():
        screen = pygame.display.get_surface().subsurface(device.display.case.screen)
        return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")).reduce(2)

    with open_emulator(board.panel.geometry, playback, tmp_path, scale=2) as device:
        assert_same_as_headless(Bench(playback, device, operate, photograph).run(), board)


@pytest.mark.parametrize("name", ["waveshare-oled-1.3", "adafruit-oled-bonnet", "gamepi13"])
def test_pi(name, virtual_pi, monkeypatch):
    board, playback, sent = load_board(name), Playback(), Semaphore(0)
    pi = virtual_pi(board)

    def photograph():
        assert sent.acquire(timeout=30)
        return pi.glass()

    with open_pi(board, playback) as device:
        show = Panel.show
        monkeypatch.setattr(Panel, "show", lambda *args: (show(*args), sent.release()))
        assert_same_as_headless(Bench(playback, device, pi.set_button, photograph).run(), board)
