"""Snake: the modes, the clock and the score."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from drivers.hal import Button
from handheld.game import Choices, Context, Option, Result, Scene
from handheld.games.snake import snapshots, view
from handheld.games.snake.controls import STEP_MS, Steering, Watching
from handheld.games.snake.picture import FieldPicture, field_size
from handheld.games.snake.progress import Campaign, field_record_key, maze_record_key
from handheld.games.snake.rules import Field, Snake, Step
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _

MODES = {"classic": _("Classic"), "wrap": _("Wrap"), "maze": _("Mazes"), "watch": _("Watch")}
CAPTIONS = {
    "classic": _("Fill the field"),
    "wrap": _("No walls, bonus stars"),
    "watch": _("The autopilot plays"),
}
COUNTDOWN_FROM, COUNTDOWN_MS = 3, 300
WILTING_FRAMES, WILTING_MS = 12, 25
GAIN_SHOWN_MS = 600
BONUS_APPEARS = tunes.tune("E6:25 A6:25 -:20 C7:30 E7:50")
SOUNDS = {
    Step.ATE: tunes.tune("E6:25 A6:40"),
    Step.ATE_BONUS: tunes.tune("C6:30 E6:30 G6:30 C7:80"),
    Step.CRASHED: tunes.tune("C3:70 -:40") + tunes.LOSE,
    Step.WON: tunes.WIN,
}


class SnakeScene(Scene):
    how_to_play = _(
        "Steer with the arrows. Each apple makes you longer, and scores more at a higher speed.\n"
        "B pauses.\n"
        "Classic: fill the field without hitting a wall or yourself.\n"
        "Wrap: go out at one side and come in at the other. Catch stars soon for more points.\n"
        "Mazes: eat all the apples to open the next maze.\n"
        "Watch: the autopilot plays. Left and Right set its speed."
    )
    repeats = frozenset()

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        options = [
            Option("speed", _("Speed"), {speed: str(speed) for speed in STEP_MS}, default=3),
            Option("mode", _("Mode"), MODES, default="classic"),
        ]
        if choices.get("mode") == "maze":
            campaign = Campaign(context)
            total = len(campaign.mazes)
            mazes = {maze.fingerprint: f"{n}/{total}" for n, maze in campaign.open_mazes()}
            options.append(Option("maze", _("Maze"), mazes, default=next(iter(mazes))))
        return options

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        mode = choices["mode"]
        if mode == "maze":
            campaign = Campaign(context)
            maze = campaign.mazes[choices["maze"]]
            best = context.saves.get(maze_record_key(maze), 0)
            view.draw_maze_preview(canvas, box, maze, best, campaign.is_cleared(maze))
        else:
            best = context.saves.get(field_record_key(mode, field_size(context.geometry)), 0)
            view.draw_preview(canvas, box, CAPTIONS[mode], None if mode == "watch" else best)

    @classmethod
    def records(cls, context: Context) -> Sequence[tuple[Label, Label]]:
        campaign, size, saves = Campaign(context), field_size(context.geometry), context.saves
        mazes = campaign.mazes.values()
        return [
            *(
                (MODES[mode], str(saves.get(field_record_key(mode, size), 0)))
                for mode in ("classic", "wrap")
            ),
            (MODES["maze"], f"{sum(map(campaign.is_cleared, mazes))}/{len(mazes)}"),
            (_("Maze points"), str(sum(saves.get(maze_record_key(maze), 0) for maze in mazes))),
        ]

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        mode = choices["mode"]
        self.maze = Campaign(context).mazes[choices["maze"]] if mode == "maze" else None
        self._is_watching = mode == "watch"
        self._next_choices: Choices = {}
        self._countdown = self._steps = self._wilted = self._gain = self._gain_until = 0
        if self.maze and not self.maze.problem:
            self.begin(self.maze.start(context.random))
        else:
            field = Field(field_size(context.geometry), is_classic=mode != "wrap")
            start = Snake.hatching if self._is_watching else Snake.starting
            self.begin(start(field, context.random))

    def begin(self, snake: Snake) -> None:
        """Play on with this snake, on its own field."""
        self.snake = snake
        self.control = (Watching if self._is_watching else Steering)(snake, self.choices["speed"])
        self._picture = FieldPicture(snake, self.context.geometry)
        if self.maze:
            self._record_key = maze_record_key(self.maze)
        else:
            self._record_key = field_record_key(self.choices["mode"], snake.field.size)
        self._record = self.context.saves.get(self._record_key, 0)

    @property
    def score(self) -> int:
        return 0 if self._is_watching else self.snake.points * self.control.speed

    def snapshot(self) -> Any:
        if self.snake.ending or self._is_watching:
            return None
        return snapshots.pack(self.snake) | {"record": self._record}

    def restore(self, snapshot: Any) -> None:
        self.begin(snapshots.unpack(snapshot, self.snake.field, self.context.random))
        if self._record <= self.score:  # The record is this game's own, so it is still news.
            self._record = min(self._record, int(snapshot["record"]))

    def resume(self) -> None:
        if self.snake.ending:
            self._wilt()
        else:
            self._count_down(COUNTDOWN_FROM)

    def press(self, button: Button) -> None:
        if self.snake.ending:
            return
        if button is Button.B:
            self.context.pause()
        elif self.control.press(button):
            self._countdown = 0
            self._move()
        elif self._countdown:
            self._countdown = 0
            self._wait_for_step()

    def result(self) -> Result | None:
        if self.maze and self.maze.problem:
            return Result(_("Faulty maze"), self.maze.problem)
        has_won = self.snake.ending is Step.WON
        if not (has_won or self._wilted == WILTING_FRAMES):
            return None
        if self._is_watching:
            return Result(_("Field filled"), _("In {steps} steps", steps=self._steps))
        if self.score > self._record:
            score = _("New best: {score}", score=self.score)
        else:
            score = _("Score: {score}", score=self.score)
        if self._next_choices:
            return Result(
                _("Maze cleared"), score, again=_("Next"), next_choices=self._next_choices
            )
        return Result(_("You win!") if has_won else _("Game over"), score)

    def draw(self, canvas: Canvas) -> None:
        snake = self.snake
        self._picture.draw(canvas)
        if self._is_watching:
            length, steps = view.tag(canvas, "apple", snake.eaten), self._steps
            view.draw_counters(canvas, [length], [view.tag(canvas, "steps", steps)])
            view.draw_speed(canvas, self.control.speed)
        else:
            self._draw_score(canvas)
        head = self._picture.square(snake.body[0])
        if snake.ending is Step.CRASHED:
            view.draw_crash(canvas, head, snake.heading)
        if self._countdown:
            view.draw_countdown(canvas, self._countdown, head)

    def _draw_score(self, canvas: Canvas) -> None:
        snake, goal = self.snake, self.snake.field.apples_to_win
        left = [view.tag(canvas, "apple", self.score)]
        if self.context.timeline.now < self._gain_until and not snake.ending:
            left.append(view.tag(canvas, "star", self._gain))
        right = [view.tag(canvas, "flag", goal - snake.eaten)] if goal else []
        right.append(view.tag(canvas, "cup", max(self.score, self._record)))
        view.draw_counters(canvas, left, right)
        if snake.bonus:
            view.draw_bonus_timer(canvas, snake.bonus_steps_left / snake.field.bonus_steps)

    def _count_down(self, number: int) -> None:
        """The last beat has no card, so that the whole field is seen before anything moves."""
        self._countdown = number
        then = partial(self._count_down, number - 1) if number else self._move
        self.context.timeline.after(COUNTDOWN_MS, then)

    def _wait_for_step(self) -> None:
        self.context.timeline.after(self.control.wait_ms, self._move)

    def _move(self) -> None:
        score, had_bonus = self.score, self.snake.bonus
        for step in self.control.steps():
            self._steps += 1
            self._picture.follow(step)
            if step is Step.ATE_BONUS:
                self._gain = self.score - score
                self._gain_until = self.context.timeline.now + GAIN_SHOWN_MS
            if step in SOUNDS and (self.control.speed in STEP_MS or self.snake.ending):
                is_new_bonus = self.snake.bonus and not had_bonus
                self.context.play(BONUS_APPEARS if is_new_bonus else SOUNDS[step])
        if self.score > max(score, self._record):
            self.context.saves.set(self._record_key, self.score)
        if self.snake.ending is None:
            self._wait_for_step()
        elif self.snake.ending is Step.CRASHED:
            self._wilt()
        elif self.maze:
            campaign = Campaign(self.context)
            campaign.clear(self.maze)
            if following := campaign.after(self.maze):
                self._next_choices = {"maze": following.fingerprint}

    def _wilt(self) -> None:
        """Let the colour drain from the snake, from its head to its tail."""
        body = list(self.snake.body)
        first, last = (len(body) * (self._wilted + end) // WILTING_FRAMES for end in (0, 1))
        self._picture.wilt(body[first:last])
        self._wilted += 1
        if self._wilted < WILTING_FRAMES:
            self.context.timeline.after(WILTING_MS, self._wilt)


SCENE = SnakeScene
