"""What a game and a puzzle share: the cursor, turns, undo and redo, hints and marks."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from operator import index
from typing import Any

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Context, MenuItem, Scene, Switch
from handheld.games.gomoku import view
from handheld.games.gomoku.engine import Analysis, analyse
from handheld.games.gomoku.engine.levels import LONGEST_THOUGHT
from handheld.games.gomoku.rules import CENTRE, SIZE, Ending, Move, Point, Position, Stone
from handheld.games.gomoku.threats import Threat, threats
from handheld.history import History
from handheld.search import Limit
from handheld.ui import tunes
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _

MARKS = Switch("marks", _("Marks"), default=False)
ADVICE = Limit(seconds=LONGEST_THOUGHT, nodes=100_000)
PACE_MS = 300  # A quicker reply would tread on the player's own move and its sound.
STONE_SOUNDS = {Stone.BLACK: tunes.tune("G4:18 C4:30"), Stone.WHITE: tunes.tune("C5:18 F4:30")}
WARNINGS = {3: _("A three!"), 4: _("A four!")}


class Table(Scene):
    how_to_play = _(
        "Take turns to place a stone. Five or more in a line wins: across, down or slanting.\n"
        "The arrows move the cursor. A places a stone. B takes back your move, and A redoes it.\n"
        "The pause menu has hints, and marks for the lines that you must block.\n"
        "After a game, B reviews it: step with left and right. A cross is on the move that lost,"
        " and a target on a better one.\n"
        "In a puzzle, make five in the number of moves given."
    )

    def __init__(
        self, context: Context, choices: Choices, start: Position, robot: Stone | None
    ) -> None:
        super().__init__(context, choices)
        self.history: History[Position, Move] = History(start)
        self.cursor = start.points[-1] if start.points else CENTRE
        self.robot = robot
        self.news: Label | None = None  # Takes the place of the status until the next press.
        self._hint: Point | None = None

    @property
    def position(self) -> Position:
        return self.history.position

    @abstractmethod
    def ask_robot(self) -> None:
        """Start the search that ends by playing the robot's move."""

    @abstractmethod
    def on_game_over(self) -> None: ...

    @abstractmethod
    def status(self) -> Label:
        """What to say while a player is to move."""

    @abstractmethod
    def counter(self) -> view.Counter: ...

    def resume(self) -> None:
        if self.position.turn is self.robot and not self.position.outcome:
            self.ask_robot()

    def restore(self, snapshot: Any) -> None:
        self.history.restore(snapshot, _as_move)
        self.cursor = self.position.points[-1] if self.position.points else CENTRE

    def press(self, button: Button) -> None:
        self.news = None
        if button in DIRECTIONS:
            (x, y), (dx, dy) = self.cursor, DIRECTIONS[button]
            self.cursor = clamp(x + dx, 0, SIZE - 1), clamp(y + dy, 0, SIZE - 1)
        elif button is Button.B:
            self.undo()
        elif not (self.is_players_turn and self.position.is_legal(self.cursor)):
            self.context.play(tunes.REFUSE)
        elif self.cursor == self.history.next_redo:
            self._redo()
        else:
            self.play(self.cursor)

    def menu_items(self) -> Sequence[MenuItem]:
        items = []
        if self.is_players_turn:
            items.append(MenuItem(_("Hint"), self._ask_for_hint))
            if isinstance(self.history.next_redo, tuple):
                items.append(MenuItem(_("Redo"), self._redo))
        return [*items, MARKS.item(self.context)]

    def draw(self, canvas: Canvas) -> None:
        status: Label
        if outcome := self.position.outcome:
            status = _("Winner") if outcome.winner else _("A draw")
            view.draw(canvas, self.position, view.Marks(), status, self.counter(), {})
            return
        marked = self._marked_threats()
        if not self.is_players_turn:
            status = _("Thinking")
        else:
            status = WARNINGS[len(marked[-1])] if marked else self.status()
        action = _("Redo") if self.cursor == self.history.next_redo else _("Place")
        marks = view.Marks(self.cursor, target=self._hint, threats=marked)
        hints = {Button.A: action, Button.B: _("Undo")}
        view.draw(canvas, self.position, marks, self.news or status, self.counter(), hints)

    def result_area(self, canvas: Canvas) -> Box:
        return view.clear_of_the_line(canvas, self.position)

    @property
    def is_players_turn(self) -> bool:
        return self.position.turn is not self.robot and not self.position.outcome

    def play(self, move: Move) -> None:
        mover = self.position.turn
        self._move_on()
        self.history.play(move)
        if outcome := self.position.outcome:
            self.on_game_over()
            cheer = tunes.LOSE if outcome.winner is self.robot else tunes.WIN
            self.context.play(cheer if outcome.winner else tunes.DRAW)
        else:
            self.context.play(STONE_SOUNDS[mover])
            self.resume()

    def undo(self, most_stones: int = SIZE * SIZE) -> None:
        """Go back to a player's turn, with no more than so many stones on the board."""
        if self.history.undo(
            lambda to: to.turn is not self.robot and len(to.points) <= most_stones
        ):
            self._move_on()
            self._point_at_redo()
            self.context.play(tunes.BACK)
        else:
            self.context.play(tunes.REFUSE)

    def _redo(self) -> None:
        """Play the undone move again, and the robot's answer to it."""
        while isinstance(move := self.history.next_redo, tuple):
            self.play(move)
            if self.position.turn is not self.robot:
                break
        self._point_at_redo()

    def _point_at_redo(self) -> None:
        if isinstance(move := self.history.next_redo, tuple):
            self.cursor = move

    def _move_on(self) -> None:
        """Drop all that was for the position before."""
        self.context.stop_thinking()
        self._hint = self.news = None

    def _ask_for_hint(self) -> None:
        self.news = _("Thinking")
        self.context.think(partial(analyse, self.position, 0), ADVICE, self._show_hint)

    def _show_hint(self, analysis: Analysis) -> None:
        self.cursor = self._hint = analysis.point
        self.news = _("Try here")
        self.context.play(tunes.CONFIRM)

    def _marked_threats(self) -> Sequence[Threat]:
        is_wanted = self.is_players_turn and MARKS.is_on(self.context.saves)
        return threats(self.position) if is_wanted else ()


def _as_move(data: Any) -> Move:
    if isinstance(data, str):
        return Ending(data)
    x, y = map(index, data)
    return x, y
