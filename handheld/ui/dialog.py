"""A card with a headline and what the buttons will do, sized to its words."""

from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, hint_tags
from handheld.ui.palette import Colour
from handheld.ui.strings import Label
from handheld.ui.widgets import bar_height, draw_card, draw_tags, tags_width


def draw_dialog(
    canvas: Canvas, area: Box, headline: Label, detail: Label | None, hints: Hints
) -> None:
    theme, unit = canvas.theme, canvas.unit
    room = area.width - 8 * unit
    font = theme.title if canvas.text_width(headline, theme.title) <= room else theme.body
    lines = [(text, font, Colour.YELLOW) for text in font.wrap(canvas.translate(headline), room)]
    if detail:
        wrapped = theme.small.wrap(canvas.translate(detail), room)
        lines += [(text, theme.small, Colour.INK) for text in wrapped]
    tags = hint_tags(canvas, hints)
    rows = [tags] if tags_width(canvas, tags) <= room else [[tag] for tag in tags]

    width = max(
        *(font.width(text) for text, font, _ in lines), *(tags_width(canvas, row) for row in rows)
    )
    height = sum(font.line_height + unit for _, font, _ in lines) + len(rows) * bar_height(canvas)
    card = area.centred(min(width + 14 * unit, area.width - 2 * unit), height + 6 * unit)
    draw_card(canvas, card)
    box = card.inset(3 * unit, 2 * unit)
    for text, font, colour in lines:
        line, box = box.cut_top(font.line_height + unit)
        canvas.text(text, line, font, colour, Align.CENTRE)
    box = box.cut_top(unit)[1]
    for row in rows:
        line, box = box.cut_top(bar_height(canvas))
        draw_tags(canvas, line, row, Align.CENTRE)
