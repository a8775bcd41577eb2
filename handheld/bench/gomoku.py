"""The Gomoku engine's speed and, if $GOMOKU_PEER is a Gomocup engine's path, a match against it.

The peer gets $GOMOKU_MS a move (100), in $GOMOKU_GAMES games (80). Engines use very different
shares of their limit, so ours is adjusted as it plays, to use no more time than the peer does.
"""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from random import Random
from statistics import mean, median
from threading import Event

from drivers.hal import UserError
from handheld.bench.rig import Figure, processes
from handheld.games.gomoku.engine import analyse, reply
from handheld.games.gomoku.engine.deepening import deepen, new_search
from handheld.games.gomoku.engine.levels import LEVELS, VARIETY
from handheld.games.gomoku.engine.openings import even_opening
from handheld.games.gomoku.rules import Point, Position, Stone
from handheld.search import Limit

OURS = Stone.BLACK
NEVER = Event()
SETTLE_SECONDS = 0.003  # Rapfi drops a command that comes just after its move.
USUAL_SHARE = 0.45  # Of its limit, that our engine uses.
FIRST_SEARCH = """
import time
from threading import Event
from handheld.games.gomoku.engine import Limit, Position, analyse
began = time.perf_counter()
analyse(Position(), 0, Limit(), Event())
print(1000 * (time.perf_counter() - began))
"""


def measure() -> Iterator[Figure]:
    with processes.new_home() as home:
        loads = [float(processes.python(home, "-c", FIRST_SEARCH)) for _ in range(5)]
    yield "tables and weights, loaded", median(loads), "ms"

    positions = [_middle_game(opening) for opening in _openings(20, nodes=500)]
    began = time.perf_counter()
    searches = [analyse(position, 0, Limit(seconds=0.1), NEVER) for position in positions]
    nodes = sum(search.nodes for search in searches)
    yield "search, at 100 ms a move", nodes / (time.perf_counter() - began), "nodes/s"
    yield "depth, at 100 ms a move", mean(search.depth for search in searches), "plies"

    for number, level in LEVELS.items():
        began = time.perf_counter()
        for position in positions[:5]:
            reply(position, level, 0, Limit(nodes=level.nodes), NEVER)
        yield f"a move at level {number}", 1000 * (time.perf_counter() - began) / 5, "ms"

    if peer := os.environ.get("GOMOKU_PEER"):
        match = _Match(peer, int(os.environ.get("GOMOKU_MS", 100)))
        yield from match.play(int(os.environ.get("GOMOKU_GAMES", 80)))


def _openings(count: int, nodes: int) -> list[tuple[Point, ...]]:
    search, random = new_search(Limit()), Random(15)
    return [tuple(even_opening(search, random, nodes)) for _ in range(count)]


def _middle_game(opening: tuple[Point, ...]) -> Position:
    position = Position(points=opening)
    while len(position.points) < 12:
        position = position.play(analyse(position, 0, Limit(nodes=2000), NEVER).point)
    return position


class _Match:
    def __init__(self, peer: str, milliseconds: int) -> None:
        self._peer, self._milliseconds = peer, milliseconds
        self._our_limit = milliseconds / 1000
        self._seconds: dict[Stone, list[float]] = {stone: [] for stone in Stone}

    def play(self, games: int) -> Iterator[Figure]:
        openings = _openings(max(1, games // 2), nodes=30_000)
        winners = [self._game(Position(first, opening)) for opening in openings for first in Stone]
        for name, winner in ("won", OURS), ("drawn", None), ("lost", OURS.other):
            yield f"games {name} against the peer", winners.count(winner), "games"
        for name, stone in ("our", OURS), ("the peer's", OURS.other):
            yield f"{name} time a move", 1000 * mean(self._seconds[stone]), "ms"

    def _game(self, position: Position) -> Stone | None:
        search, pipe = new_search(Limit()), subprocess.PIPE
        with subprocess.Popen([self._peer], stdin=pipe, stdout=pipe) as peer:
            _ask(peer, ["START 15"], "OK")
            request = ["INFO timeout_match 0", f"INFO timeout_turn {self._milliseconds}"]
            knows_board = False
            while not position.outcome:
                time.sleep(SETTLE_SECONDS)
                began = time.perf_counter()
                if position.turn is OURS:
                    search.board.set_up(*position.sides)
                    point = deepen(search, 0, VARIETY, Limit(self._our_limit), NEVER).point
                else:
                    request += ["INFO time_left 2147483647", *_turn(position, knows_board)]
                    x, y = _ask(peer, request, r"\d+,\d+").split(",")
                    point, request, knows_board = (int(x), int(y)), [], True
                self._seconds[position.turn].append(time.perf_counter() - began)
                position = position.play(point)
            peer.kill()
        self._our_limit = self._fair_limit()
        return position.outcome.winner

    def _fair_limit(self) -> float:
        """Steer our mean time a move towards the peer's, and make up for what is owed."""
        ours, theirs = mean(self._seconds[OURS]), mean(self._seconds[OURS.other])
        return theirs / USUAL_SHARE * min(2, theirs / ours) ** 4


def _turn(position: Position, knows_board: bool) -> list[str]:
    if knows_board:
        return ["TURN {},{}".format(*position.points[-1])]
    own = position.sides[0]
    return ["BOARD", *(f"{x},{y},{1 if (x, y) in own else 2}" for x, y in position.points), "DONE"]


def _ask(peer: "subprocess.Popen[bytes]", lines: list[str], expected: str) -> str:
    assert peer.stdin
    assert peer.stdout
    peer.stdin.write("".join(f"{line}\n" for line in lines).encode())
    peer.stdin.flush()
    for line in peer.stdout:
        answer = line.decode(errors="replace").strip()
        if re.fullmatch(expected, answer):
            return answer
        if answer.startswith(("ERROR", "UNKNOWN")):
            break
    peer.kill()
    raise UserError(f"$GOMOKU_PEER did not answer {lines[-1]!r} as a Gomocup engine would")
