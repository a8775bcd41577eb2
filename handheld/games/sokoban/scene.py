"""Sokoban: choosing a level, moving, undoing, and keeping the best solution."""

from collections.abc import Sequence
from typing import Any

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Context, Option, Result, Scene
from handheld.games.sokoban import view
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import Level, write_moves
from handheld.games.sokoban.library import level_sets
from handheld.games.sokoban.rules import Direction, Position
from handheld.history import History
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.hud import board_area
from handheld.ui.strings import _
from handheld.ui.timeline import Glide

STEP = tunes.tune("E3:8")
PUSH = tunes.tune("A3:20 G3:25")
HOME = tunes.tune("G5:35 C6:60")
STUCK = tunes.tune("F4:70 B3:130")


def _levels(context: Context) -> dict[str, Level]:
    return {level.fingerprint: level for level in level_sets(context)[0].levels()}


def _best_solution(context: Context, fingerprint: str) -> str:
    return context.saves.get(f"solution/{fingerprint}", "")


class SokobanScene(Scene):
    how_to_play = _(
        "Push every box onto a goal. You can push one box at a time, and never pull.\n"
        "The arrows walk. B undoes a step; hold it to go further. A redoes one.\n"
        "A box with a cross can no longer reach a goal."
    )
    repeats = frozenset((*DIRECTIONS, Button.A, Button.B))

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        levels = _levels(context)
        numbers = {key: f"{number}/{len(levels)}" for number, key in enumerate(levels, 1)}
        return [Option("level", _("Level"), numbers, default=next(iter(levels)))]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        level = _levels(context)[choices["level"]]
        view.draw_preview(canvas, box, level, _best_solution(context, level.fingerprint))

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        levels = _levels(context)
        self.level = levels[choices["level"]]
        self.history: History[Position, Direction] = History(self.level.start)
        self._order = list(levels)
        self._number = self._order.index(self.level.fingerprint) + 1
        self._previous = self.level.start
        self._progress = Glide(context.timeline, 1)  # Of the slide from the previous position.

    def press(self, button: Button) -> None:
        before = self.history.position
        if button is Button.B:
            self.context.play(tunes.TICK if self.history.undo() else tunes.REFUSE)
        elif button is Button.A:
            self._move(self.history.next_redo)
        else:
            self._move(Direction(DIRECTIONS[button]))
        if self.history.position is not before:
            self._previous = before
            self._progress.to(1, start=0.2)

    def restore(self, snapshot: Any) -> None:
        self.history.restore(snapshot, lambda step: Direction(tuple(step)))

    def result(self) -> Result | None:
        position = self.history.position
        if not position.is_won:
            return None
        counts = _("Moves {moves}, pushes {pushes}", moves=self._moves, pushes=position.pushes)
        if self._number == len(self._order):
            return Result(_("Solved!"), counts)
        return Result(_("Solved!"), counts, again=_("Next"), next_choices=self._next_level)

    def result_area(self, canvas: Canvas) -> Box:
        return board_area(canvas)

    def draw(self, canvas: Canvas) -> None:
        sideways = (move for move in reversed(self.history.moves) if move.value[0])
        slide = view.Slide(self._previous, self.history.position, self._progress.value)
        view.draw(canvas, slide, self._number, self._moves, next(sideways, None) is Direction.LEFT)

    @property
    def _moves(self) -> int:
        return len(self.history.moves)

    @property
    def _next_level(self) -> Choices:
        return {"level": self._order[self._number]}

    def _move(self, direction: Direction | None) -> None:
        before = self.history.position
        if direction is None or not before.is_legal(direction):
            self.context.play(tunes.REFUSE)
            return
        self.history.play(direction)
        after = self.history.position
        if after.is_won:
            self._record_solution()
            self.context.play(tunes.WIN)
        elif after.pushes == before.pushes:
            self.context.play(STEP)
        elif stuck_boxes(after) - stuck_boxes(before):
            self.context.play(STUCK)
        else:
            self.context.play(HOME if after.boxes - before.boxes <= after.room.goals else PUSH)

    def _record_solution(self) -> None:
        best = _best_solution(self.context, self.level.fingerprint)
        if not best or self._moves < len(best):
            solution = write_moves(self.level.start, self.history.moves)
            self.context.saves.set(f"solution/{self.level.fingerprint}", solution)


SCENE = SokobanScene
