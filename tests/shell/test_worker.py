import os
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
        assert os.getpriority(os.PRIO_PROCESS, worker._process.pid) == min(own + 10, 19)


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
    worker._process.stdin.close()
    assert worker._process.wait(timeout=60) == 0


def test_its_death_is_reported(worker, woken):
    worker.submit(JOB, ENDLESS)
    worker._process.kill()
    assert woken.acquire(timeout=60)
    with pytest.raises(ChildProcessError):
        worker.collect()
