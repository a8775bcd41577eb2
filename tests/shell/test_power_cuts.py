"""Whenever the power goes, the saves hold the last good state or a newer one."""

import os
import signal
import stat
import sys
import time
from itertools import count, product
from random import Random

import pytest

from handheld.shell.store import Store

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork, and synced folders")


def save(folder, number):
    store = Store(folder)
    store.settings.set("number", number)
    store.settings.set("filler", str(number) * 3000)
    store.close()


def saved(folder):
    settings = Store(folder).settings
    number = settings.get("number", 0)
    return number if settings.get("filler", "") == str(number) * 3000 else None


class Disk:
    """Watches a folder, and lists all that a cut could leave of it at each step.

    Only synced bytes survive. Until the folder is synced, each name may be old or new.
    """

    def __init__(self, folder, monkeypatch, *, obeys_fsync=True):
        self.states = []
        self._folder = folder
        self._obeys_fsync = obeys_fsync
        self._synced_names = self._names()
        self._synced = {self._file(path): path.read_bytes() for path in folder.iterdir()}
        self._kept = folder.with_name("kept")  # Links, so that no inode's number is used again.
        self._kept.mkdir()
        self._look()
        monkeypatch.setattr(os, "fsync", self._fsync)
        for name in ("replace", "rename"):
            monkeypatch.setattr(os, name, self._watched(getattr(os, name)))

    def possible_now(self):
        names = self._names()
        every = sorted({*names, *self._synced_names})
        for files in product(*({names.get(name), self._synced_names.get(name)} for name in every)):
            pairs = zip(every, files, strict=True)
            yield {name: self._synced.get(file, b"") for name, file in pairs if file}

    def _file(self, path):
        return path.stat().st_ino

    def _names(self):
        return {path.name: self._file(path) for path in self._folder.iterdir()}

    def _look(self):
        for path in self._folder.iterdir():
            if not (link := self._kept / str(self._file(path))).exists():
                link.hardlink_to(path)
        self.states += self.possible_now()

    def _fsync(self, handle):
        self._look()
        status = os.fstat(handle)
        if stat.S_ISDIR(status.st_mode):
            self._synced_names = self._names()
        elif self._obeys_fsync:
            self._synced[status.st_ino] = (self._kept / str(status.st_ino)).read_bytes()
        self._look()

    def _watched(self, call):
        def watched(*arguments):
            call(*arguments)
            self._look()

        return watched


def numbers_after_cuts(tmp_path, monkeypatch, *, damaged=False, obeys_fsync=True):
    """What could be read back after a cut during a write, and after a cut once it is done."""
    home = tmp_path / "saves"
    save(home, 1)
    if damaged:
        (home / "settings.json").write_text("{")
    with monkeypatch.context() as patch:
        disk = Disk(home, patch, obeys_fsync=obeys_fsync)
        save(home, 2)
    folders = (tmp_path / str(number) for number in count())

    def read(state):
        (folder := next(folders)).mkdir()
        for name, contents in state.items():
            (folder / name).write_bytes(contents)
        return saved(folder)

    return set(map(read, disk.states)), set(map(read, disk.possible_now()))


@pytest.mark.parametrize("damaged", [False, True])
def test_a_cut_at_any_step_leaves_the_old_state_or_the_new(damaged, tmp_path, monkeypatch):
    assert numbers_after_cuts(tmp_path, monkeypatch, damaged=damaged) == ({1, 2}, {2})


def test_the_simulation_notices_bytes_that_were_not_synced(tmp_path, monkeypatch):
    during, _ = numbers_after_cuts(tmp_path, monkeypatch, obeys_fsync=False)
    assert None in during


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_kills_at_random_moments_lose_nothing_that_was_written(tmp_path, soak):
    random, number = Random(7), 0
    for _ in range(1000 if soak else 25):
        reports, reporter = os.pipe()
        if not (child := os.fork()):
            try:
                for newer in count(number + 1):
                    save(tmp_path, newer)
                    os.write(reporter, b".")
            finally:
                os._exit(1)
        os.close(reporter)
        with os.fdopen(reports, "rb") as pipe:
            written = len(pipe.read(1))
            time.sleep(random.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            written += number + len(pipe.read())
        number = saved(tmp_path)
        assert number in (written, written + 1)
        assert not Store(tmp_path).settings.was_damaged
