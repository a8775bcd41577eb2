"""The pointer: the player names a square, and the porter walks there or pushes a box there."""

from collections.abc import Callable
from functools import partial

from drivers.hal import Button
from handheld.games.sokoban.automatic import Travelling
from handheld.games.sokoban.board import Marks
from handheld.games.sokoban.play import Mode, Play
from handheld.games.sokoban.routes import BoxRoutes, walk
from handheld.games.sokoban.rules import Room, Square
from handheld.games.sokoban.view import Notice
from handheld.ui import tunes
from handheld.ui.box import clamp
from handheld.ui.hints import Hints
from handheld.ui.strings import Label, _
from handheld.ui.timeline import Glide


def inside(room: Room, square: Square) -> Square:
    """The nearest square that is not on the room's edge."""
    return clamp(square[0], 1, room.width - 2), clamp(square[1], 1, room.height - 2)


class Pointing(Mode):
    def __init__(self, play: Play, square: Square | None = None, journeys: int = 0) -> None:
        """While the pointer rests on the porter, B undoes the journeys that it has led."""
        super().__init__(play)
        self.square = square or play.tape.position.porter
        self._journeys = journeys
        self._glides = [Glide(self.context.timeline, at) for at in self.square]
        self._held: Square | None = None
        self._routes: BoxRoutes | None = None
        self._prompt: Label | None = None if square or journeys else _("Pick a box or square")

    def start(self) -> None:
        if not self._journeys:
            self.context.play(tunes.CONFIRM)
        self.resume()

    def press(self, button: Button) -> None:
        self._prompt = None
        if button is Button.A:
            self._use_of_a()[1]()
        elif button is Button.B:
            self._use_of_b()[1]()
        else:
            self._point_at(self.play.frame.direction(button).of(self.square))
            self.context.play(tunes.TICK)

    def hints(self) -> Hints:
        return {Button.A: self._use_of_a()[0], Button.B: self._use_of_b()[0]}

    def marks(self) -> Marks:
        x, y = (glide.value for glide in self._glides)
        return Marks(super().marks().blamed, (x, y), (x, y), self._held, self._routes)

    def notice(self) -> Notice | None:
        return Notice(self._prompt) if self._prompt else super().notice()

    def _use_of_a(self) -> tuple[Label, Callable[[], None]]:
        position = self.play.tape.position
        if self.square == self._held:
            return _("Drop"), self._drop
        if self.square in position.boxes:
            return _("Grab"), self._grab
        if (routes := self._routes) is not None:
            return _("Push"), lambda: self._travel(routes.route(self.square))
        if self.square == position.porter:
            return _("Walk"), self._leave
        return _("Go"), lambda: self._travel(walk(position, self.square))

    def _use_of_b(self) -> tuple[Label, Callable[[], None]]:
        if self._held:
            return _("Drop"), self._drop
        if self._journeys and self.square == self.play.tape.position.porter:
            return _("Undo"), self._undo
        return _("Back"), self._leave

    def _point_at(self, square: Square) -> None:
        self.square = inside(self.play.tape.position.room, square)
        for glide, at in zip(self._glides, self.square, strict=True):
            glide.to(at)

    def _grab(self) -> None:
        routes = BoxRoutes(self.play.tape.position, self.square)
        if routes.can_move:
            self._held, self._routes = self.square, routes
            self.context.play(tunes.CONFIRM)
        else:
            self._refuse(_("It can't be pushed"))

    def _drop(self) -> None:
        self._held = self._routes = None
        self.context.play(tunes.BACK)

    def _travel(self, moves: str | None) -> None:
        if moves:
            self.play.open(Travelling(self.play, moves, partial(self._reopen, self._journeys + 1)))
        else:
            self._refuse(_("No way there"))

    def _reopen(self, journeys: int) -> None:
        self.play.open(Pointing(self.play, journeys=journeys))

    def _undo(self) -> None:
        self.play.undo()
        self._journeys -= 1
        self._point_at(self.play.tape.position.porter)

    def _refuse(self, reason: Label) -> None:
        self._prompt = reason
        self.context.play(tunes.REFUSE)

    def _leave(self) -> None:
        self.context.play(tunes.BACK)
        self.play.close()
