"""The player's records, a page a game."""

from drivers.hal import Button
from handheld.games.catalogue import GAMES
from handheld.shell.context import GameContext
from handheld.shell.lists import MenuScreen
from handheld.shell.screen import Console
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Menu, Row
from handheld.ui.palette import Colour
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading, draw_lines

PAGE_STEPS = {Button.A: 1, Button.RIGHT: 1, Button.LEFT: -1}


class RecordsScreen(MenuScreen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._turn_to(0)

    def press(self, button: Button) -> None:
        self.move_through(len(self.rows), button)
        if button in PAGE_STEPS:
            self.console.play(tunes.TICK)
            self._turn_to((self._page + PAGE_STEPS[button]) % len(GAMES))
        elif button in (Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        box = draw_hint_bar(canvas, canvas.box, {Button.A: _("Next game"), Button.B: _("Back")})
        box = draw_heading(canvas, box, GAMES[self._page].title).inset(2 * canvas.unit, 0)
        if self.rows:
            self.menu.draw_rows(canvas, box, self.rows)
        else:
            draw_lines(canvas, box, _("No records yet"), canvas.theme.body, Colour.MUTED)

    def _turn_to(self, page: int) -> None:
        game = GAMES[page]
        records = game.load_scene().records(GameContext(self.console, game.name, self.timeline, 0))
        self.rows = [Row(name, value, is_fixed=True) for name, value in records]
        self.menu = Menu(self.timeline)
        self._page, self.game = page, game.name
