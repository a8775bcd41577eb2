"""Gomoku: the cursor, turns, and the computer's replies."""

from collections.abc import Sequence
from functools import partial

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Context, MenuItem, Option, Result, Scene
from handheld.games.gomoku import view
from handheld.games.gomoku.engine import Analysis, analyse
from handheld.games.gomoku.rules import SIZE, Agreement, Move, Position, Reason, Stone
from handheld.history import History
from handheld.search import Limit
from handheld.ui import tunes
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.strings import Label, _

# Set by nodes, a level is the same opponent on any machine that finishes within the time.
LIMITS = {
    1: Limit(seconds=3, nodes=6),
    2: Limit(seconds=3, nodes=1_000),
    3: Limit(seconds=3, nodes=100_000),
}
DRAW_LIMIT = Limit(seconds=3, nodes=5_000)
BEHIND = -50  # The computer agrees to a draw unless it scores the player's game below this.
STONE_SOUNDS = {Stone.BLACK: tunes.tune("G4:18 C4:30"), Stone.WHITE: tunes.tune("C5:18 F4:30")}
PLAYERS = {Stone.BLACK: _("Player 1"), Stone.WHITE: _("Player 2")}
DRAW_REASONS = {Reason.AGREEMENT: _("Agreed"), Reason.NO_ROOM: _("No room left")}


class GomokuScene(Scene):
    how_to_play = _(
        "Take turns to place a stone. Five or more in a line wins: across, down or slanting.\n"
        "The arrows move the cursor. A places a stone. B takes back your move.\n"
        "You can offer a draw from the pause menu."
    )

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        opponents = {"computer": _("Robot"), "human": _("Friend")}
        opponent = Option("opponent", _("Against"), opponents, default="computer")
        if choices.get("opponent") == "human":
            starters = {stone.value: name for stone, name in PLAYERS.items()}
            return [opponent, Option("first", _("First"), starters, default="black")]
        return [
            opponent,
            Option("first", _("First"), {"black": _("You"), "white": _("Robot")}, default="black"),
            Option("level", _("Level"), {level: str(level) for level in LIMITS}, default=1),
        ]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        view.draw_preview(canvas, box)

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        self.history: History[Position, Move] = History(Position(Stone(choices["first"])))
        self.cursor = SIZE // 2, SIZE // 2
        self._computer = Stone.WHITE if choices["opponent"] == "computer" else None
        self._draw_offered = False
        self._draw_declined = False

    def resume(self) -> None:
        self._let_computer_move()

    @property
    def position(self) -> Position:
        return self.history.position

    def press(self, button: Button) -> None:
        self._draw_declined = False
        if button in DIRECTIONS:
            (x, y), (dx, dy) = self.cursor, DIRECTIONS[button]
            self.cursor = clamp(x + dx, 0, SIZE - 1), clamp(y + dy, 0, SIZE - 1)
        elif self._draw_offered and not self._computer:
            self._answer_offer(accepted=button is Button.A)
        elif button is Button.B:
            self._undo()
        elif self._is_waiting or not self.position.is_legal(self.cursor):
            self.context.play(tunes.REFUSE)
        else:
            self._play(self.cursor)

    def menu_items(self) -> Sequence[MenuItem]:
        if self.position.outcome or self._is_waiting:
            return []
        return [MenuItem(_("Offer a draw"), self._offer_draw)]

    def result(self) -> Result | None:
        outcome = self.position.outcome
        if outcome is None:
            return None
        if outcome.winner is None:
            headline = _("A draw")
        elif self._computer is None:
            headline = _("{player} wins", player=PLAYERS[outcome.winner])
        else:
            headline = _("Robot wins") if outcome.winner is self._computer else _("You win!")
        return Result(headline, DRAW_REASONS.get(outcome.reason), can_undo=True)

    def result_area(self, canvas: Canvas) -> Box:
        return view.clear_of_the_line(canvas, self.position)

    def draw(self, canvas: Canvas) -> None:
        cursor = None if self.position.outcome else self.cursor
        asking = self._draw_offered and not self._computer
        hints = {Button.A: _("Place"), Button.B: _("Undo")} if cursor and not asking else {}
        view.draw(canvas, self.position, cursor, self._status(), hints)
        if asking:
            detail = _("{player} offers one", player=PLAYERS[self.position.turn])
            answers = {Button.A: _("Agree"), Button.B: _("Play on")}
            draw_dialog(canvas, canvas.box, _("A draw?"), detail, answers)

    @property
    def _is_waiting(self) -> bool:
        return self._draw_offered or self.position.turn is self._computer

    def _status(self) -> Label:
        if outcome := self.position.outcome:
            return _("Winner") if outcome.winner else _("A draw")
        if self._draw_declined:
            return _("No draw")
        if self._computer is None:
            return PLAYERS[self.position.turn]
        return _("Thinking") if self._is_waiting else _("Your turn")

    def _play(self, move: Move) -> None:
        mover = self.position.turn
        self.history.play(move)
        outcome = self.position.outcome
        if outcome is None:
            self.context.play(STONE_SOUNDS[mover])
            self._let_computer_move()
        elif outcome.winner is None:
            self.context.play(tunes.DRAW)
        else:
            self.context.play(tunes.LOSE if outcome.winner is self._computer else tunes.WIN)

    def _let_computer_move(self) -> None:
        if self.position.turn is self._computer:
            job = partial(analyse, self.position, self.context.random.getrandbits(32))
            self.context.think(job, LIMITS[self.choices["level"]], self._play_reply, pace_ms=300)

    def _play_reply(self, analysis: Analysis) -> None:
        self._play(analysis.point)

    def _offer_draw(self) -> None:
        self._draw_offered = True
        if self._computer:
            self.context.think(partial(analyse, self.position, 0), DRAW_LIMIT, self._weigh_offer)

    def _weigh_offer(self, analysis: Analysis) -> None:
        self._answer_offer(accepted=analysis.score >= BEHIND)

    def _answer_offer(self, *, accepted: bool) -> None:
        self._draw_offered, self._draw_declined = False, not accepted
        if accepted:
            self._play(Agreement.DRAW)
        else:
            self.context.play(tunes.REFUSE)

    def _undo(self) -> None:
        if not self.history.undo(until=lambda position: position.turn is not self._computer):
            self.context.play(tunes.REFUSE)
            return
        self.context.stop_thinking()
        self.context.play(tunes.BACK)
        self._draw_offered = False
        if isinstance(taken_back := self.history.next_redo, tuple):
            self.cursor = taken_back


SCENE = GomokuScene
