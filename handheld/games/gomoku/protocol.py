"""The engine as a Gomocup brain: commands on standard input, answers on standard output."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from random import Random
from threading import Event

from handheld.games.gomoku.engine.deepening import new_search
from handheld.games.gomoku.engine.levels import FULL_STRENGTH, LONGEST_THOUGHT, Level
from handheld.games.gomoku.engine.opponent import choose
from handheld.games.gomoku.rules import SIZE, Point, on_board
from handheld.search import Limit

ABOUT = 'name="Handheld", version="0.1.0"'
OWN, OTHER = 1, 2
SETTINGS = {  # What INFO may change. Times are in milliseconds, and memory in bytes.
    "timeout_turn": 1000 * LONGEST_THOUGHT,
    "timeout_match": 0,
    "time_left": 2**31 - 1,
    "max_memory": 0,
    "max_node": 0,
    "max_depth": 0,
    "rule": 0,
}
MOVES_TO_GO = 12  # A move may take this fraction of the time left in the match.
SPARE_SECONDS, SPARE_SHARE = 0.005, 0.05  # For the answer to reach the manager.
PYTHON_MEGABYTES = 16  # What the process needs before it has a table.


class ProtocolError(Exception):
    """A command can't be obeyed. It changes nothing."""


class Brain:
    def __init__(self, level: Level = FULL_STRENGTH, seed: int | None = None) -> None:
        self._level = level
        self._random = Random(seed)
        self._settings = dict(SETTINGS)
        self._stones: dict[Point, int] = {}  # Each one's owner, in the order played.
        self._started = False
        self._megabytes = Limit().megabytes
        self._search = new_search(Limit(nodes=level.nodes))
        self._lines: Iterator[str] = iter(())

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        """Obey commands until END, or until there are no more."""
        commands: dict[str, Callable[[str], str | None]] = {
            "ABOUT": lambda _: ABOUT,
            "INFO": self._info,
            "START": self._start,
            "RECTSTART": self._start,
            "RESTART": lambda _: self._start(str(SIZE)),
            "BEGIN": lambda _: self._move(self._stones),
            "TURN": self._turn,
            "BOARD": self._board,
            "TAKEBACK": self._take_back,
        }
        self._lines = filter(None, map(str.strip, lines))
        for line in self._lines:
            word, *rest = line.split(maxsplit=1)
            if word.upper() == "END":
                return
            try:
                command = commands.get(word.upper(), lambda _: "UNKNOWN command")
                if answer := command("".join(rest)):
                    yield answer
            except ProtocolError as error:
                yield f"ERROR {error}"

    def _info(self, text: str) -> None:
        """INFO is never answered, so a rule that isn't ours is refused when a move is due."""
        if (match := re.fullmatch(r"(\w+)\s+(-?[0-9]{1,19})", text)) and match[1] in SETTINGS:
            self._settings[match[1]] = int(match[2])

    def _start(self, text: str) -> str:
        if set(_numbers(text, text.count(",") + 1, "a size")) != {SIZE}:
            raise ProtocolError(f"unsupported size; the board is {SIZE}x{SIZE}")
        self._check_rule()
        self._stones, self._started = {}, True
        return "OK"

    def _turn(self, text: str) -> str:
        x, y = _numbers(text, 2, "x,y")
        return self._move(_with_stone(self._stones, (x, y), OTHER))

    def _board(self, _text: str) -> str | None:
        rows = []
        for line in self._lines:  # All of it is read first, so that a fault gets just one ERROR.
            if line.upper() == "DONE":
                break
            if line.upper() == "END":
                sys.exit()
            rows.append(line)
        else:
            return None
        stones: dict[Point, int] = {}
        for x, y, owner in (_numbers(row, 3, "x,y,owner") for row in rows):
            if owner not in (OWN, OTHER):
                raise ProtocolError(f"the owner of {x},{y} must be {OWN} or {OTHER}")
            stones = _with_stone(stones, (x, y), owner)
        return self._move(stones)

    def _take_back(self, text: str) -> str:
        x, y = _numbers(text, 2, "x,y")
        if not self._stones.pop((x, y), None):
            raise ProtocolError(f"there is no stone on {x},{y}")
        return "OK"

    def _move(self, stones: dict[Point, int]) -> str:
        began = time.monotonic()
        self._check_rule()
        if not self._started:
            raise ProtocolError(f"no game has begun; send START {SIZE}")
        if len(stones) == SIZE * SIZE:
            raise ProtocolError("the board is full")
        limit = self._limit()
        if limit.megabytes != self._megabytes:
            self._search, self._megabytes = new_search(limit), limit.megabytes
        own, other = ([p for p in reversed(stones) if stones[p] == who] for who in (OWN, OTHER))
        self._search.board.set_up(own, other)
        limit = limit._replace(seconds=max(0, (limit.seconds or 0) - (time.monotonic() - began)))
        x, y = choose(self._search, self._level, self._random, limit, Event())
        self._stones = _with_stone(stones, (x, y), OWN)
        return f"{x},{y}"

    def _limit(self) -> Limit:
        settings, megabytes = self._settings, Limit().megabytes
        milliseconds = min(settings["timeout_turn"], settings["time_left"] / MOVES_TO_GO)
        if settings["timeout_match"] > 0:
            milliseconds = min(milliseconds, settings["timeout_match"] / MOVES_TO_GO)
        if settings["max_memory"] > 0:
            spare = (settings["max_memory"] >> 20) - PYTHON_MEGABYTES
            megabytes = max(1, min(megabytes, 2 * spare))
        nodes = [most for most in (self._level.nodes, settings["max_node"]) if most and most > 0]
        return Limit(
            seconds=milliseconds / 1000 * (1 - SPARE_SHARE) - SPARE_SECONDS,
            nodes=min(nodes, default=None),
            megabytes=megabytes,
            depth=settings["max_depth"] if settings["max_depth"] > 0 else None,
        )

    def _check_rule(self) -> None:
        if self._settings["rule"]:
            raise ProtocolError("unsupported rule; only rule 0, five or more in a line, is played")


def _numbers(text: str, count: int, expected: str) -> list[int]:
    words = text.split(",")
    if len(words) != count or not all(re.fullmatch(r"\s*-?[0-9]{1,9}\s*", word) for word in words):
        raise ProtocolError(f"expected {expected}, and got {text[:40]!a}")
    return [int(word) for word in words]


def _with_stone(stones: dict[Point, int], point: Point, owner: int) -> dict[Point, int]:
    if not on_board(point):
        raise ProtocolError("{},{} is off the board".format(*point))
    if point in stones:
        raise ProtocolError("{},{} is occupied".format(*point))
    return stones | {point: owner}


def serve(level: Level = FULL_STRENGTH) -> None:
    """Be a brain on standard input and output."""
    lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
    try:
        for answer in Brain(level).answers(lines):
            print(answer, flush=True)
    except BrokenPipeError:
        sys.stdout = None  # The manager has gone, so Python must not try to flush again on exit.
