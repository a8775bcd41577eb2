"""Counting: choosing how far to count, and hearing the numbers counted out."""

from collections.abc import Sequence
from typing import Any

from drivers.hal import Button, Note
from handheld.game import ON_OFF, Choices, Context, MenuItem, Option, Result, Scene
from handheld.games.counting import coach, table, view
from handheld.games.counting.rules import Position
from handheld.games.counting.strategy import robot_move
from handheld.games.counting.streaks import Streak
from handheld.history import History
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _
from handheld.ui.timeline import Glide

NUMBER_MS = 170
BREATH_MS = 450  # Between one turn and the next.
LAST_WORD_MS = 700  # Then the players make way for the result, or the coach winds back.
FIRST_PITCHES = (523, 330, 440, 392)  # By seat.
WHOLE_TONE = 1.122


class CountingScene(Scene):
    how_to_play = _(
        "Take turns to count up from 1. Whoever says the number at the top wins.\n"
        "Left and Right choose how many numbers you say. A says them. B takes back your turn.\n"
        "Some numbers are safe to stop on. Can you find the pattern? Up asks the coach.\n"
        "Win without the coach or undo to build a streak."
    )
    repeats = frozenset((Button.LEFT, Button.RIGHT))

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        return list(table.options(choices))

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        streak = Streak.at_stake(context.saves, choices)
        view.draw_preview(canvas, box, choices["deal"], streak.wins if streak else 0)

    @classmethod
    def records(cls, context: Context) -> Sequence[tuple[Label, Label]]:
        return [
            (name, _("{wins} in a row", wins=Streak(context.saves, level).best))
            for level, name in table.LEVELS.items()
        ]

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        self.table = table.set_table(choices, context.random)
        self.history: History[Position, int] = History(self.table.deal)
        self.amount = 1
        self.is_coaching = False
        self._had_help = False
        self._streak = Streak.at_stake(context.saves, choices)
        self._streak_shown = self._streak.wins if self._streak else 0
        self._spoken = 0  # Trails the real count while the numbers are counted out.
        self._scroll = Glide(context.timeline, 0)
        self._slip: coach.Slip | None = None
        self._is_reviewing = False
        self._ended_at: int | None = None  # When the last number was said.

    def snapshot(self) -> Any:
        game = None if self.history.position.is_over else super().snapshot()
        return game and {"game": game, "coach": self.is_coaching, "helped": self._had_help}

    def restore(self, snapshot: Any) -> None:
        super().restore(snapshot["game"])
        self.is_coaching, self._had_help = bool(snapshot["coach"]), bool(snapshot["helped"])
        self._spoken = self.history.position.count
        self._scroll = Glide(self.context.timeline, self._spoken)

    def resume(self) -> None:
        if self._is_robots_turn:
            self._play_robots()
            self.context.timeline.after(BREATH_MS, self._say_next_number)

    def menu_items(self) -> Sequence[MenuItem]:
        return [MenuItem(_("Coach"), self._toggle_coach, ON_OFF[self.is_coaching])]

    def press(self, button: Button) -> None:
        if button is Button.B:
            self._undo()
        elif button is Button.UP:
            self._toggle_coach()
        elif self._is_counting:
            self._skip_to(self.history.position.count)
            self._finish_counting()
        elif self._slip:
            self._review()
        elif button is Button.A:
            self.history.play(self.amount)
            self.amount = 1
            self._play_robots()
            self._say_next_number()
        elif button is not Button.DOWN:
            self._choose(self.amount + (1 if button is Button.RIGHT else -1))

    def result(self) -> Result | None:
        end, human = self.history.position, self.table.lone_human
        if not end.is_over or self._is_counting or (self._slip and not self._is_reviewing):
            return None
        if human is not None and end.has_won(human):
            return Result(_("You win!"), self._praise())
        if end.seats > 2 and end.target_loses:
            loser = self.table.name(end.last_speaker)
            headline = _("{name} loses", name=loser) if human is None else _("You lose")
        else:
            winner = next(filter(end.has_won, range(end.seats)))
            headline = _("{name} wins", name=self.table.name(winner))
        if self._slip:
            return Result(headline, coach.explain(self._slip), can_undo=True, undo=_("Retry"))
        return Result(headline, None if human is None else coach.excuse(end))

    def result_area(self, canvas: Canvas) -> Box:
        return view.room_for_result(canvas)

    def draw(self, canvas: Canvas) -> None:
        positions, position = self.history.positions, self.history.position
        if self._slip and self._is_reviewing:
            position = self._slip.position
            spoken, amount = position.count, self._slip.said
        else:
            spoken = self._spoken
            amount = 0 if self._is_counting or position.is_over else self.amount
        marks = None
        if self.is_coaching or self._is_reviewing:
            marks = coach.good_numbers(position, spoken)
        stage = view.Stage(self.table, positions, spoken, amount, self._scroll.value, marks)
        since_end = -1 if self._ended_at is None else self.context.timeline.now - self._ended_at
        is_cleared = self._is_reviewing or since_end >= LAST_WORD_MS
        view.draw(canvas, stage, self._streak_shown, is_cleared=is_cleared)
        if 0 <= since_end < view.CONFETTI_MS and self._has_someone_won:
            view.draw_confetti(canvas, since_end)

    @property
    def _is_counting(self) -> bool:
        return self._spoken < self.history.position.count

    @property
    def _has_someone_won(self) -> bool:
        return any(map(self.history.position.has_won, self.table.humans))

    @property
    def _is_robots_turn(self) -> bool:
        position = self.history.position
        return not position.is_over and position.turn not in self.table.humans

    def _choose(self, amount: int) -> None:
        if amount in self.history.position.legal_moves:
            self.amount = amount
            self.context.play(tunes.TICK)

    def _toggle_coach(self) -> None:
        self.is_coaching = not self.is_coaching
        self._had_help |= not self.history.position.is_over
        self.context.play(tunes.CONFIRM if self.is_coaching else tunes.BACK)

    def _play_robots(self) -> None:
        while self._is_robots_turn:
            position = self.history.position
            self.history.play(robot_move(position, self.table.level, self.context.random))
        if self.history.position.is_over:
            self._settle()

    def _settle(self) -> None:
        """Find the slip of the one person who lost, if it was one person, and mind the streak."""
        losers = [seat for seat in self.table.humans if not self.history.position.has_won(seat)]
        if len(losers) == 1:
            self._slip = coach.last_slip(self.history.positions, losers[0])
        if self._streak and self._slip:
            self._streak.end()
        elif self._streak and not (losers or self._had_help):
            self._streak.extend()

    def _praise(self) -> Label | None:
        if self._had_help:
            return _("Now try it with no help")
        if self._streak is None:
            return None
        return _("Streak: {wins}  Best: {best}", wins=self._streak.wins, best=self._streak.best)

    def _say_next_number(self) -> None:
        self._spoken += 1
        self._scroll.to(self._spoken)
        seat, numbers = view.turn_up_to(self.history.positions, self._spoken)
        self.context.play(
            (Note(round(FIRST_PITCHES[seat] * WHOLE_TONE ** (len(numbers) - 1)), 70),)
        )
        if self._is_counting:
            ends_turn = any(position.count == self._spoken for position in self.history.positions)
            self.context.timeline.after(
                BREATH_MS if ends_turn else NUMBER_MS, self._say_next_number
            )
        else:
            self._finish_counting()

    def _finish_counting(self) -> None:
        if not self.history.position.is_over:
            return
        self._ended_at = self.context.timeline.now
        self.context.play(tunes.WIN if self._has_someone_won else tunes.LOSE)
        if self._has_someone_won:
            self.context.timeline.animate(view.CONFETTI_MS)
        if self._slip:
            self.context.timeline.after(LAST_WORD_MS, self._review)

    def _review(self) -> None:
        if self._slip:
            self.context.timeline.cancel()
            self._is_reviewing = True
            self._scroll.to(self._slip.position.count)

    def _skip_to(self, number: int) -> None:
        self.context.timeline.cancel()
        self._spoken = number
        self._scroll.to(number)

    def _undo(self) -> None:
        """Go back a turn, or from a review to the turn that it shows."""
        slip = self._slip if self._is_reviewing else None
        if not self.history.undo(
            until=lambda position: (
                position == slip.position if slip else position.turn in self.table.humans
            )
        ):
            self.context.play(tunes.REFUSE)
            return
        self.context.play(tunes.BACK)
        self.amount, self._had_help = 1, True
        self._slip, self._is_reviewing, self._ended_at = None, False, None
        self._streak_shown = self._streak.wins if self._streak else 0
        self._skip_to(self.history.position.count)


SCENE = CountingScene
