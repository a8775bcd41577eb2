"""A game against the robot or a friend."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Context, MenuItem, Result, Switch
from handheld.games.gomoku import records, view
from handheld.games.gomoku.engine import Analysis, analyse, reply
from handheld.games.gomoku.engine.levels import LEVELS, LONGEST_THOUGHT
from handheld.games.gomoku.review import Review
from handheld.games.gomoku.rules import Ending, Position, Reason, Stone
from handheld.games.gomoku.table import ADVICE, PACE_MS, Table
from handheld.search import Limit
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.strings import Label, _

LEVEL_ENOUGH = 20  # The robot is not ahead if it scores no more than this.
TIME_CAP = Switch("time-cap", _("Time cap"), default=True)
FIRST_SLOW_LEVEL = 6  # Those below it never come near the cap.
PLAYERS = {Stone.BLACK: _("Player 1"), Stone.WHITE: _("Player 2")}
REASONS = {
    Reason.AGREEMENT: _("Agreed"),
    Reason.NO_ROOM: _("No room left"),
    Reason.RESIGNATION: _("Resigned"),
}


class Match(Table):
    def __init__(self, context: Context, choices: Choices) -> None:
        robot = Stone.WHITE if choices["opponent"] == "computer" else None
        super().__init__(context, choices, Position(Stone(choices["first"])), robot)
        self.review: Review | None = None
        self._seed = context.random.getrandbits(32)
        self._is_tallied = False  # A game counts once, however often its end is played again.
        self._draw_offered = False

    @property
    def is_players_turn(self) -> bool:
        return super().is_players_turn and not self._draw_offered

    def snapshot(self) -> Any:
        moves = None if self.position.outcome else self.history.snapshot()
        return moves and moves | {"tallied": self._is_tallied}

    def restore(self, snapshot: Any) -> None:
        super().restore(snapshot)
        self._is_tallied = bool(snapshot.get("tallied"))

    def press(self, button: Button) -> None:
        if self.review:
            self._press_in_review(self.review, button)
        elif self.position.outcome:
            self._open_review()
        elif not self._draw_offered or button in DIRECTIONS:
            super().press(button)
        elif not self.robot:
            self._answer_offer(accepted=button is Button.A)
        elif button is Button.B:  # The offer is withdrawn before the robot answers.
            self.context.stop_thinking()
            self._draw_offered = False

    def menu_items(self) -> Sequence[MenuItem]:
        if self.position.outcome:
            return [] if self.review else [MenuItem(_("Review"), self._open_review)]
        endings = [
            MenuItem(_("Offer a draw"), self._offer_draw),
            MenuItem(_("Resign"), partial(self.play, Ending.RESIGN)),
        ]
        items = [*super().menu_items(), *(endings if self.is_players_turn else [])]
        if self.robot and self.choices["level"] >= FIRST_SLOW_LEVEL:
            items.append(TIME_CAP.item(self.context))
        return items

    def result(self) -> Result | None:
        outcome = self.position.outcome
        if outcome is None or self.review:
            return None
        detail = REASONS.get(outcome.reason)
        if outcome.winner is None:
            headline = _("A draw")
        elif self.robot is None:
            headline = _("{player} wins", player=PLAYERS[outcome.winner])
        else:
            headline = _("Robot wins") if outcome.winner is self.robot else _("You win!")
            tally = records.tally(self.context.saves, self.choices["level"])
            detail = _("Tally {won}-{lost}", won=tally.won, lost=tally.lost)
        return Result(headline, detail, can_undo=True, undo=_("Review"))

    def draw(self, canvas: Canvas) -> None:
        if self.review:
            self.review.draw(canvas)
        elif self._draw_offered and not self.robot:
            offerer = PLAYERS[self.position.turn]
            view.draw(canvas, self.position, view.Marks(), offerer, self.counter(), {})
            detail = _("{player} offers one", player=offerer)
            answers = {Button.A: _("Agree"), Button.B: _("Play on")}
            draw_dialog(canvas, canvas.box, _("A draw?"), detail, answers)
        else:
            super().draw(canvas)

    def status(self) -> Label:
        return _("Your turn") if self.robot else PLAYERS[self.position.turn]

    def counter(self) -> view.Counter:
        return view.Counter(_("Stones"), "stones", len(self.position.points))

    def ask_robot(self) -> None:
        level = LEVELS[self.choices["level"]]
        limit = Limit(LONGEST_THOUGHT if TIME_CAP.is_on(self.context.saves) else None, level.nodes)
        job = partial(reply, self.position, level, self._seed + len(self.position.points))
        self.context.think(job, limit, self.play, PACE_MS)

    def on_game_over(self) -> None:
        if self.robot and not self._is_tallied and (outcome := self.position.outcome):
            won = None if outcome.winner is None else outcome.winner is not self.robot
            records.add_game(self.context.saves, self.choices["level"], won)
            self._is_tallied = True

    def _offer_draw(self) -> None:
        self.context.stop_thinking()
        self._draw_offered, self.news = True, None
        if self.robot:
            job = partial(analyse, self.position, 0)
            self.context.think(job, ADVICE, self._weigh_offer, PACE_MS)

    def _weigh_offer(self, players_best: Analysis) -> None:
        self._answer_offer(accepted=-players_best.score <= LEVEL_ENOUGH)

    def _answer_offer(self, *, accepted: bool) -> None:
        self._draw_offered = False
        if accepted:
            self.play(Ending.DRAW)
        else:
            self.news = _("No draw")
            self.context.play(tunes.REFUSE)

    def _open_review(self) -> None:
        self.review = Review(self.context, self.history.positions)
        self.context.play(tunes.CONFIRM)

    def _press_in_review(self, review: Review, button: Button) -> None:
        if button in DIRECTIONS:
            review.step(button)
            return
        self.review = None
        self.context.stop_thinking()
        if button is Button.B:
            self.context.play(tunes.BACK)
            return
        # Play on from the position shown, or from just before the mistake.
        mistake = review.mistake_shown
        first_turn = 1 if self.history.positions[0].turn is self.robot else 0
        self.undo(most_stones=max(first_turn, review.number - 1 if mistake else review.number))
        if mistake and len(self.position.points) == mistake.number - 1:
            self.cursor = mistake.better
