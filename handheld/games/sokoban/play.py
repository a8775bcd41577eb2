"""One level being played, and the modes that give the buttons their meaning."""

from abc import ABC, abstractmethod
from functools import partial

from drivers.hal import Button
from handheld.game import DIRECTIONS, Context, Switch
from handheld.games.sokoban import view
from handheld.games.sokoban.advice import Game
from handheld.games.sokoban.adviser import GLANCE, WATCH, Adviser
from handheld.games.sokoban.board import Marks
from handheld.games.sokoban.camera import frame_for
from handheld.games.sokoban.motion import Motion
from handheld.games.sokoban.progress import Progress
from handheld.games.sokoban.shelf import Place
from handheld.games.sokoban.tape import RESTART, Tape
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import Hints
from handheld.ui.palette import Colour
from handheld.ui.strings import Label, _

STUCK = tunes.tune("F4:70 B3:130")

WATCH_DELAY_MS = 120  # Longer than a held button's repeat, so that a run of moves starts no search.
MESSAGE_MS = 2000


WARNINGS = Switch("warnings", _("Warnings"), True)
AUTO_END = Switch("auto-end", _("Auto-end"), False)


class Play:
    def __init__(self, context: Context, place: Place, tape: Tape, *, helped: bool = False) -> None:
        self.context = context
        self.place = place
        self.level = level = place.level
        self.tape = tape
        self.helped = helped
        self.broke_record = False
        self.progress = Progress(context.saves)
        self.best = level.checked(self.progress.best(level).solution)
        self.par = level.par
        self.frame = frame_for(context.geometry, tape.start.room.width, tape.start.room.height)
        self.motion = Motion(context, tape.position, self.frame.direction(Button.DOWN))
        solutions = [solution for solution in (level.solution, self.best) if solution]
        self.adviser = Adviser(context, tape, Game(level.rows, solutions))
        self.adviser.catch_up()
        self.mode: Mode | None = None  # In place of plain walking.
        self.message: Label | None = None
        self.has_asked = False  # Someone who asks for help is told of a loss, warnings or not.
        self._has_warned = False

    @property
    def is_warning(self) -> bool:
        return self.adviser.is_lost and (self.has_asked or WARNINGS.is_on(self.context.saves))

    def open(self, mode: "Mode") -> None:
        self.context.timeline.cancel()
        self.adviser.stop()
        self.mode, self.message = mode, None
        mode.start()

    def close(self) -> None:
        self.mode, self.message = None, None
        self.watch()

    def advance(self, moves: str, *, joined: bool = False) -> None:
        """Play moves, up to any win, as a new step or as more of the last."""
        for letter in moves:
            (self.tape.extend if joined else self.tape.play)(letter)
            joined = True
            if self.tape.position.is_won:
                break
        self.motion.forward(self.tape.position, letter)
        self._settle()

    def undo(self) -> None:
        if step := self.tape.next_undo:
            self.tape.undo()
            self._show(step, forward=False)
        else:
            self.context.play(tunes.REFUSE)

    def redo(self) -> None:
        step = self.tape.next_redo
        self.tape.play(step)
        self._show(step, forward=True)

    def restart(self) -> None:
        self.adviser.stop()
        self.close()
        if self.tape.moves:
            self.tape.play(RESTART)
            self._show(RESTART, forward=True)
            self.tell(_("B undoes the restart"))

    def tell(self, message: Label) -> None:
        self.message = message
        self.context.timeline.after(MESSAGE_MS, self.watch)

    def watch(self) -> None:
        """Search in the background, once the player has paused for a moment."""
        self.message = None
        limit = WATCH if WARNINGS.is_on(self.context.saves) else GLANCE
        if self.tape.position.is_won:
            return
        self.context.timeline.cancel()
        if self.adviser.should_think(limit):
            think = partial(self.adviser.think, limit, self.sound_warning)
            self.context.timeline.after(WATCH_DELAY_MS, think)

    def sound_warning(self) -> None:
        if self.is_warning and not self._has_warned:
            self.context.play(STUCK)
        self._has_warned = self.is_warning

    def counters(self, tape: Tape) -> view.Counters:
        par = self.par.pushes if self.par else None
        return view.Counters(self.place.at + 1, tape.moves, tape.position.pushes, par)

    def _show(self, step: str, *, forward: bool) -> None:
        position = self.tape.position
        if step == RESTART:
            self.motion.jump(position)
            self.context.play(tunes.BACK)
        elif forward:
            self.motion.forward(position, step[-1])
        else:
            self.motion.backward(position, step[0])
        self._settle()

    def _settle(self) -> None:
        self.adviser.catch_up()
        self.has_asked &= self.adviser.is_lost
        if self.tape.position.is_won:
            self.broke_record = self.progress.record(self.level, self.tape.lurd, helped=self.helped)
            self.best = self.level.checked(self.progress.best(self.level).solution)
            self.context.timeline.cancel()
            self.close()
        else:
            self.sound_warning()
            self.watch()


class Mode(ABC):
    def __init__(self, play: Play) -> None:
        self.play = play
        self.context = play.context

    @abstractmethod
    def press(self, button: Button) -> None: ...

    @abstractmethod
    def hints(self) -> Hints: ...

    def repeats(self) -> frozenset[Button]:
        return frozenset(DIRECTIONS)

    def start(self) -> None:
        self.resume()

    def resume(self) -> None:
        """A mode that uses the one timer or the worker itself does nothing here."""
        self.play.watch()

    def marks(self) -> Marks:
        return Marks(self.play.adviser.blamed) if self.play.is_warning else Marks()

    def notice(self) -> view.Notice | None:
        if self.play.message:
            return view.Notice(self.play.message)
        if not self.play.is_warning:
            return None
        hopeless = self.play.adviser.refuge is None
        return view.Notice(_("It has no solution") if hopeless else _("Stuck!"), Colour.RED)

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        view.draw_panel(canvas, play.counters(play.tape), self.hints())
        view.draw_room(canvas, play.motion, self.marks(), self.notice())
