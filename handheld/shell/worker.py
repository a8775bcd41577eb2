"""A Thinker that runs jobs in a low-priority process, and (run as a script) that process.

It uses a plain subprocess: multiprocessing would add a third interpreter to track resources.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any

from handheld.search import Job, Limit

NICENESS = 10
SHORTEST_THOUGHT_SECONDS = 0.3  # A quicker reply would tread on the player's own move and sound.


class Worker:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called, from another thread, when there is something to collect."""
        self._wake = wake
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: SimpleQueue[tuple[int, Any] | None] = SimpleQueue()
        self._ticket = 0

    def submit(self, job: Job[Any], limit: Limit) -> None:
        if self._process is None:
            self._start()
        self._request((job, limit))

    def cancel(self) -> None:
        if self._process:
            self._request(None)

    def collect(self) -> list[Any]:
        while not self._replies.empty():
            reply = self._replies.get()
            if reply is None:
                raise ChildProcessError("the thinking process died; start Handheld again")
            if reply[0] == self._ticket:
                return [reply[1]]
        return []

    def close(self) -> None:
        if self._process:
            with suppress(BrokenPipeError), self._process:
                self._process.kill()
                self._listener.join()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],  # So that it imports this very copy of the package.
            start_new_session=True,  # Ctrl-C is for the console, which then closes us.
        )
        self._listener = Thread(target=self._listen, args=[self._process.stdout], daemon=True)
        self._listener.start()

    def _request(self, work: tuple[Job[Any], Limit] | None) -> None:
        assert self._process
        assert self._process.stdin
        self._ticket += 1
        with suppress(BrokenPipeError):  # The listener reports its death.
            _send(self._process.stdin, (self._ticket, work))

    def _listen(self, pipe: IO[bytes]) -> None:
        for reply in _receive(pipe):
            self._replies.put(reply)
            self._wake()
        self._replies.put(None)
        self._wake()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _serve() -> None:
    if os.name == "posix":
        os.nice(NICENESS)
    requests, replies = os.fdopen(os.dup(0), "rb"), sys.stdout.buffer
    sys.stdout = sys.stderr  # A job's stray print must not corrupt the replies.
    jobs: SimpleQueue[tuple[int, Job[Any], Limit, Event] | None] = SimpleQueue()

    def listen() -> None:
        stop = Event()
        try:
            for ticket, work in _receive(requests):
                stop.set()
                if work:
                    stop = Event()
                    jobs.put((ticket, work[0], work[1], stop))
        finally:  # The console has gone, perhaps killed.
            stop.set()
            jobs.put(None)

    Thread(target=listen, daemon=True).start()
    for ticket, job, limit, stop in iter(jobs.get, None):
        earliest = time.monotonic() + SHORTEST_THOUGHT_SECONDS
        answer = job(limit, stop)
        if not stop.wait(earliest - time.monotonic()):
            _send(replies, (ticket, answer))


if __name__ == "__main__":
    _serve()
