"""Keeps up with a game: whether it is lost, and which push wins it."""

from collections.abc import Callable
from functools import partial

from handheld.game import Context
from handheld.games.sokoban.advice import Finding, Game, judge, trace_loss
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.routes import walk
from handheld.games.sokoban.rules import Position, Push, Square, pushes_in
from handheld.games.sokoban.solver import Verdict
from handheld.games.sokoban.tape import Tape
from handheld.search import Limit

GLANCE = Limit(seconds=0.05, nodes=200, megabytes=64)  # Enough to have the worker ready.
WATCH = Limit(seconds=1, nodes=100_000, megabytes=64)
STUDY = Limit(seconds=20, nodes=2_000_000, megabytes=64)
MOST_WORK_IN_A_FRAME = 1_000_000  # Floor squares times boxes. Past it, the worker finds the loss.


class Adviser:
    def __init__(self, context: Context, tape: Tape, game: Game) -> None:
        self._context = context
        self._tape = tape
        self._game = game
        self._seen = tape.start
        self._known = Finding(safe=0 if game.solutions else -1)
        self._plan: tuple[Square, str] | None = None  # Moves that win from here, and their start.
        self._has_traced = False
        self._tried: Limit | None = None
        self._is_thinking = False
        self._has_thought = False
        self._take_stock()

    @property
    def is_lost(self) -> bool:
        return self._known.lost is not None

    @property
    def blamed(self) -> frozenset[Square]:
        return self._known.blamed

    @property
    def refuge(self) -> int | None:
        """How many of a lost game's pushes to keep, unless it was lost from the start."""
        safe, lost, _blamed = self._known
        if not lost:
            return None
        return safe if safe >= 0 else lost - 1

    @property
    def next_push(self) -> Push | None:
        return self._next()[1] if self._plan else None

    def next_moves(self) -> str:
        """The walk to the next push, and the push."""
        push = self._next()[1]
        return f"{walk(self._tape.position, push.stand)}{push.direction.name[0]}"

    def catch_up(self) -> None:
        """Call this after each change to the tape."""
        before, position = self._seen, self._tape.position
        self._seen = position
        if (position.pushes, position.boxes) == (before.pushes, before.boxes):
            return
        self.stop()
        self._has_traced, self._tried = False, None
        if self._plan and self._is_next_push(before, position):
            rest = self._plan[1][self._next()[0] + 1 :]
            self._adopt(position.porter, rest)
            return
        safe, lost, blamed = self._known
        if lost is None or position.pushes < lost:
            lost, blamed = None, frozenset()
        self._known = Finding(min(safe, position.pushes), lost, blamed & position.boxes)
        self._plan = None
        self._take_stock()

    def think(self, limit: Limit, then: Callable[[], None]) -> None:
        """Find out all that the limit allows, calling `then` at each finding."""
        game = self._game._replace(lurd=self._tape.lurd)
        porter = self._tape.position.porter
        self._is_thinking = self._has_thought = True

        def judged(verdict: Verdict) -> None:
            self._tried, self._is_thinking = limit, False
            if verdict.status == "unsolvable":
                self._known = self._known._replace(lost=self._tape.position.pushes)
                self.think(limit, then)
            elif not self._plan:
                self._adopt(porter, verdict.solution or "")
            then()

        def traced(finding: Finding) -> None:
            self._known, self._has_traced, self._is_thinking = finding, True, False
            then()

        if self.is_lost:
            self._context.think(partial(trace_loss, game, self._known), WATCH, traced)
        else:
            self._context.think(partial(judge, game), limit, judged)

    def stop(self) -> None:
        self._context.stop_thinking()
        self._is_thinking = False

    def should_think(self, limit: Limit) -> bool:
        """It thinks once in any case, so that the worker has started before it is needed."""
        return not (self._is_thinking or (self._has_thought and self.is_done(limit)))

    def is_done(self, limit: Limit) -> bool:
        """Whether thinking within that limit could add nothing."""
        if self.is_lost:
            return self._has_traced
        return self._plan is not None or self._tried in (limit, STUDY)

    def _take_stock(self) -> None:
        """Note what can be told without a search."""
        position = self._tape.position
        if position.pushes == 0 and self._game.solutions:
            self._adopt(self._tape.start.porter, self._game.solutions[0])
        work = len(position.room.floor) * len(position.boxes)
        if work <= MOST_WORK_IN_A_FRAME and (stuck := stuck_boxes(position)):
            safe, lost, _blamed = self._known
            self._known = Finding(safe, position.pushes if lost is None else lost, stuck)

    def _adopt(self, porter: Square, solution: str) -> None:
        self._plan = (porter, solution) if solution else None
        if solution:
            self._known = Finding(safe=self._tape.position.pushes)

    def _next(self) -> tuple[int, Push]:
        assert self._plan
        return next(pushes_in(*self._plan))

    def _is_next_push(self, before: Position, position: Position) -> bool:
        push = self._next()[1]
        moved = position.boxes ^ before.boxes == {push.box, push.target}
        return moved and position.porter == push.box and position.pushes == before.pushes + 1
