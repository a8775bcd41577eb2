"""Fresh interpreters, since imports are most of what a player waits for."""

import os
import resource
import subprocess
import sys
from ast import literal_eval
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).parents[3]


@contextmanager
def new_home() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        yield Path(name)


def python(home: Path, *words: str, stdin: str = "") -> str:
    environment = os.environ | {"HANDHELD_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
    command = [sys.executable, *words]
    return subprocess.check_output(command, input=stdin, env=environment, cwd=ROOT, text=True)


def call(home: Path, function: Callable[..., object], *arguments: object) -> Any:
    """Call a module's function in a process of its own. What it returns must be a literal."""
    name = function.__name__
    code = f"from {function.__module__} import {name}; print(repr({name}(*{arguments!r})))"
    return literal_eval(python(home, "-c", code))


def cpu_ms(runs: Mapping[str, Callable[[], object]], rounds: int = 15) -> dict[str, float]:
    """The median CPU time of the processes that each run starts. They take turns."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    times: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, run in runs.items():
            began = used()
            run()
            times[name].append(used() - began)
    return {name: median(taken) for name, taken in times.items()}
