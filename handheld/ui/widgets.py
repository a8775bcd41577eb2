"""The small pieces that give every screen one look."""

from collections.abc import Sequence
from typing import NamedTuple

from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.font import Font
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sprite
from handheld.ui.strings import Label

TAG_GAP = 5


class Tag(NamedTuple):
    """A mark and a few words or a number."""

    mark: Sprite
    label: Label | int
    tint: Colour | None = None


def bar_height(canvas: Canvas) -> int:
    return canvas.theme.small.line_height + (4 if canvas.has_colour else 1)


def draw_bar(canvas: Canvas, box: Box) -> Box:
    """Draw the ground of a status or hint bar, and return the room inside it."""
    canvas.fill(box, Colour.PANEL)
    # A mono bar's spare row goes above it, where there is something to keep clear of.
    return box.inset(3 * canvas.unit, 0) if canvas.has_colour else box.cut_top(1)[1].inset(1, 0)


def draw_tag(canvas: Canvas, box: Box, tag: Tag) -> None:
    x, y, width, height = box
    indent = tag.mark.width + 2 * canvas.unit
    label, font = _words(canvas, tag)
    canvas.sprite(tag.mark, Box(x, y, tag.mark.width, height), tag.tint)
    canvas.text(label, Box(x + indent, y, width - indent, height), font)


def tags_width(canvas: Canvas, tags: Sequence[Tag]) -> int:
    return sum(_strides(canvas, tags)) - TAG_GAP * canvas.unit


def draw_tags(canvas: Canvas, box: Box, tags: Sequence[Tag], align: Align = Align.LEFT) -> None:
    strides = _strides(canvas, tags)
    x = box.x + max(0, box.width - sum(strides) + TAG_GAP * canvas.unit) * align // 2
    for tag, stride in zip(tags, strides, strict=True):
        draw_tag(canvas, Box(x, box.y, box.right - x, box.height), tag)
        x += stride


def _strides(canvas: Canvas, tags: Sequence[Tag]) -> list[int]:
    gaps = (2 + TAG_GAP) * canvas.unit
    return [tag.mark.width + canvas.text_width(*_words(canvas, tag)) + gaps for tag in tags]


def _words(canvas: Canvas, tag: Tag) -> tuple[Label, Font]:
    if isinstance(tag.label, int):
        return str(tag.label), canvas.theme.digits
    return tag.label, canvas.theme.small


def draw_heading(canvas: Canvas, box: Box, title: Label) -> Box:
    """Draw a title at the top of the box, and return the rest."""
    font, unit = canvas.theme.title, canvas.unit
    if canvas.has_colour:
        line, rest = box.cut_top(font.line_height + 5 * unit)
        canvas.text(title, line.inset(5 * unit, 0), font, Colour.YELLOW)
        return rest
    line, rest = box.cut_top(font.line_height)
    line = line.cut_top(font.cap_height)[0].inset(3, 0)
    canvas.text(title, line, font)
    rule = line.cut_left(canvas.text_width(title, font) + 4)[1]
    for offset in (-1, 1):
        canvas.fill(rule.centred(rule.width, 1).moved(0, offset), Colour.INK)
    return rest


def draw_lines(
    canvas: Canvas, box: Box, label: Label, font: Font, colour: Colour = Colour.INK
) -> None:
    """Draw wrapped text in the middle of the box."""
    lines = font.wrap(canvas.translate(label), box.width)
    box = box.centred(box.width, len(lines) * font.line_height)
    for text in lines:
        line, box = box.cut_top(font.line_height)
        canvas.text(text, line, font, colour, Align.CENTRE)


def draw_card(canvas: Canvas, box: Box, colour: Colour = Colour.YELLOW) -> None:
    """Draw a framed panel that stands clear of whatever is behind it."""
    unit = canvas.unit
    canvas.fill(box.inset(-unit), Colour.BLACK, radius=4 * unit)
    canvas.fill(box, Colour.PANEL, radius=3 * unit)
    canvas.outline(box, colour, radius=3 * unit)


def draw_notice(
    canvas: Canvas, area: Box, label: Label, *, at_top: bool, colour: Colour = Colour.YELLOW
) -> None:
    """Draw a few words on a small card, at the top or bottom edge of the area."""
    font, unit = canvas.theme.small, canvas.unit
    lines = font.wrap(canvas.translate(label), area.width - 10 * unit)
    height = len(lines) * font.line_height + 4 * unit
    area = area.inset(unit)
    strip = (area.cut_top if at_top else area.cut_bottom)(height)[0]
    card = strip.centred(max(map(font.width, lines)) + 8 * unit, height)
    draw_card(canvas, card, colour)
    draw_lines(canvas, card.inset(4 * unit, 0), label, font)


def draw_scrollbar(canvas: Canvas, box: Box, first: float, visible: int, count: int) -> Box:
    """Draw it down the right side of the box, and return the rest."""
    unit = canvas.unit
    track = box.cut_right(3 * unit)[0]
    canvas.fill(track.inset(unit, 0), Colour.LINE)
    top, bottom = (round(track.height * row / count) for row in (first, first + visible))
    top, bottom = min(top, track.height - 2 * unit), max(bottom, top + 2 * unit)  # In a long list.
    bottom = min(bottom, track.height)
    canvas.fill(Box(track.x, track.y + top, track.width, bottom - top), Colour.MUTED, unit)
    return box.cut_right(5 * unit)[1]
