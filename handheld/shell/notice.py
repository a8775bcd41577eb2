"""Telling the player something: on a card that waits for a press, or by a sign in the corner."""

from drivers.hal import Button
from handheld.shell.screen import Console, Screen
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.palette import Colour
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag, bar_height, draw_tag, tags_width


class NoticeScreen(Screen):
    def __init__(self, console: Console, headline: Label, detail: Label) -> None:
        super().__init__(console)
        self.headline = headline
        self._detail = detail

    def press(self, button: Button) -> None:
        if button in (Button.A, Button.B, Button.MENU):
            self.go_back()

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, canvas.box, self.headline, self._detail, {Button.A: _("OK")})


def draw_unsaved_sign(canvas: Canvas, *, with_words: bool) -> None:
    tag = Tag(canvas.theme.mark("unsaved"), _("Not saving") if with_words else "", Colour.RED)
    margin = (3 if with_words else 0) * canvas.unit
    height = bar_height(canvas) if with_words else tag.mark.height + 2 * canvas.unit
    sign = canvas.box.cut_top(height)[0].cut_right(tags_width(canvas, [tag]) + margin)[0]
    canvas.fill(sign, Colour.BLACK)
    draw_tag(canvas, sign.cut_left(canvas.unit)[1], tag)
