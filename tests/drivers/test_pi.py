import errno
import signal
import sys
from queue import SimpleQueue
from random import Random
from threading import Event

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockPWMPin
from luma.core.interface.serial import i2c, spi
from luma.oled import device as stock

from drivers.boards import I2c, load_board
from drivers.common import SystemClock
from drivers.hal import Button, Frame, Note, UserError
from drivers.pi import open_pi
from drivers.pi.oled import open_oled
from drivers.pi.pins import LumaPins
from drivers.pi.writer import FrameWriter
from handheld.ui.palette import MONO_PALETTE
from tests.support.player import MONO, Player


@pytest.fixture(params=["waveshare-oled-1.3", "adafruit-oled-bonnet"])
def pi(request, virtual_pi):
    return virtual_pi(load_board(request.param))


def scribbles(count):
    random, pixels = Random(1), bytearray(128 * 64)
    for _ in range(count):
        for index in random.sample(range(len(pixels)), random.choice([1, 5, 3000])):
            pixels[index] ^= 1
        yield Frame((128, 64), bytes(pixels), MONO_PALETTE)


@pytest.mark.filterwarnings("ignore:Image.Image.getdata:DeprecationWarning")
def test_the_glass_shows_what_stock_luma_would(pi, virtual_pi):
    ours = []
    with open_oled(pi.board) as send:
        for frame in scribbles(20):
            send(frame)
            ours.append(pi.oled.picture())

    reference, board = virtual_pi(pi.board), pi.board
    bus = i2c() if isinstance(board.bus, I2c) else spi(gpio=LumaPins())
    luma = getattr(stock, board.panel.controller)(bus, rotate=board.panel.rotate)
    luma.persist = True
    for frame, picture in zip(scribbles(20), ours, strict=True):
        luma.display(frame.image().convert("1"))
        assert reference.oled.picture() == picture


def test_a_snake_step_sends_only_the_cells_that_changed(pi):
    *_, before, after = Player("snake").do("a wait:2000").frames
    with open_oled(pi.board) as send:
        send(before)
        pi.oled.bytes_received = 0
        send(after)
        assert 0 < pi.oled.bytes_received < 50


def test_each_pin_is_pulled_up_and_works_its_button(pi):
    with open_pi(pi.board, SystemClock()) as device:
        for button, pins in pi.board.buttons.items():
            for contact, pin in enumerate(pins):
                assert pi.pins.pin(pin).pull == "up"
                pi.set_button(button, True, contact)
                pi.set_button(button, False, contact)
                edges = [event[:2] for event in device.input.wait(None)]
                assert edges == [(button, True), (button, False)]


def test_sigterm_switches_off_blanks_the_screen_and_frees_the_hardware(pi):
    with open_pi(pi.board, SystemClock()) as device:
        assert pi.oled.is_on
        signal.raise_signal(signal.SIGTERM)
        assert device.input.wait(None) == []
        assert not device.power.is_on()
    assert not pi.oled.is_on
    assert not pi.is_open
    with open_pi(pi.board, SystemClock()) as device:  # It would refuse pins still in use.
        pi.set_button(Button.A, True)
        assert device.input.wait(None)


def test_a_missing_bus_is_explained(pi):
    pi.fault = FileNotFoundError(errno.ENOENT, "No such file")
    with pytest.raises(UserError, match=r"enable (SPI|I2C)"), open_pi(pi.board, SystemClock()):
        pass


def test_a_bus_that_fails_in_play_stops_the_console_with_its_cause(pi):
    def play():
        with open_pi(pi.board, SystemClock()) as device:
            pi.fault = OSError(errno.ETIMEDOUT, "Timed out")
            device.display.show(next(scribbles(1)))
            device.input.wait(None)
            assert not device.power.is_on()

    with pytest.raises(UserError, match="Timed out"):
        play()


def test_a_machine_without_gpio_is_told_so(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(UserError, match="lgpio"), open_pi(load_board("breadboard"), SystemClock()):
        pass


def test_a_slow_bus_drops_frames_and_ends_on_the_newest():
    sent, busy, free = [], Event(), Event()

    def send(frame):
        busy.set()
        free.wait()
        sent.append(frame)

    first, *rest = scribbles(5)
    writer = FrameWriter(MONO, send, on_failure=pytest.fail)
    writer.show(first)
    busy.wait()
    for frame in rest:
        writer.show(frame)
    free.set()
    writer.close()
    assert sent == [first, rest[-1]]


def test_the_buzzer_plays_each_note_then_falls_silent(virtual_pi, monkeypatch):
    pi, heard = virtual_pi(load_board("breadboard")), SimpleQueue()
    with open_pi(pi.board, SystemClock()) as device:
        buzzer = pi.pins.pin(pi.board.buzzer)
        monkeypatch.setattr(
            MockPWMPin, "_set_state", lambda _, duty: heard.put(duty and buzzer.frequency)
        )
        device.speaker.play([Note(1047, 1), Note(0, 1), Note(147, 1)])
        while heard.get(timeout=30) != 1047:
            pass
        assert [heard.get(timeout=30) for _ in range(3)] == [0, 147, 0]
