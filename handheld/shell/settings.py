"""The console's own settings."""

from drivers.hal import Button
from handheld.shell.screen import Console, MenuScreen, Screen
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Row
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading

SWITCH_OFF = Row(_("Switch off"))


def sound_row(console: Console) -> Row:
    return Row(_("Sound"), _("On") if console.has_sound else _("Off"))


class SettingsScreen(MenuScreen):
    repeats = frozenset((Button.UP, Button.DOWN))

    def press(self, button: Button) -> None:
        rows = self._rows()
        self.move_through(len(rows), button)
        if button in (Button.B, Button.MENU):
            self.go_back()
        elif rows[self.menu.index] is SWITCH_OFF:
            if button is Button.A:
                self.console.play(tunes.CONFIRM)
                self.console.open(SwitchOffScreen(self.console))
        elif button in (Button.A, Button.LEFT, Button.RIGHT):
            self.console.toggle_sound()

    def draw(self, canvas: Canvas) -> None:
        box = draw_hint_bar(canvas, canvas.box, {Button.A: _("Choose"), Button.B: _("Back")})
        box = draw_heading(canvas, box, _("Settings"))
        self.menu.draw_rows(canvas, box.inset(2 * canvas.unit, 0), self._rows())

    def _rows(self) -> list[Row]:
        return [sound_row(self.console), SWITCH_OFF]


class SwitchOffScreen(Screen):
    def press(self, button: Button) -> None:
        if button is Button.A:
            self.console.power.switch_off()
        elif button in (Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        advice = _("Cut the power when\nthe green light stops")
        hints = {Button.A: _("Switch off"), Button.B: _("Back")}
        draw_dialog(canvas, canvas.box, _("Switch off?"), advice, hints)
