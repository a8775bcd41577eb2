"""A list with a highlight that glides from row to row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.palette import Colour
from handheld.ui.strings import Label
from handheld.ui.timeline import Glide, Timeline
from handheld.ui.widgets import draw_scrollbar

RowPainter = Callable[[int, Box, bool], None]  # Given the row's index, box, and whether it is lit.


class Row(NamedTuple):
    label: Label
    value: Label | None = None
    is_fixed: bool = False  # Whether the value is only to be read.


def row_height(canvas: Canvas) -> int:
    return canvas.theme.body.line_height + (5 * canvas.unit if canvas.has_colour else 1)


class Menu:
    def __init__(self, timeline: Timeline, index: int = 0) -> None:
        self.index = index
        self._highlight = Glide(timeline, index)

    def select(self, index: int) -> None:
        self.index = index
        self._highlight.to(index)

    def draw_rows(self, canvas: Canvas, box: Box, rows: Sequence[Row]) -> None:
        def paint(index: int, row: Box, lit: bool) -> None:
            _draw_row(canvas, row, rows[index], lit)

        self.draw(canvas, box, len(rows), row_height(canvas), paint)

    def draw(self, canvas: Canvas, box: Box, count: int, height: int, paint: RowPainter) -> None:
        visible = min(count, box.height // height)
        box = box.cut_top(visible * height)[0]
        first = max(0.0, min(self._highlight.value - visible // 2, count - visible))
        if visible < count:
            box = draw_scrollbar(canvas, box, first, visible, count)

        def row(position: float) -> Box:
            return Box(box.x, box.y + round((position - first) * height), box.width, height)

        highlight = row(self._highlight.value)
        with canvas.clipped(box):
            for index in range(count):
                if box.y - height < row(index).y < box.bottom:
                    paint(index, row(index), False)
            # Drawn again inside the highlight, text changes colour exactly at its moving edge.
            with canvas.clipped(highlight):
                canvas.fill(highlight, Colour.YELLOW, radius=3 * canvas.unit)
                for index in range(count):
                    if abs(row(index).y - highlight.y) < height:
                        paint(index, row(index), True)


def _draw_row(canvas: Canvas, box: Box, row: Row, lit: bool) -> None:
    theme, font = canvas.theme, canvas.theme.body
    box = box.inset(3 * canvas.unit, 0)
    if row.value is not None and row.is_fixed:
        value, box = box.cut_right(canvas.text_width(row.value, font) + 3 * canvas.unit)
        canvas.text(row.value, value, font, Colour.BACK if lit else Colour.YELLOW, Align.RIGHT)
    elif row.value is not None:
        arrow = theme.mark("next").width
        margin = arrow + 2 * canvas.unit
        spare = box.width - canvas.text_width(row.label, font)
        value, box = box.cut_right(min(spare, canvas.text_width(row.value, font) + 2 * margin))
        colour = Colour.BACK if lit else Colour.YELLOW
        canvas.text(row.value, value.inset(margin, 0), font, colour, Align.CENTRE)
        if lit:
            canvas.sprite(theme.mark("previous"), value.cut_left(arrow)[0], Colour.BACK)
            canvas.sprite(theme.mark("next"), value.cut_right(arrow)[0], Colour.BACK)
    canvas.text(row.label, box, font, Colour.BACK if lit else Colour.INK)
