"""Counting: choosing how far to count, and hearing the numbers counted out."""

from collections.abc import Sequence

from drivers.hal import Button, Note
from handheld.game import DIRECTIONS, Choices, Context, Option, Result, Scene
from handheld.games.counting import view
from handheld.games.counting.rules import Player, Position, deal
from handheld.games.counting.strategy import careless_move, perfect_move
from handheld.history import History
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import _
from handheld.ui.timeline import Glide

STRATEGIES = {"perfect": perfect_move, "careless": careless_move}
NUMBER_MS = 170
BREATH_MS = 450  # Before the computer's first number.
FIRST_PITCH = {Player.HUMAN: 523, Player.COMPUTER: 330}


class CountingScene(Scene):
    how_to_play = _(
        "Take turns to count up from 1. Whoever says the number at the top wins.\n"
        "Left and Right choose how many numbers you say. A says them. B takes back your turn.\n"
        "Some numbers are safe to stop on. Can you find the pattern?"
    )

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        skills = {"perfect": _("Perfect"), "careless": _("Careless")}
        return [Option("computer", _("Robot"), skills, default="perfect")]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        view.draw_preview(canvas, box)

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        self.history: History[Position, int] = History(deal(context.random))
        self.amount = 1
        self._spoken = 0  # Trails the real count while the numbers are counted out.
        self._scroll = Glide(context.timeline, 0)

    def press(self, button: Button) -> None:
        if button is Button.B:
            self._undo()
        elif self._is_counting:
            self._skip_to(self.history.position.count)
            self._finish_counting()
        elif button is Button.A:
            self._play_round()
        else:
            dx, dy = DIRECTIONS[button]
            self._choose(self.amount + dx - dy)

    def result(self) -> Result | None:
        position = self.history.position
        if position.winner is None or self._is_counting:
            return None
        if position.winner is Player.HUMAN:
            return Result(_("You win!"), _("You said {number}", number=position.target))
        return Result(_("Robot wins"), _("It said {number}", number=position.target))

    def draw(self, canvas: Canvas) -> None:
        choosing = not self._is_counting and self.history.position.winner is None
        amount = self.amount if choosing else 0
        view.draw(canvas, self.history.positions, self._spoken, amount, self._scroll.value)

    @property
    def _is_counting(self) -> bool:
        return self._spoken < self.history.position.count

    def _choose(self, amount: int) -> None:
        if amount in self.history.position.legal_moves:
            self.amount = amount
            self.context.play(tunes.TICK)

    def _play_round(self) -> None:
        self.history.play(self.amount)
        if self.history.position.winner is None:
            strategy = STRATEGIES[self.choices["computer"]]
            self.history.play(strategy(self.history.position, self.context.random))
        self.amount = 1
        self._say_next_number()

    def _say_next_number(self) -> None:
        self._spoken += 1
        self._scroll.to(self._spoken)
        turn = view.turn_that_says(self.history.positions, self._spoken)
        pitch = FIRST_PITCH[turn.player] * 1.122 ** turn.numbers.index(self._spoken)  # Whole tones.
        self.context.play((Note(round(pitch), 70),))
        if self._is_counting:
            pause = BREATH_MS if self._spoken == turn.numbers[-1] else NUMBER_MS
            self.context.timeline.after(pause, self._say_next_number)
        else:
            self._finish_counting()

    def _finish_counting(self) -> None:
        if winner := self.history.position.winner:
            self.context.play(tunes.WIN if winner is Player.HUMAN else tunes.LOSE)

    def _skip_to(self, number: int) -> None:
        self.context.timeline.cancel()
        self._spoken = number
        self._scroll.to(number)

    def _undo(self) -> None:
        undone = self.history.undo(until=lambda position: position.turn is Player.HUMAN)
        self.context.play(tunes.BACK if undone else tunes.REFUSE)
        self.amount = 1
        self._skip_to(self.history.position.count)


SCENE = CountingScene
