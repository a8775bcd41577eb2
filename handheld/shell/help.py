"""How to play: a page of text that Up and Down scroll."""

from drivers.hal import Button
from handheld.game import DIRECTIONS
from handheld.shell.screen import Console, Screen
from handheld.ui.box import clamp
from handheld.ui.canvas import Canvas
from handheld.ui.hints import draw_hint_bar
from handheld.ui.strings import Label, _
from handheld.ui.widgets import bar_height, draw_heading, draw_scrollbar


class HelpScreen(Screen):
    def __init__(self, console: Console, text: Label) -> None:
        super().__init__(console)
        self._text = text
        self._first = 0
        self._hidden_lines = 0  # Known once the text has been laid out.
        self._page = 1

    def press(self, button: Button) -> None:
        if button in DIRECTIONS:
            self._scroll(DIRECTIONS[button][1])
        elif button is Button.A and self._first < self._hidden_lines:
            self._scroll(self._page)
        else:
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        font, unit = canvas.theme.body, canvas.unit
        above_hints = canvas.box.cut_bottom(bar_height(canvas))[1]
        box = draw_heading(canvas, above_hints, _("How to play")).inset(3 * unit, 0)
        text = canvas.translate(self._text)
        if canvas.has_colour:  # There is room to part the paragraphs.
            text = text.replace("\n", "\n\n")
        lines = font.wrap(text, box.width - 7 * unit)
        self._page = box.height // font.line_height
        self._hidden_lines = max(0, len(lines) - self._page)
        if self._hidden_lines:
            draw_scrollbar(canvas, box.inset(0, unit), self._first, self._page, len(lines))
        box = box.cut_left(2 * unit if canvas.has_colour else 0)[1]
        for text in lines[self._first : self._first + self._page]:
            line, box = box.cut_top(font.line_height)
            canvas.text(text, line, font)
        more = _("More") if self._first < self._hidden_lines else _("Done")
        draw_hint_bar(canvas, canvas.box, {Button.A: more, Button.B: _("Back")})

    def _scroll(self, lines: int) -> None:
        self._first = clamp(self._first + lines, 0, self._hidden_lines)
