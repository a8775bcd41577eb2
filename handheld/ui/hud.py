"""The counters and hints around a game's board."""

from collections.abc import Sequence
from typing import NamedTuple

from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, draw_hint_bar, draw_hint_column
from handheld.ui.palette import Colour
from handheld.ui.strings import Label
from handheld.ui.widgets import Tag, bar_height, draw_bar, draw_tag, draw_tags


class Stat(NamedTuple):
    name: Label | None  # Shown where there is room for more than the tag.
    tag: Tag


def board_area(canvas: Canvas) -> Box:
    """What `draw_hud` leaves for the game."""
    if _is_wide(canvas):
        return canvas.box.cut_right(canvas.box.width // 4)[1]
    return canvas.box.inset(0, bar_height(canvas))


def draw_hud(canvas: Canvas, stats: Sequence[Stat], hints: Hints) -> None:
    """Draw them at the side of a wide screen, and else at the top and bottom."""
    if _is_wide(canvas):
        _draw_side_panel(canvas, stats, hints)
    else:
        draw_status_bar(canvas, canvas.box, [stats[0].tag], [stat.tag for stat in stats[1:]])
        draw_hint_bar(canvas, canvas.box, hints)


def draw_status_bar(canvas: Canvas, box: Box, left: Sequence[Tag], right: Sequence[Tag]) -> Box:
    """Draw tags at both ends of a bar along the top of the box, and return the rest."""
    bar, rest = box.cut_top(bar_height(canvas))
    inside = draw_bar(canvas, bar)
    if not canvas.has_colour:
        inside = inside.moved(0, -1)
    draw_tags(canvas, inside, left)
    draw_tags(canvas, inside, right, Align.RIGHT)
    return rest


def _is_wide(canvas: Canvas) -> bool:
    return canvas.box.width > canvas.box.height


def _draw_side_panel(canvas: Canvas, stats: Sequence[Stat], hints: Hints) -> None:
    theme = canvas.theme
    panel = canvas.box.cut_left(board_area(canvas).width)[1]
    canvas.fill(panel, Colour.PANEL)
    if canvas.has_colour:
        panel = panel.inset(3, 6).moved(2, 0)
    else:
        if theme.small is not theme.digits:  # Two Chinese characters need the rule's room too.
            panel, hints = draw_hint_column(canvas, panel, hints), {}
        canvas.fill(Box(panel.x + 1, 0, 1, panel.height), Colour.LINE)
        panel = panel.cut_left(4)[1]
    panel = draw_hint_column(canvas, panel, hints)
    for name, tag in stats:
        if name and canvas.has_colour:
            line, panel = panel.cut_top(theme.small.line_height + 2)
            canvas.text(name, line, theme.small, Colour.MUTED)
        line, panel = panel.cut_top(theme.digits.line_height + canvas.unit)
        draw_tag(canvas, line, tag)
        panel = panel.cut_top(12 if canvas.has_colour else 0)[1]
