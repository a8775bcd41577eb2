"""The background jobs that tell whether a game can still be won, and how."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import read_board
from handheld.games.sokoban.routes import follow, walk
from handheld.games.sokoban.rules import Position, Square, pushes_in
from handheld.games.sokoban.solver import Verdict, solve
from handheld.search import Limit, StopFlag

_read_board = lru_cache(maxsize=1)(read_board)


class Game(NamedTuple):
    rows: tuple[str, ...]  # Far quicker to send to the worker than a Position.
    solutions: Sequence[str]  # Known ones, from the start.
    lurd: str = ""  # The player's moves so far.

    @property
    def start(self) -> Position:
        return _read_board(self.rows)


class Finding(NamedTuple):
    """What is known of a game. Its positions are counted in pushes."""

    safe: int = -1  # The last that is known to be winnable, as are all before it.
    lost: int | None = None  # The first that is known to be lost, as are all after it.
    blamed: frozenset[Square] = frozenset()


def judge(game: Game, limit: Limit, stop: StopFlag) -> Verdict:
    """The verdict on the player's position."""
    position = follow(game.start, game.lurd)
    for solution in game.solutions:
        if rest := _join(position, game.start, solution):
            return Verdict("solved", rest)
    if stuck_boxes(position):
        return Verdict("unsolvable", None)
    return solve(position, limit, stop)


def trace_loss(game: Game, known: Finding, limit: Limit, stop: StopFlag) -> Finding:
    """Look back through a lost game for the push that lost it. The limit is for each look."""
    assert known.lost is not None
    pushes = list(pushes_in(game.start.porter, game.lurd))
    safe, lost = known.safe, known.lost
    doubtful, stride = lost, 1
    while doubtful - safe > 1 and not stop.is_set():  # Most mistakes are recent.
        probe = max(doubtful - stride, (safe + doubtful) // 2)
        status = judge(game._replace(lurd=game.lurd[: pushes[probe][0]]), limit, stop).status
        if status == "solved":
            safe = probe
        else:
            doubtful, stride = probe, 2 * stride
            lost = probe if status == "unsolvable" else lost
    blamed = stuck_boxes(follow(game.start, game.lurd))
    if lost and not blamed:
        culprit = pushes[lost - 1][1].target
        for _index, push in pushes[lost:]:
            culprit = push.target if push.box == culprit else culprit
        blamed = frozenset([culprit])
    return Finding(safe, lost, blamed)


def _join(position: Position, start: Position, solution: str) -> str | None:
    """The rest of a solution, if the position lies on it."""
    differences = set(position.boxes ^ start.boxes)
    for index, push in pushes_in(start.porter, solution):
        if not differences and (approach := walk(position, push.stand)) is not None:
            return approach + solution[index:]
        differences ^= {push.box, push.target}
    return None
