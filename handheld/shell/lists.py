"""Screens that are a list of things to choose."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from drivers.hal import Button
from handheld.game import DIRECTIONS, Option
from handheld.shell.screen import Console, Screen
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.menu import Menu, Row
from handheld.ui.strings import Label, _
from handheld.ui.widgets import draw_heading


class Entry(NamedTuple):
    """A row and what A does. On a row with a value, Right does the same, and Left `previous`."""

    row: Row
    action: Callable[[], None]
    previous: Callable[[], None] | None = None


class MenuScreen(Screen):
    """A screen with a list that Up and Down move through, round and round."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.menu = Menu(self.timeline)

    def move_through(self, count: int, button: Button) -> None:
        if button in (Button.UP, Button.DOWN) and count > 1:
            self.menu.select((self.menu.index + DIRECTIONS[button][1]) % count)
            self.console.play(tunes.TICK)


class ListScreen(MenuScreen):
    title: Label
    repeats = frozenset((Button.UP, Button.DOWN))

    @abstractmethod
    def entries(self) -> Sequence[Entry]: ...

    def press(self, button: Button) -> None:
        entries = self.entries()
        self.move_through(len(entries), button)
        row, action, previous = self._current(entries)
        if button is Button.A or (button is Button.RIGHT and row.value):
            action()
        elif button is Button.LEFT and row.value:
            (previous or action)()
        elif button in (Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        entries = self.entries()
        box = draw_hint_bar(canvas, canvas.box, self.hints(entries))
        box = draw_heading(canvas, box, self.title).inset(2 * canvas.unit, 0)
        self.menu.draw_rows(canvas, box, [entry.row for entry in entries])

    def hints(self, entries: Sequence[Entry]) -> dict[Button, Label]:
        verb = _("Change") if self._current(entries).row.value else _("Choose")
        return {Button.A: verb, Button.B: _("Back")}

    def link(self, label: Label, make_screen: Callable[[Console], Screen]) -> Entry:
        return Entry(Row(label), lambda: self.go_to(make_screen(self.console)))

    def switch(self, setting: Option) -> Entry:
        row = Row(setting.label, setting.values[self.console.preferences[setting]])
        return Entry(row, partial(self.change, setting, 1), partial(self.change, setting, -1))

    def change(self, setting: Option, step: int) -> None:
        preferences = self.console.preferences
        preferences[setting] = setting.beside(preferences[setting], step)
        self.console.play(tunes.CONFIRM)

    def _current(self, entries: Sequence[Entry]) -> Entry:
        return entries[min(self.menu.index, len(entries) - 1)]  # A list can shrink.
