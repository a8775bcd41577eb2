"""Reminders of what the buttons do."""

from collections.abc import Mapping

from drivers.hal import Button
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.palette import Colour
from handheld.ui.strings import Label
from handheld.ui.widgets import Tag, bar_height, draw_bar, draw_tag, draw_tags, tags_width

Hints = Mapping[Button, Label]

_COLOURS = {Button.A: Colour.YELLOW, Button.B: Colour.BLUE}


def hint_tags(canvas: Canvas, hints: Hints) -> list[Tag]:
    mark = canvas.theme.mark
    return [
        Tag(mark(button.value), label, _COLOURS.get(button, Colour.MUTED))
        for button, label in hints.items()
    ]


def draw_hint_bar(canvas: Canvas, box: Box, hints: Hints) -> Box:
    """Draw hints along the bottom of the box, dropping the last if need be. Returns the rest."""
    bar, rest = box.cut_bottom(bar_height(canvas))
    inside, tags = draw_bar(canvas, bar), hint_tags(canvas, hints)
    while len(tags) > 1 and tags_width(canvas, tags) > inside.width:
        tags.pop()
    draw_tags(canvas, inside, tags, Align.CENTRE)
    return rest


def draw_hint_column(canvas: Canvas, box: Box, hints: Hints) -> Box:
    """Stack hints at the bottom of the box. Returns the rest."""
    for tag in reversed(hint_tags(canvas, hints)):
        line, box = box.cut_bottom(bar_height(canvas))
        draw_tag(canvas, line, tag)
    return box
