"""The screen before a game."""

from collections.abc import Sequence
from typing import Any

from drivers.hal import Button
from handheld.game import DIRECTIONS, Choices, Option
from handheld.games.catalogue import Game
from handheld.shell.context import GameContext
from handheld.shell.hand import Hand
from handheld.shell.help import HelpScreen
from handheld.shell.lists import MenuScreen
from handheld.shell.play import PlayScreen
from handheld.shell.screen import Console
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Row, row_height
from handheld.ui.strings import _
from handheld.ui.widgets import draw_heading

HINTS = {Button.A: _("Start"), Button.B: _("Back"), Button.MENU: _("Help")}


class OptionsScreen(MenuScreen):
    def __init__(self, console: Console, game: Game) -> None:
        super().__init__(console)
        self._scene = game.load_scene()
        self._game = game
        self.game = game.name
        self._context = GameContext(console, game.name, self.timeline, console.new_seed())
        self._options: Sequence[Option] = ()
        self._choices: dict[str, Any] = {}

    def enter(self) -> None:
        # Until they settle, since which options there are may depend on the saved choices.
        before = None
        while self._choices != before:
            before = self._choices
            self._options = self._scene.options(self._context, self._choices)
            self._choices = {option.key: self._saved(option) for option in self._options}

    def continue_game(self, hand: Hand) -> None:
        """Open the game, paused, with these options behind it."""
        self._choose(hand.choices)
        play = PlayScreen(self.console, self._game, hand, restart=self._start)
        self.console.open(self, play, play.pause_screen())

    def press(self, button: Button) -> None:
        self.move_through(len(self._options), button)
        if button in (Button.LEFT, Button.RIGHT) and self._options:
            self._change(self._options[self.menu.index], DIRECTIONS[button][0])
        elif button is Button.A:
            self._start({})
        elif button is Button.B:
            self.go_back()
        elif button is Button.MENU:
            self.go_to(HelpScreen(self.console, self._scene.how_to_play))

    def draw(self, canvas: Canvas) -> None:
        box = draw_heading(canvas, draw_hint_bar(canvas, canvas.box, HINTS), self._game.title)
        box = box.inset(2 * canvas.unit, 0)
        rows = [Row(row.label, row.values[self._choices[row.key]]) for row in self._options]
        menu, rest = box.cut_top(min(box.height, len(rows) * row_height(canvas)))
        self.menu.draw_rows(canvas, menu, rows)
        self._scene.preview(self._context, self._choices, canvas, rest.inset(canvas.unit))

    def _saved(self, option: Option) -> Any:
        return option.saved(self._context.saves, f"option/{option.key}")

    def _choose(self, choices: Choices) -> None:
        for key, value in choices.items():
            self._context.saves.set(f"option/{key}", value)
        self.enter()

    def _change(self, option: Option, step: int) -> None:
        self._choose({option.key: option.beside(self._choices[option.key], step)})
        self.console.play(tunes.TICK)

    def _start(self, changes: Choices) -> None:
        """Start a game, in place of any that is open above this screen."""
        self._choose(changes)
        self.console.play(tunes.CONFIRM)
        screens = self.console.screens
        start = Hand(self._choices, self.console.new_seed(), snapshot=None)
        play = PlayScreen(self.console, self._game, start, restart=self._start)
        self.console.open(play, closing=len(screens) - screens.index(self) - 1)
