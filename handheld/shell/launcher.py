"""The first screen: the list of games."""

from functools import partial

from drivers.hal import Button
from handheld.games.catalogue import GAMES, Game
from handheld.shell import hand
from handheld.shell.lists import MenuScreen
from handheld.shell.options import OptionsScreen
from handheld.shell.players import name_of, players
from handheld.shell.screen import Console
from handheld.shell.system import SystemScreen
from handheld.ui import tunes
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Menu
from handheld.ui.palette import Colour
from handheld.ui.sprite import MARKS, Sheet
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading

VISIBLE_GAMES = 4


class Launcher(MenuScreen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._in_hand: set[Game] = set()
        self._icons = [Sheet(game.sprites) if game.sprites.exists() else MARKS for game in GAMES]
        self._player: int | None = None
        self._continued: tuple[Game, hand.Hand] | None = None

    def enter(self) -> None:
        store = self.console.store
        self._continued = None
        self._in_hand = {game for game in GAMES if hand.load(store, game)}
        if self._player != store.player:
            self._player = store.player
            self.menu = Menu(self.timeline, GAMES.index(hand.latest(store) or GAMES[0]))

    def launch(self, game: Game) -> None:
        console = self.console
        self.menu.select(GAMES.index(game))
        console.store.refresh()
        options = OptionsScreen(console, game)
        if saved := hand.load(console.store, game):
            self._continued = game, saved
            options.continue_game(saved)
        else:
            console.open(options)

    def recover(self) -> bool:
        """Come to the top after a fault, and say whether a save had to be set aside."""
        console, was_set_aside = self.console, False
        if self._continued:
            game, saved = self._continued
            if was_set_aside := hand.load(console.store, game) == saved:  # It got no further.
                hand.set_aside(console.store, game)
        console.thinker.cancel()
        del console.screens[1:]  # With no goodbyes, since they may be broken.
        self.enter()
        return was_set_aside

    def press(self, button: Button) -> None:
        self.move_through(len(GAMES), button)
        if button is Button.A:
            self.console.play(tunes.CONFIRM)
            self.launch(GAMES[self.menu.index])
        elif button is Button.MENU:
            self.go_to(SystemScreen(self.console))

    def draw(self, canvas: Canvas) -> None:
        start = _("Continue") if GAMES[self.menu.index] in self._in_hand else _("Play")
        store = self.console.store
        menu = name_of(store.player) if len(players(store)) > 1 else _("Menu")
        box = draw_hint_bar(canvas, canvas.box, {Button.A: start, Button.MENU: menu})
        if canvas.has_colour:
            box = draw_heading(canvas, box, _("Handheld")).inset(3 * canvas.unit, 0)
            box = box.cut_bottom(canvas.unit)[1]
        height = max(box.height // VISIBLE_GAMES, canvas.theme.title.line_height)
        self.menu.draw(canvas, box, len(GAMES), height, partial(self._draw_game, canvas))

    def _draw_game(self, canvas: Canvas, index: int, box: Box, lit: bool) -> None:
        game, theme = GAMES[index], canvas.theme
        ink = Colour.BACK if lit else Colour.INK
        icon = theme.art("icon", self._icons[index])
        left, box = box.cut_left(icon.width + 6 * canvas.unit)
        canvas.sprite(icon, left, None if canvas.has_colour else ink)
        box = box.inset(canvas.unit, 0)
        tagline = game.tagline
        if game in self._in_hand:
            tagline = _("Paused")
            mark, box = box.cut_right(14 * canvas.unit)
            canvas.sprite(theme.mark("paused"), mark, Colour.BACK if lit else Colour.YELLOW)
        two_lines = theme.title.line_height + theme.small.line_height
        if box.height >= two_lines:
            line, box = box.centred(box.width, two_lines).cut_bottom(theme.small.line_height)
            canvas.text(tagline, line, theme.small, Colour.DARK_BROWN if lit else Colour.MUTED)
        canvas.text(game.title, box, theme.title, ink)
