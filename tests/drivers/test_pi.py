"""The whole Pi back end, and the faults that owners of such devices report."""

import errno
import signal
from queue import SimpleQueue

import pytest
from gpiozero import OutputDevice
from gpiozero.pins.mock import MockPWMPin

from drivers.boards import board_names, load_board
from drivers.common import SystemClock
from drivers.hal import Button, Note, UserError
from drivers.pi import open_pi, writer
from drivers.pi.lock import hardware_lock
from tests.support.player import Player
from tests.support.virtual_pi import eventually


@pytest.fixture(params=["waveshare-oled-1.3", "adafruit-oled-bonnet", "waveshare-lcd-1.44"])
def pi(request, virtual_pi, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.001)
    return virtual_pi(load_board(request.param))


@pytest.fixture
def frames(pi):
    return Player(geometry=pi.board.panel.geometry).do("down down").frames


@pytest.mark.parametrize("name", board_names())
def test_each_pin_is_pulled_up_and_works_its_button(name, virtual_pi):
    pi = virtual_pi(load_board(name))
    with open_pi(pi.board, SystemClock()) as device:
        for button, pins in pi.board.buttons.items():
            for contact, number in enumerate(pins):
                pin = pi.pins.pin(number)
                assert (pin.pull, pin.bounce) == ("up", None)  # lgpio's debouncing loses edges.
                pi.set_button(button, True, contact)
                pi.set_button(button, False, contact)
                edges = [event[:2] for event in device.input.wait(None)]
                assert edges == [(button, True), (button, False)]


def test_sigterm_switches_off_blanks_the_screen_and_frees_the_hardware(pi, frames):
    with open_pi(pi.board, SystemClock()) as device:
        device.display.show(frames[0])
        eventually(lambda: pi.shows(frames[0]))
        signal.raise_signal(signal.SIGTERM)
        assert device.input.wait(None) == []
        assert not device.power.is_on()
    assert not pi.panel.is_on
    assert not pi.is_open
    assert not any(pi.pins._reservations.values())


def test_a_stalled_bus_drops_frames_but_no_press(pi, frames):
    with open_pi(pi.board, SystemClock()) as device:
        with pi.lock:
            for frame in frames * 20:
                device.display.show(frame)
                pi.set_button(Button.A, True)
                pi.set_button(Button.A, False)
            assert len(device.input.wait(None)) == 40 * len(frames)
            pi.bytes_received = 0
        eventually(lambda: pi.shows(frames[-1]))
    assert pi.bytes_received < 3 * len(frames[0].pixels) * (
        2 if pi.board.panel.backlight else 1 / 8
    )


@pytest.mark.parametrize("transfers", [0, 1])
def test_after_an_error_mid_frame_the_whole_picture_returns_unprompted(
    pi, frames, transfers, capsys
):
    with open_pi(pi.board, SystemClock()) as device:
        device.display.show(frames[0])
        eventually(lambda: pi.shows(frames[0]))
        first_life, pi.transfers_until_glitch = pi.panel, transfers
        device.display.show(frames[-1])
        eventually(lambda: pi.panel is not first_life and pi.shows(frames[-1]))
    assert capsys.readouterr().err.count("retrying") == 1


def test_a_panel_that_stays_away_is_waited_for(pi, frames):
    with open_pi(pi.board, SystemClock()) as device:
        pi.fault = OSError(errno.ETIMEDOUT, "Timed out")
        device.display.show(frames[0])
        eventually(lambda: not pi.is_open)
        device.display.show(frames[-1])
        pi.fault = None
        eventually(lambda: pi.shows(frames[-1]))


def test_a_bus_that_appears_late_in_the_boot_is_waited_for(pi, monkeypatch):
    pi.fault = FileNotFoundError(errno.ENOENT, "No such file")
    monkeypatch.setattr(writer.time, "sleep", lambda _: setattr(pi, "fault", None))
    with open_pi(pi.board, SystemClock()):
        assert pi.is_open


@pytest.mark.parametrize(
    ("code", "advice"),
    [(errno.ENOENT, "raspi-config"), (errno.EACCES, "adduser"), (errno.EIO, "wiring")],
)
def test_a_bus_that_never_opens_is_explained(pi, code, advice):
    pi.fault = OSError(code, "No")
    with pytest.raises(UserError, match=advice), open_pi(pi.board, SystemClock()):
        pass
    assert not any(pi.pins._reservations.values())


def test_a_pin_in_use_is_named(pi):
    number = pi.board.buttons[Button.B][0]
    refusal = pytest.raises(UserError, match=f"GPIO {number} ")
    with OutputDevice(number), refusal, open_pi(pi.board, SystemClock()):
        pass


@pytest.mark.parametrize(("socket", "holder"), [(None, "another `handheld`"), ("/x", "service")])
def test_a_second_console_is_told_who_has_the_hardware(socket, holder, tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", socket) if socket else monkeypatch.delenv(
        "NOTIFY_SOCKET", False
    )
    with hardware_lock(tmp_path), pytest.raises(UserError, match=holder), hardware_lock(tmp_path):
        pass
    with hardware_lock(tmp_path):
        pass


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
