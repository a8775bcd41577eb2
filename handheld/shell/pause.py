"""The one pause menu, which slides in over any game."""

from collections.abc import Callable
from functools import partial

from handheld.game import MenuItem, Scene
from handheld.shell.help import HelpScreen
from handheld.shell.lists import Entry, ListScreen
from handheld.shell.preferences import SOUND
from handheld.shell.screen import Console
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Row
from handheld.ui.palette import Colour
from handheld.ui.strings import _
from handheld.ui.timeline import Glide
from handheld.ui.widgets import draw_heading


class PauseScreen(ListScreen):
    title = _("Paused")

    def __init__(self, console: Console, scene: Scene) -> None:
        super().__init__(console)
        self._scene = scene
        self._backdrop: Canvas | None = None
        self._hidden = Glide(self.timeline, 0)
        self._hidden.to(0, start=0.6)

    def entries(self) -> list[Entry]:
        items = self._scene.menu_items()
        actions = [MenuItem(_("Restart"), self._scene.restart), *items]
        return [
            Entry(Row(_("Resume")), self.go_back),
            *(
                Entry(Row(label), partial(self._resume_and, action))
                for label, action, value in actions
                if not value
            ),
            Entry(Row(_("New game")), partial(self._leave, 2)),
            self.link(_("How to play"), partial(HelpScreen, text=self._scene.how_to_play)),
            *(
                Entry(Row(label, value), partial(self._flip, action))
                for label, action, value in items
                if value
            ),
            self.switch(SOUND),
            Entry(Row(_("Quit")), partial(self._leave, 3)),
        ]

    def draw(self, canvas: Canvas) -> None:
        unit, entries = canvas.unit, self.entries()
        if not self._backdrop:
            self._backdrop = Canvas(canvas.theme)
            self._scene.draw(self._backdrop)
            self._backdrop.dim()
        canvas.paste(self._backdrop)
        sheet = canvas.box.cut_right(92 * unit)[0]
        sheet = sheet.moved(round(sheet.width * self._hidden.value), 0)
        canvas.fill(sheet.inset(-unit, 0), Colour.BACK)
        edge, sheet = sheet.cut_left(unit)
        canvas.fill(edge, Colour.YELLOW)
        box = draw_hint_bar(canvas, sheet, self.hints(entries))
        if canvas.has_colour:
            box = draw_heading(canvas, box, self.title)
        self.menu.draw_rows(canvas, box.inset(2 * unit, 0), [entry.row for entry in entries])

    def _flip(self, action: Callable[[], None]) -> None:
        self.console.play(tunes.TICK)
        action()
        self._backdrop = None  # The game may look different now.

    def _resume_and(self, action: Callable[[], None]) -> None:
        self.console.close()
        action()

    def _leave(self, screens: int) -> None:
        """Below this menu lie the game, its options and the launcher."""
        self.console.play(tunes.BACK)
        self.console.close(screens)
