"""The one pause menu, which slides in over any game."""

from collections.abc import Callable
from functools import partial

from drivers.hal import Button
from handheld.game import Scene
from handheld.shell.help import HelpScreen
from handheld.shell.screen import Console, MenuScreen
from handheld.shell.settings import sound_row
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Row
from handheld.ui.palette import Colour
from handheld.ui.strings import _
from handheld.ui.timeline import Glide
from handheld.ui.widgets import draw_heading


class PauseScreen(MenuScreen):
    repeats = frozenset((Button.UP, Button.DOWN))

    def __init__(self, console: Console, scene: Scene) -> None:
        super().__init__(console)
        self._scene = scene
        self._hidden = Glide(self.timeline, 0)
        self._hidden.to(0, start=0.6)

    def press(self, button: Button) -> None:
        entries = self._entries()
        self.move_through(len(entries), button)
        row, action = entries[self.menu.index]
        if button is Button.A or (button in (Button.LEFT, Button.RIGHT) and row.value):
            action()
        elif button in (Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        unit = canvas.unit
        self._scene.draw(canvas)
        canvas.dim()
        sheet = canvas.box.cut_right(92 * unit)[0]
        sheet = sheet.moved(round(sheet.width * self._hidden.value), 0)
        canvas.fill(sheet.inset(-unit, 0), Colour.BACK)
        edge, sheet = sheet.cut_left(unit)
        canvas.fill(edge, Colour.YELLOW)
        box = draw_hint_bar(canvas, sheet, {Button.A: _("Choose"), Button.B: _("Back")})
        if canvas.has_colour:
            box = draw_heading(canvas, box, _("Paused"))
        self.menu.draw_rows(canvas, box.inset(2 * unit, 0), [row for row, _act in self._entries()])

    def _entries(self) -> list[tuple[Row, Callable[[], None]]]:
        own = self._scene.menu_items()
        return [
            (Row(_("Resume")), self.go_back),
            (Row(_("Restart")), partial(self._resume_and, self._scene.restart)),
            (Row(_("New game")), self._show_options),
            (Row(_("How to play")), self._show_help),
            *(
                (Row(label, value), action if value else partial(self._resume_and, action))
                for label, action, value in own
            ),
            (sound_row(self.console), self.console.toggle_sound),
            (Row(_("Quit")), self._quit),
        ]

    def _show_options(self) -> None:
        self.console.play(tunes.CONFIRM)
        self.console.close(2)

    def _show_help(self) -> None:
        self.console.play(tunes.CONFIRM)
        self.console.open(HelpScreen(self.console, self._scene.how_to_play))

    def _resume_and(self, action: Callable[[], None]) -> None:
        self.console.close()
        action()

    def _quit(self) -> None:
        self.console.play(tunes.BACK)
        self.console.close(len(self.console.screens) - 1)
