"""The first screen: the list of games."""

from functools import partial

from drivers.hal import Button
from handheld.games.catalogue import GAMES, Game
from handheld.shell.options import OptionsScreen
from handheld.shell.screen import MenuScreen
from handheld.shell.settings import SettingsScreen
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.palette import Colour
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading

VISIBLE_GAMES = 4


class Launcher(MenuScreen):
    def launch(self, game: Game) -> None:
        self.menu.select(GAMES.index(game))
        self.console.open(OptionsScreen(self.console, game))

    def press(self, button: Button) -> None:
        self.move_through(len(GAMES), button)
        if button is Button.A:
            self.console.play(tunes.CONFIRM)
            self.launch(GAMES[self.menu.index])
        elif button is Button.MENU:
            self.console.play(tunes.CONFIRM)
            self.console.open(SettingsScreen(self.console))

    def draw(self, canvas: Canvas) -> None:
        box = draw_hint_bar(canvas, canvas.box, {Button.A: _("Play"), Button.MENU: _("Settings")})
        if canvas.has_colour:
            box = draw_heading(canvas, box, _("Handheld")).inset(3 * canvas.unit, 0)
            box = box.cut_bottom(canvas.unit)[1]
        height = max(box.height // VISIBLE_GAMES, canvas.theme.title.line_height)
        self.menu.draw(canvas, box, len(GAMES), height, partial(_draw_game, canvas))


def _draw_game(canvas: Canvas, index: int, box: Box, lit: bool) -> None:
    game, theme = GAMES[index], canvas.theme
    ink = Colour.BACK if lit else Colour.INK
    icon = theme.art("icon", game.sprites)
    left, box = box.cut_left(icon.width + 6 * canvas.unit)
    canvas.sprite(icon, left, None if canvas.has_colour else ink)
    box = box.inset(canvas.unit, 0)
    two_lines = theme.title.line_height + theme.small.line_height
    if box.height >= two_lines:
        tagline, box = box.centred(box.width, two_lines).cut_bottom(theme.small.line_height)
        canvas.text(game.tagline, tagline, theme.small, Colour.DARK_BROWN if lit else Colour.MUTED)
    canvas.text(game.title, box, theme.title, ink)
