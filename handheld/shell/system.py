"""The launcher's menu, and switching off."""

from drivers.hal import Button
from handheld.shell.lists import Entry, ListScreen
from handheld.shell.players import PlayersScreen
from handheld.shell.records import RecordsScreen
from handheld.shell.screen import Screen
from handheld.shell.settings import SettingsScreen
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.strings import _


class SystemScreen(ListScreen):
    title = _("Menu")

    def entries(self) -> list[Entry]:
        return [
            self.link(_("Settings"), SettingsScreen),
            self.link(_("Records"), RecordsScreen),
            self.link(_("Players"), PlayersScreen),
            self.link(_("Switch off"), SwitchOffScreen),
        ]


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
