from array import array
from itertools import pairwise

import pygame
import pytest
from PIL import Image

from drivers.emulator import open_emulator
from drivers.emulator.audio import RATE
from drivers.hal import Button, Note
from drivers.headless import Playback, parse_script
from tests.support.player import MONO, Player


@pytest.fixture
def device(tmp_path):
    with open_emulator(MONO, Playback(), tmp_path, scale=3) as device:
        device.display.show(Player().do("").frames[-1])
        yield device


def send(device, kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    return [event[:2] for event in device.input.wait(0)]


@pytest.mark.parametrize("button", Button)
def test_a_clicked_button_is_pressed_and_lit(button, device):
    key = device.display.case.keys[button]

    def brightness():
        return sum(pygame.transform.average_color(pygame.display.get_surface(), key))

    idle = brightness()
    assert send(device, pygame.MOUSEBUTTONDOWN, button=1, pos=key.center) == [(button, True)]
    assert brightness() > idle + 200
    assert send(device, pygame.MOUSEBUTTONUP, button=1, pos=(0, 0)) == [(button, False)]
    assert brightness() == idle


def test_a_button_stays_down_while_any_of_its_controls_is(device):
    pad_a = pygame.CONTROLLER_BUTTON_A
    assert send(device, pygame.CONTROLLERBUTTONDOWN, button=pad_a) == [(Button.A, True)]
    assert send(device, pygame.KEYDOWN, key=pygame.K_x) == []
    assert send(device, pygame.CONTROLLERBUTTONUP, button=pad_a) == []
    assert send(device, pygame.KEYUP, key=pygame.K_x) == [(Button.A, False)]


def test_a_stick_works_the_arrows_without_chatter(device):
    def tilt(value):
        return send(device, pygame.CONTROLLERAXISMOTION, axis=0, value=value)

    assert tilt(25_000) == [(Button.RIGHT, True)]
    assert tilt(19_000) + tilt(21_000) == []
    assert tilt(-30_000) == [(Button.RIGHT, False), (Button.LEFT, True)]
    assert tilt(0) == [(Button.LEFT, False)]


def test_the_screen_dims_and_goes_dark(device):
    def light(brightness):
        device.display.set_brightness(brightness)
        window = pygame.display.get_surface()
        return pygame.transform.average_color(window, device.display.case.screen)[0]

    assert light(1.0) > light(0.2) > light(0.0) == 0


def test_closing_the_window_switches_off(device):
    assert device.power.is_on()
    send(device, pygame.QUIT)
    assert not device.power.is_on()


def test_screenshots_never_overwrite_each_other(device, tmp_path):
    for _ in range(2):
        send(device, pygame.KEYDOWN, key=pygame.K_F2)
    _, second = tmp_path.glob("*.png")
    with Image.open(second) as picture:
        assert picture.tobytes() == Player().do("").frames[-1].image().convert("RGB").tobytes()


def test_a_recording_is_saved_even_if_the_window_closes_first(tmp_path):
    clock, frames = Playback(), Player().do("down").frames
    with open_emulator(MONO, clock, tmp_path, scale=1) as device:
        device.display.show(frames[0])
        send(device, pygame.KEYDOWN, key=pygame.K_F3)
        clock.append(parse_script("wait:500"))
        clock.wait(None)
        device.display.show(frames[-1])
    with Image.open(next(tmp_path.glob("*.gif"))) as gif:
        assert (gif.n_frames, gif.info["duration"]) == (2, 500)


def test_a_note_sounds_at_its_pitch(device):
    device.speaker.play([Note(440, 1000)])
    samples = array("h", pygame.mixer.Channel(0).get_sound().get_raw())
    assert len(samples) == RATE
    assert sum(a < 0 < b for a, b in pairwise(samples)) == 440
