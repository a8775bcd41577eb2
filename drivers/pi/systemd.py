"""Tells systemd that the console is ready and alive, or that it is time to power off."""

import os
import socket
import subprocess
from contextlib import suppress

from drivers.hal import UserError


def is_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


class Watchdog:
    """Does nothing unless systemd started this process as a Type=notify service."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        # A third of the time-out, so that one late ping is not fatal.
        self._interval = int(os.environ.get("WATCHDOG_USEC", 0)) // 3000
        self._is_ready = False
        self._due: int | None = None

    def ping(self, now: int) -> int | None:
        """Report readiness the first time, and life after that. Returns when the next is due."""
        if self._address and (not self._is_ready or (self._due is not None and now >= self._due)):
            self._send(b"WATCHDOG=1" if self._is_ready else b"READY=1")
            self._is_ready = True
            self._due = now + self._interval if self._interval else None
        return self._due

    def _send(self, message: bytes) -> None:
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(message, socket.MSG_DONTWAIT, self._address)


def power_off() -> None:
    done = subprocess.run(
        ["systemctl", "--no-ask-password", "poweroff"], capture_output=True, text=True
    )
    if done.returncode:
        cause = " ".join(done.stderr.split())
        raise UserError(f"can't power off ({cause}); run `sudo poweroff`")
