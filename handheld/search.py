"""What every search is given: a limit, and a flag that asks it to stop."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

Answer = TypeVar("Answer")


class Limit(NamedTuple):
    """A search ends at whichever it reaches first. None is no limit."""

    seconds: float | None = None
    nodes: int | None = None
    megabytes: int = 32
    depth: int | None = None  # For a search that deepens step by step.


class StopFlag(Protocol):
    def is_set(self) -> bool: ...


# A job is pickled for the worker process, so it is a module's function or a partial of one.
Job = Callable[[Limit, StopFlag], Answer]
