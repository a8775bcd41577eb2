"""The console's own settings."""

from drivers.hal import Button
from handheld.shell.screen import Console, MenuScreen
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Row
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading


def sound_row(console: Console) -> Row:
    return Row(_("Sound"), _("On") if console.has_sound else _("Off"))


class SettingsScreen(MenuScreen):
    repeats = frozenset((Button.UP, Button.DOWN))

    def press(self, button: Button) -> None:
        if button in (Button.A, Button.LEFT, Button.RIGHT):
            self.console.toggle_sound()
        elif button in (Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        box = draw_hint_bar(canvas, canvas.box, {Button.A: _("Change"), Button.B: _("Back")})
        box = draw_heading(canvas, box, _("Settings"))
        self.menu.draw_rows(canvas, box.inset(2 * canvas.unit, 0), [sound_row(self.console)])
