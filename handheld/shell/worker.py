"""A Thinker that runs jobs in a low-priority process, and replaces it if it dies or hangs.

It uses a plain subprocess: multiprocessing would add a third interpreter to track resources.
"""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread, Timer
from typing import Any

from handheld.search import Job, Limit
from handheld.shell import worker_process
from handheld.shell.worker_process import Request, Work, receive, send

ATTEMPTS = 3
GRACE_SECONDS = 10  # Beyond a job's own limit. A first Pi Zero takes some of this to start Python.
LONGEST_JOB_SECONDS = 60  # For a job that has no limit in time.


class _Process:
    """Threads work its pipes, so that the console never waits for it."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.requests: SimpleQueue[Request | None] = SimpleQueue()
        self.replies: SimpleQueue[tuple[int, Any] | None] = SimpleQueue()  # None is its death.
        self.child = subprocess.Popen(
            [sys.executable, "-m", worker_process.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],  # So that it imports this very copy of the package.
            start_new_session=True,  # Ctrl-C is for the console, which then closes us.
        )
        self._threads = [Thread(target=self._speak), Thread(target=self._listen, args=[wake])]
        for thread in self._threads:
            thread.daemon = True
            thread.start()

    def close(self) -> None:
        with suppress(BrokenPipeError), self.child:
            self.child.kill()
            self.requests.put(None)
            for thread in self._threads:
                thread.join()

    def _speak(self) -> None:
        assert self.child.stdin
        with suppress(BrokenPipeError):  # The listener reports its death.
            for request in iter(self.requests.get, None):
                send(self.child.stdin, request)

    def _listen(self, wake: Callable[[], None]) -> None:
        assert self.child.stdout
        for reply in receive(self.child.stdout):
            self.replies.put(reply)
            wake()
        self.replies.put(None)
        wake()


class Worker:
    def __init__(self, wake: Callable[[], None]) -> None:
        """`wake` is called, from another thread, when there is something to collect."""
        self._wake = wake
        self._process: _Process | None = None
        self._work: Work | None = None
        self._watchdog: Timer | None = None
        self._ticket = 0
        self._attempts = 0

    def submit(self, job: Job[Any], limit: Limit, pace_ms: int = 0) -> None:
        self._attempts = 0
        self._request(Work(job, limit, pace_ms))

    def cancel(self) -> None:
        self._request(None)

    def collect(self) -> list[Any]:
        while self._process and not self._process.replies.empty():
            reply = self._process.replies.get()
            if reply is None:
                self._replace_process()
            elif reply[0] == self._ticket:
                self._forget_work()
                return [reply[1]]
        return []

    def close(self) -> None:
        self._forget_work()
        if self._process:
            self._process.close()
            self._process = None

    def _replace_process(self) -> None:
        work = self._work
        self.close()
        self._attempts += 1
        if work and self._attempts == ATTEMPTS:
            raise ChildProcessError(f"the thinking process failed {ATTEMPTS} times on one job")
        print("handheld: the thinking process died or hung; starting another", file=sys.stderr)
        self._request(work)

    def _request(self, work: Work | None) -> None:
        self._forget_work()
        self._ticket += 1
        if work:
            self._work = work
            self._process = self._process or _Process(self._wake)
            patience = (work.limit.seconds or LONGEST_JOB_SECONDS) + GRACE_SECONDS
            self._watchdog = Timer(patience, self._process.child.kill)
            self._watchdog.daemon = True
            self._watchdog.start()
        if self._process:
            self._process.requests.put((self._ticket, work))

    def _forget_work(self) -> None:
        self._work = None
        if self._watchdog:
            self._watchdog.cancel()
