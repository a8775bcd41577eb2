import os
import signal
from contextlib import closing
from functools import partial
from threading import Event, Semaphore

import pytest

from handheld.games.gomoku.engine import analyse
from handheld.games.gomoku.rules import Position
from handheld.search import Limit
from handheld.shell.worker import Worker

JOB = partial(analyse, Position(points=((7, 7), (8, 8), (6, 8))), 1)
ENDLESS = Limit()


@pytest.fixture
def woken():
    return Semaphore(0)


@pytest.fixture
def worker(woken):
    with closing(Worker(woken.release)) as worker:
        yield worker


def test_it_answers_as_the_job_would_from_a_low_priority_process(worker, woken):
    worker.submit(JOB, Limit(nodes=300))
    assert woken.acquire(timeout=60)
    assert worker.collect() == [JOB(Limit(nodes=300), Event())]
    assert worker.collect() == []
    if os.name == "posix":
        own = os.getpriority(os.PRIO_PROCESS, 0)
        assert os.getpriority(os.PRIO_PROCESS, worker._process.child.pid) == min(own + 10, 19)


def test_a_new_job_stops_the_one_that_is_running(worker, woken):
    worker.submit(JOB, ENDLESS)
    worker.submit(JOB, Limit(nodes=50))
    assert woken.acquire(timeout=60)
    assert [analysis.nodes for analysis in worker.collect()] == [50]


def test_an_answer_that_arrived_before_the_cancel_is_dropped(worker, woken):
    worker.submit(JOB, Limit(nodes=50))
    assert woken.acquire(timeout=60)
    worker.cancel()
    assert worker.collect() == []


def test_it_ends_when_the_console_is_gone(worker):
    worker.submit(JOB, ENDLESS)
    worker._process.requests.put(None)
    worker._process._threads[0].join()
    worker._process.child.stdin.close()
    assert worker._process.child.wait(timeout=60) == 0


def answer_from(worker, woken):
    while not (answers := worker.collect()):
        assert woken.acquire(timeout=60)
    return answers[0]


def test_a_worker_that_dies_is_replaced_and_the_job_done(worker, woken):
    worker.submit(JOB, Limit(nodes=300))
    worker._process.child.kill()
    assert answer_from(worker, woken) == JOB(Limit(nodes=300), Event())


def test_a_worker_that_hangs_is_replaced_and_the_job_done(worker, woken, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("handheld.shell.worker.GRACE_SECONDS", -4.8)
        worker.submit(JOB, Limit(seconds=5, nodes=300))
    worker._process.child.send_signal(signal.SIGSTOP)
    assert answer_from(worker, woken) == JOB(Limit(nodes=300), Event())


def test_a_job_that_always_fails_is_given_up(worker, woken):
    worker.submit(partial(int, "no job takes these arguments"), ENDLESS)
    with pytest.raises(ChildProcessError):
        answer_from(worker, woken)
