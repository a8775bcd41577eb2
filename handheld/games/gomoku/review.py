"""Steps through a finished game, and shows where it was lost."""

from collections.abc import Sequence
from functools import partial

from drivers.hal import Button
from handheld.game import DIRECTIONS, Context
from handheld.games.gomoku import view
from handheld.games.gomoku.engine import Mistake, find_mistake
from handheld.games.gomoku.engine.levels import LONGEST_THOUGHT
from handheld.games.gomoku.rules import Position
from handheld.search import Limit
from handheld.ui import tunes
from handheld.ui.box import clamp
from handheld.ui.canvas import Canvas
from handheld.ui.strings import _

FOR_EACH_MOVE = Limit(seconds=LONGEST_THOUGHT, nodes=60_000)
HINTS = {Button.A: _("Retry"), Button.B: _("Back")}


class Review:
    def __init__(self, context: Context, game: Sequence[Position]) -> None:
        self._context = context
        self._game = game = tuple(game)
        self._is_searching = True
        self.number = len(game) - 1  # Of the move shown.
        self.mistake: Mistake | None = None
        context.think(partial(find_mistake, game), FOR_EACH_MOVE, self._show_mistake)

    @property
    def mistake_shown(self) -> Mistake | None:
        return self.mistake if self.mistake and self.mistake.number == self.number else None

    def step(self, button: Button) -> None:
        """Left and right go a move. Up and down go to the start, the mistake or the end."""
        (dx, dy), last = DIRECTIONS[button], len(self._game) - 1
        number = clamp(self.number + dx + dy * last, 0, last)
        if (
            self.mistake
            and (self.number - self.mistake.number) * (number - self.mistake.number) < 0
        ):
            number = self.mistake.number
        self._context.play(tunes.REFUSE if number == self.number else tunes.TICK)
        self.number = number

    def draw(self, canvas: Canvas) -> None:
        position, marks = self._game[self.number], view.Marks(is_review=True)
        status = _("Move {number}", number=self.number)
        if mistake := self.mistake_shown:
            blunder = None if position.ending else position.points[-1]
            marks = marks._replace(target=mistake.better, cross=blunder)
            status = _("Lost here") if blunder else _("Not lost")
        elif self._is_searching and position.outcome:
            status = _("Thinking")
        counter = view.Counter(_("Stones"), "stones", len(position.points))
        view.draw(canvas, position, marks, status, counter, HINTS)

    def _show_mistake(self, mistake: Mistake | None) -> None:
        self.mistake, self._is_searching = mistake, False
        if mistake and self._game[self.number].outcome:  # The player hasn't begun to step.
            self.number = mistake.number
