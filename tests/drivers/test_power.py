"""The console as a service, on a virtual clock: the watchdog, and powering off."""

import os
import socket
from contextlib import suppress

import pytest

from drivers.boards import LowBattery, load_board
from drivers.hal import UserError
from drivers.headless import Playback, parse_script
from drivers.pi import open_pi
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker

BOARD = load_board("breadboard")


class Service:
    """Runs the real loop and the Pi's Power. `on_time` sees each moment that the loop wakes."""

    def __init__(self, board, script, folder=None, on_time=lambda now: None):
        self.clock, self._on_time = Playback(), on_time
        self.clock.append(parse_script(script))
        with open_pi(board, self.clock) as self._device:
            Shell(self._device._replace(input=self), Store(folder), InlineThinker()).run()

    def wait(self, until):
        self._on_time(self.clock.now())
        if not self._device.power.is_on():
            return []
        if not self.clock.is_on():
            self._device.power.stop()
        return self.clock.wait(until)


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """A fake that logs its arguments, and the saves as they were at that moment."""
    fake = tmp_path / "systemctl"
    fake.write_text(f'#!/bin/sh\ncd "{tmp_path}"\necho "$@" $(cat settings.json) >> log\n')
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    (tmp_path / "log").touch()
    return fake


@pytest.mark.parametrize("abstract", [False, True])
def test_it_reports_ready_and_then_pings_even_asleep(abstract, virtual_pi, tmp_path, monkeypatch):
    pi, heard = virtual_pi(BOARD), []
    monkeypatch.chdir(tmp_path)
    name = f"@handheld-test-{os.getpid()}" if abstract else "notify"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")

    def listen(now):
        with suppress(BlockingIOError):
            heard.append((now, systemd.recv(100, socket.MSG_DONTWAIT)))

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name.replace("@", "\0"))
        Service(pi.board, "wait:400000", on_time=listen)
    pings = [(now, b"WATCHDOG=1") for now in range(10_000, 400_001, 10_000)]
    assert heard == [(0, b"READY=1"), *pings]


def test_the_launcher_powers_off_after_saving(virtual_pi, systemctl, tmp_path):
    pi = virtual_pi(BOARD)
    Service(pi.board, "menu a a b up a b a", tmp_path)
    assert (tmp_path / "log").read_text() == ""
    Service(pi.board, "menu a a b up a a", tmp_path)
    log = (tmp_path / "log").read_text()
    assert "poweroff" in log
    assert '"sound":true' in log


@pytest.mark.parametrize("active_high", [False, True])
@pytest.mark.parametrize(("recovers_at", "powers_off"), [(1100, False), (9999, True)])
def test_a_low_battery_powers_off_but_a_dip_does_not(
    active_high, recovers_at, powers_off, virtual_pi, systemctl, tmp_path
):
    pi = virtual_pi(BOARD._replace(low_battery=LowBattery(4, active_high)))

    def battery(now):
        pin = pi.pins.pin(4)
        pin.drive_high() if (100 <= now < recovers_at) == active_high else pin.drive_low()

    service = Service(pi.board, "menu a a wait:900 down wait:5000", tmp_path, battery)
    log = (tmp_path / "log").read_text()
    assert ("poweroff" in log and '"sound":false' in log) == powers_off
    assert (service.clock.now() < 2500) == powers_off


def test_a_refused_power_off_is_explained(virtual_pi, systemctl):
    systemctl.write_text("#!/bin/sh\necho Access denied >&2\nexit 1\n")
    with pytest.raises(UserError, match="Access denied"):
        Service(virtual_pi(BOARD).board, "menu up a a")
