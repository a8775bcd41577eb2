"""The modes in which the console makes the moves."""

from collections.abc import Callable

from drivers.hal import Button
from handheld.games.sokoban.adviser import STUDY
from handheld.games.sokoban.obvious import obvious_finish
from handheld.games.sokoban.play import AUTO_END, Mode, Play
from handheld.games.sokoban.view import Notice
from handheld.ui import tunes
from handheld.ui.hints import Hints
from handheld.ui.strings import _

WALK_MS, PUSH_MS, HURRY_MS = 60, 120, 40
MOST_TICKS = 30  # A longer journey takes several moves at a time.
PATIENCE_MS = 150
AUTO_END_DELAY_MS = 300


def pace(letter: str) -> int:
    return PUSH_MS if letter.isupper() else WALK_MS


class Busy(Mode):
    """A mode that has the timer and the worker to itself."""

    def repeats(self) -> frozenset[Button]:
        return frozenset()

    def resume(self) -> None:
        pass


class Travelling(Busy):
    """Plays a route as one step. B stops it, and any other button skips to its end."""

    def __init__(
        self, play: Play, moves: str, then: Callable[[], None] = lambda: None, delay_ms: int = 0
    ) -> None:
        super().__init__(play)
        self._left = moves
        self._then = then
        self._delay_ms = delay_ms
        self._stride = -(-len(moves) // MOST_TICKS)
        self._has_begun = False

    def start(self) -> None:
        self.context.timeline.after(self._delay_ms, self._tick)

    def press(self, button: Button) -> None:
        if button is Button.B:
            self.context.play(tunes.BACK)
            self.play.close()
        else:
            self._stride = len(self._left)
            self._tick()

    def hints(self) -> Hints:
        return {Button.A: _("Skip"), Button.B: _("Stop")}

    def _tick(self) -> None:
        moves, self._left = self._left[: self._stride], self._left[self._stride :]
        self.play.advance(moves, joined=self._has_begun)
        self._has_begun = True
        if self.play.mode is not self:  # It won.
            return
        if self._left:
            self.context.timeline.after(pace(moves[-1]), self._tick)
        else:
            self.play.close()
            if not (moves[-1].isupper() and end_if_obvious(self.play)):
                self._then()


def end_if_obvious(play: Play) -> bool:
    """Start on the last pushes if the player wants that, and say whether it did."""
    moves = AUTO_END.is_on(play.context.saves) and obvious_finish(play.tape.position)
    if moves:
        play.open(Travelling(play, moves, delay_ms=AUTO_END_DELAY_MS))
    return bool(moves)


class Asking(Busy):
    """Waits until the adviser has found all that it can."""

    def __init__(self, play: Play, then: Callable[[], None]) -> None:
        super().__init__(play)
        self._then = then
        self._is_slow = False

    def start(self) -> None:
        self.context.timeline.after(PATIENCE_MS, self._admit_delay)
        if self.play.adviser.is_done(STUDY):
            self._check()
        else:
            self.play.adviser.think(STUDY, self._check)

    def press(self, button: Button) -> None:
        if button is Button.B:
            self.context.play(tunes.BACK)
            self.play.adviser.stop()
            self.play.close()

    def hints(self) -> Hints:
        return {Button.B: _("Stop")}

    def notice(self) -> Notice | None:
        return Notice(_("Thinking…")) if self._is_slow else super().notice()

    def _admit_delay(self) -> None:
        self._is_slow = True

    def _check(self) -> None:
        if self.play.adviser.is_done(STUDY):
            self.play.close()
            self._then()


def help_with(play: Play, mode: Callable[[Play], Mode]) -> None:
    """Open a mode that needs a way to win, or say why there is none."""

    def answer() -> None:
        if play.adviser.next_push:
            play.helped = True
            play.open(mode(play))
        elif play.adviser.is_lost:
            play.has_asked = True
            play.context.play(tunes.REFUSE)
        else:
            play.context.play(tunes.REFUSE)
            play.tell(_("No way found"))

    play.open(Asking(play, answer))


class Finishing(Busy):
    """Plays to the end, a step for each push."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._leg = ""
        self._is_fast = False

    def start(self) -> None:
        self._tick()

    def press(self, button: Button) -> None:
        if button is Button.A:
            self._is_fast = not self._is_fast
        else:
            self.context.play(tunes.BACK)
            self.play.close()

    def hints(self) -> Hints:
        return {Button.A: _("Slow") if self._is_fast else _("Fast"), Button.B: _("Stop")}

    def _tick(self) -> None:
        joined = bool(self._leg)
        leg = self._leg or self.play.adviser.next_moves()
        moves, self._leg = (leg, "") if self._is_fast else (leg[0], leg[1:])
        self.play.advance(moves, joined=joined)
        if self.play.mode is self:
            self.context.timeline.after(HURRY_MS if self._is_fast else pace(moves), self._tick)


class Rewinding(Busy):
    """Undoes a lost game back to where it could be won, showing the last of the way."""

    def start(self) -> None:
        tape, refuge = self.play.tape, self.play.adviser.refuge
        assert refuge is not None
        steps = tape.steps_since(refuge)
        self._left = min(steps, MOST_TICKS)
        tape.undo_many(steps - self._left)
        self._tick()

    def press(self, button: Button) -> None:
        self.play.tape.undo_many(self._left - 1)
        self._left = 1
        self._tick()

    def hints(self) -> Hints:
        return {Button.A: _("Skip")}

    def _tick(self) -> None:
        self.play.undo()
        self._left -= 1
        if self._left:
            self.context.timeline.after(HURRY_MS, self._tick)
        else:
            self.play.close()


def rewind(play: Play) -> None:
    def answer() -> None:
        if play.adviser.refuge is None:
            play.context.play(tunes.REFUSE)
        else:
            play.open(Rewinding(play))

    play.open(Asking(play, answer))
