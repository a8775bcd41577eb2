"""Sokoban's side of the contract with the shell."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from drivers.hal import Button
from handheld.game import Choices, Context, MenuItem, Option, Result, Scene
from handheld.games.sokoban import view
from handheld.games.sokoban.automatic import Finishing, help_with, rewind
from handheld.games.sokoban.browser import LevelGrid
from handheld.games.sokoban.camera import may_scroll
from handheld.games.sokoban.play import AUTO_END, WARNINGS, Mode, Play
from handheld.games.sokoban.pointing import Pointing
from handheld.games.sokoban.progress import Grade, Progress, tally
from handheld.games.sokoban.shelf import Shelf, set_title, shelf_for
from handheld.games.sokoban.tape import Tape
from handheld.games.sokoban.viewing import Overview, Replay
from handheld.games.sokoban.walking import Hinting, Walking
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.hud import board_area
from handheld.ui.strings import Label, _


class SokobanScene(Scene):
    how_to_play = _(
        "Push every box onto a goal. You can push one box at a time, and never pull.\n"
        "The arrows walk. B undoes a step, and then A redoes it; hold either to go further.\n"
        "Otherwise A brings up a pointer. Pick a square to walk there, "
        "or a box and then a square to push it there.\n"
        "A cross marks a box that has lost the level. A then rewinds to where it could be won.\n"
        "Par is the fewest pushes that win, and earns a star. "
        "Menu has hints, but a level solved with them sets no record."
    )

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        shelf = shelf_for(context)
        numbers = shelf.numbers(shelf.chosen_set(choices))
        waiting = Progress(context.saves).first_unfinished(numbers)
        return [
            Option("level", _("Level"), numbers, default=waiting),
            Option("set", _("Set"), shelf.titles, default=shelf.sets[0].key),
        ]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        place = shelf_for(context).place(choices)
        view.draw_preview(canvas, box, place, Progress(context.saves).best(place.level))

    @classmethod
    def records(cls, context: Context) -> Sequence[tuple[Label, Label]]:
        progress = Progress(context.saves)
        solved, finished = progress.solved(), progress.finished()
        shipped = [level_set for level_set in shelf_for(context).sets if level_set.shipped]
        ours = (level for it in shipped for level in it.levels() if level.fingerprint in solved)
        at_par = sum(progress.best(level).grade is Grade.PAR for level in ours)
        return [
            (_("Solved"), str(len(solved))),
            (_("At par"), str(at_par)),
            (_("With help"), str(len(finished - solved))),
            *((set_title(it), tally(it, finished)) for it in shipped),
        ]

    def __init__(self, context: Context, choices: Choices) -> None:
        super().__init__(context, choices)
        self._shelf = Shelf(context)
        place = self._shelf.place(choices)
        self.level = place.level
        self.tape = Tape(self.level.start)
        self.play = Play(context, place, self.tape)
        self._tip = None if self.play.best else place.tip

    @property
    def mode(self) -> Mode:
        return self.play.mode or Walking(self.play)

    @property
    def repeats(self) -> frozenset[Button]:  # type: ignore[override]
        return self.mode.repeats()

    def press(self, button: Button) -> None:
        self.mode.press(button)

    def draw(self, canvas: Canvas) -> None:
        self.mode.draw(canvas)

    def resume(self) -> None:
        self.mode.resume()
        if self._tip:
            self.play.tell(self._tip)
            self._tip = None

    def restart(self) -> None:
        if self._is_under_way:
            self.play.restart()
        else:
            self.context.restart(self.play.place.choices)

    def menu_items(self) -> Sequence[MenuItem]:
        play, position, items = self.play, self.tape.position, []
        if play.is_warning and play.adviser.refuge is not None:
            items.append(MenuItem(_("Rewind"), partial(rewind, play)))
        if not position.is_won:
            items += [
                MenuItem(_("Hint"), partial(help_with, play, Hinting)),
                MenuItem(_("Finish it for me"), partial(help_with, play, Finishing)),
            ]
            if self.tape.next_redo or play.is_warning:  # A is busy with those.
                items.append(MenuItem(_("Pointer"), lambda: play.open(Pointing(play))))
            if may_scroll(self.context.geometry, position.room):
                items.append(MenuItem(_("Overview"), lambda: play.open(Overview(play))))
        items.append(MenuItem(_("Levels"), self._browse))
        if play.best:
            items.append(MenuItem(_("Replay my best"), lambda: play.open(Replay(play))))
        return [*items, WARNINGS.item(self.context), AUTO_END.item(self.context)]

    def result(self) -> Result | None:
        play = self.play
        if play.mode or not self.tape.position.is_won:
            return None
        headline, detail = _headline(play), _score(play)
        if following := self._shelf.after(play.place):
            return Result(headline, detail, again=_("Next"), next_choices=following.choices)
        return Result(headline, detail, next_choices=play.place.choices)

    def result_area(self, canvas: Canvas) -> Box:
        return board_area(canvas)

    def snapshot(self) -> Any:
        return self.tape.snapshot() | {"helped": self.play.helped} if self._is_under_way else None

    def restore(self, snapshot: Any) -> None:
        self._tip = None
        self.tape.restore(snapshot)
        if self.tape.position.is_won:
            raise ValueError("the game is over")
        self.play = Play(self.context, self.play.place, self.tape, helped=bool(snapshot["helped"]))

    @property
    def _is_under_way(self) -> bool:
        return bool(self.tape.next_undo or self.tape.next_redo) and not self.tape.position.is_won

    def _browse(self) -> None:
        self.play.open(LevelGrid(self.play, self._shelf.sets, self.play.place))


def _headline(play: Play) -> Label:
    if play.helped:
        return _("Solved with help")
    if play.broke_record:
        return _("New best!")
    is_par = play.par and play.tape.position.pushes <= play.par.pushes
    return _("Perfect!") if is_par else _("Solved!")


def _score(play: Play) -> Label:
    moves, pushes, best = play.tape.moves, play.tape.position.pushes, len(play.best)
    first = _("Moves {moves}", moves=moves)
    if 0 < best < moves:
        first = _("Moves {moves}, best {best}", moves=moves, best=best)
    second = _("Pushes {pushes}", pushes=pushes)
    if play.par:
        second = _("Pushes {pushes}, par {par}", pushes=pushes, par=play.par.pushes)
    return _("{moves}\n{pushes}", moves=first, pushes=second)


SCENE = SokobanScene
