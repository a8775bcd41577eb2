"""Lets one console at a time have the hardware, and tells any other who has it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from drivers.hal import UserError
from drivers.pi.systemd import is_service


@contextmanager
def hardware_lock(folder: Path) -> Iterator[None]:
    pid = os.getpid()
    if is_service():
        holder = f"the handheld service (process {pid}); run `sudo systemctl stop handheld` first"
    else:
        holder = f"another `handheld` (process {pid}); quit it, or run `kill {pid}`"
    with ExitStack() as stack:
        with suppress(OSError):  # A full or read-only disk is no reason not to play.
            folder.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context((folder / "hardware.lock").open("a+b", buffering=0))
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                file.seek(0)
                other = file.read().decode() or "another `handheld`"
                raise UserError(f"the hardware is held by {other}") from None
            file.truncate(0)
            file.write(holder.encode())
        yield
