"""The thinking process. It takes jobs on standard input, and a new one stops the last."""

import os
import pickle
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any, NamedTuple

from handheld.search import Job, Limit

NICENESS = 10


class Work(NamedTuple):
    job: Job[Any]
    limit: Limit
    pace_ms: int


Request = tuple[int, Work | None]  # A ticket, which the reply bears too. None only cancels.


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _serve() -> None:
    if os.name == "posix":
        os.nice(NICENESS)
    requests, replies = os.fdopen(os.dup(0), "rb"), sys.stdout.buffer
    sys.stdout = sys.stderr  # A job's stray print must not corrupt the replies.
    jobs: SimpleQueue[tuple[int, Work, Event] | None] = SimpleQueue()

    def listen() -> None:
        stop = Event()
        try:
            for ticket, work in receive(requests):
                stop.set()
                if work:
                    stop = Event()
                    jobs.put((ticket, work, stop))
        finally:  # The console has gone, perhaps killed.
            stop.set()
            jobs.put(None)

    Thread(target=listen, daemon=True).start()
    for ticket, (job, limit, pace_ms), stop in iter(jobs.get, None):
        if stop.is_set():
            continue
        earliest = time.monotonic() + pace_ms / 1000
        answer = job(limit, stop)
        if not stop.wait(earliest - time.monotonic()):
            send(replies, (ticket, answer))


if __name__ == "__main__":
    _serve()
