"""Snake: the clock, the score and the record."""

from collections.abc import Sequence

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Context, Option, Result, Scene
from handheld.games.snake import view
from handheld.games.snake.rules import Snake, Step
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import _

STEP_MS = {1: 320, 2: 260, 3: 210, 4: 170, 5: 140, 6: 115, 7: 95, 8: 75, 9: 60}
COUNTDOWN_FROM = 3
COUNTDOWN_MS = 350
SOUNDS = {Step.ATE: tunes.tune("E6:25 A6:40"), Step.CRASHED: tunes.LOSE, Step.WON: tunes.WIN}


def _record_key(context: Context) -> str:
    width, height = view.field_size(context.geometry)
    return f"best/classic/{width}x{height}"


class SnakeScene(Scene):
    how_to_play = _(
        "Steer with the arrows. Each apple makes you longer, and scores more at a higher speed.\n"
        "Don't hit a wall or yourself. Fill the field to win.\n"
        "B pauses."
    )
    repeats = frozenset()

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        return [Option("speed", _("Speed"), {speed: str(speed) for speed in STEP_MS}, default=3)]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        view.draw_preview(canvas, box, best=context.saves.get(_record_key(context), 0))

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        self.snake = Snake.starting(view.field_size(context.geometry), context.random)
        self._speed: int = choices["speed"]
        self._record = context.saves.get(_record_key(context), 0)
        self._countdown = 0

    @property
    def score(self) -> int:
        return self.snake.eaten * self._speed

    def resume(self) -> None:
        self._count_down(COUNTDOWN_FROM)

    def press(self, button: Button) -> None:
        if button is Button.B:
            self.context.pause()
            return
        if button in DIRECTIONS:
            self.snake.turn(DIRECTIONS[button])
        if self._countdown:
            self._count_down(0)

    def result(self) -> Result | None:
        if self.snake.ending is None:
            return None
        headline = _("You win!") if self.snake.ending is Step.WON else _("Game over")
        if self.score > self._record:
            return Result(headline, _("New best: {score}", score=self.score))
        return Result(headline, _("Score: {score}", score=self.score))

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self.snake, self.score, max(self.score, self._record), self._countdown)

    def _count_down(self, number: int) -> None:
        self._countdown = number
        if number:
            self.context.timeline.after(COUNTDOWN_MS, lambda: self._count_down(number - 1))
        else:
            self.context.timeline.after(STEP_MS[self._speed], self._step)

    def _step(self) -> None:
        step = self.snake.step()
        if step in SOUNDS:
            self.context.play(SOUNDS[step])
        if self.score > self._record:
            self.context.saves.set(_record_key(self.context), self.score)
        if self.snake.ending is None:
            self.context.timeline.after(STEP_MS[self._speed], self._step)


SCENE = SnakeScene
