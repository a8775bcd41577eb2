"""The modes that only look: at the whole of a large room, and at the player's best solution."""

from drivers.hal import Button
from handheld.game import DIRECTIONS
from handheld.games.sokoban import view
from handheld.games.sokoban.automatic import Busy, pace
from handheld.games.sokoban.board import Marks
from handheld.games.sokoban.formats import write_board
from handheld.games.sokoban.motion import Motion
from handheld.games.sokoban.play import Mode, Play
from handheld.games.sokoban.pointing import Pointing, inside
from handheld.games.sokoban.tape import Tape
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import Hints
from handheld.ui.strings import _

PRESSES_ACROSS = 16
REPLAY_DELAY_MS = 500


class Overview(Mode):
    """The arrows move a frame, and A takes the pointer there."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._rows = tuple(write_board(play.tape.position))
        self._focus = play.tape.position.porter

    def press(self, button: Button) -> None:
        room = self.play.tape.position.room
        if button is Button.A:
            self.play.open(Pointing(self.play, self._focus))
        elif button is Button.B:
            self.context.play(tunes.BACK)
            self.play.close()
        else:
            stride = -(-max(room.width, room.height) // PRESSES_ACROSS)
            self._focus = inside(room, self.play.frame.direction(button).of(self._focus, stride))
            self.context.play(tunes.TICK)

    def hints(self) -> Hints:
        return {Button.A: _("Look"), Button.B: _("Back")}

    def draw(self, canvas: Canvas) -> None:
        view.draw_panel(canvas, self.play.counters(self.play.tape), self.hints())
        view.draw_overview(canvas, self.play.tape.position, self._rows, self._focus)


class Replay(Busy):
    """Left and Right step through it. The game in hand waits as it is."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.tape = Tape(play.tape.start)
        self._motion = Motion(self.context, self.tape.position, play.frame.direction(Button.DOWN))
        self._is_running = True

    def start(self) -> None:
        self.context.timeline.after(REPLAY_DELAY_MS, self._tick)

    def press(self, button: Button) -> None:
        self.context.timeline.cancel()
        self._is_running = button is Button.A and not self._is_running
        if button is Button.B:
            self.context.play(tunes.BACK)
            self.play.close()
        elif button is Button.A and self.tape.position.is_won:
            self.play.open(Replay(self.play))
        elif button in (Button.RIGHT, Button.DOWN) or self._is_running:
            self._tick()
        elif button is not Button.A and (letter := self.tape.next_undo):
            self.tape.undo()
            self._motion.backward(self.tape.position, letter)

    def hints(self) -> Hints:
        return {Button.A: _("Stop") if self._is_running else _("Run"), Button.B: _("Back")}

    def repeats(self) -> frozenset[Button]:
        return frozenset(DIRECTIONS)

    def draw(self, canvas: Canvas) -> None:
        view.draw_panel(canvas, self.play.counters(self.tape), self.hints())
        view.draw_room(canvas, self._motion, Marks(), None)

    def _tick(self) -> None:
        if not self.tape.position.is_won:
            letter = self.play.best[self.tape.moves]
            self.tape.play(letter)
            self._motion.forward(self.tape.position, letter)
            if self._is_running and not self.tape.position.is_won:
                self.context.timeline.after(3 * pace(letter) // 2, self._tick)
                return
        self._is_running = False
