"""The modes in which the arrows move the porter."""

from collections.abc import Callable
from functools import partial

from drivers.hal import Button
from handheld.game import DIRECTIONS
from handheld.games.sokoban.automatic import Travelling, end_if_obvious, help_with, rewind
from handheld.games.sokoban.board import Marks
from handheld.games.sokoban.play import Mode, Play
from handheld.games.sokoban.pointing import Pointing
from handheld.games.sokoban.view import Notice
from handheld.ui import tunes
from handheld.ui.hints import Hints
from handheld.ui.palette import Colour
from handheld.ui.strings import Label, _


class Walking(Mode):
    def press(self, button: Button) -> None:
        if button is Button.A:
            self._use_of_a()[1]()
        elif button is Button.B:
            self.play.undo()
        else:
            self._step(button)

    def hints(self) -> Hints:
        if self.play.tape.position.is_won:
            return {}
        return {Button.A: self._use_of_a()[0], Button.B: _("Undo")}

    def repeats(self) -> frozenset[Button]:
        held = (Button.A, Button.B) if self.play.tape.next_redo else (Button.B,)
        return frozenset((*DIRECTIONS, *held))

    def notice(self) -> Notice | None:
        if self._rewinds:
            return Notice(_("Stuck! A: {action}", action=self._use_of_a()[0]), Colour.RED)
        return super().notice()

    @property
    def _rewinds(self) -> bool:
        play = self.play
        return play.is_warning and play.adviser.refuge is not None and not play.tape.next_redo

    def _use_of_a(self) -> tuple[Label, Callable[[], None]]:
        play = self.play
        if play.tape.next_redo:
            return _("Redo"), play.redo
        if self._rewinds:  # A mono screen's panel holds four letters.
            return _("Rewind") if self.context.geometry.colour else _("Fix"), partial(rewind, play)
        return _("Aim"), lambda: play.open(Pointing(play))

    def _step(self, button: Button) -> None:
        play, direction = self.play, self.play.frame.direction(button)
        position = play.tape.position
        if not position.is_legal(direction):
            play.motion.bump(direction)
            return
        letter = position.letter(direction)
        play.advance(letter)
        if letter.isupper():
            play.close()
            end_if_obvious(play)


class Hinting(Walking):
    """Shows the next push until a box moves. If A makes it, the one after is shown."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._asked_at = play.tape.position.porter

    def start(self) -> None:
        if not self.play.motion.sliding_box:
            self.context.play(tunes.CONFIRM)

    def press(self, button: Button) -> None:
        if button is Button.A:
            again = partial(help_with, self.play, Hinting)
            self.play.open(Travelling(self.play, self.play.adviser.next_moves(), again))
        elif button is Button.B:
            self.context.play(tunes.BACK)
            self.play.close()
        else:
            self._step(button)

    def hints(self) -> Hints:
        return {Button.A: _("Push"), Button.B: _("Hide")}

    def repeats(self) -> frozenset[Button]:
        return frozenset(DIRECTIONS)

    def marks(self) -> Marks:
        push = self.play.adviser.next_push
        assert push
        has_stayed = self.play.tape.position.porter == self._asked_at
        is_near = push.box == self.play.motion.facing.of(self._asked_at)
        return Marks(focus=push.box if has_stayed and not is_near else None, hint=push)
