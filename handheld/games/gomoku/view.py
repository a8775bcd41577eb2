"""Draws Gomoku: a wooden board in colour; in mono, a map of the board beside a close-up."""

from collections.abc import Sequence
from typing import NamedTuple

from handheld.games.gomoku.boards import SPRITES, CloseUp, Grid, Map, Wooden, picture
from handheld.games.gomoku.rules import CENTRE, SIZE, Point, Position, Stone
from handheld.games.gomoku.threats import Threat
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, draw_hint_bar
from handheld.ui.hud import Stat, board_area, draw_hud, draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.strings import Label
from handheld.ui.widgets import Tag

MAP_PITCH, ZOOM_PITCH = 4, 7
THREAT_COLOURS = {3: Colour.DARK_BLUE, 4: Colour.DARK_RED}
SAMPLE = Position(
    Stone.WHITE, ((2, 1), (3, 0), (3, 1), (4, 2), (4, 1), (1, 1), (5, 1), (5, 0), (6, 1))
)


class Marks(NamedTuple):
    """What is drawn over the stones."""

    cursor: Point | None = None
    target: Point | None = None  # A good move.
    cross: Point | None = None  # A bad one.
    threats: Sequence[Threat] = ()
    is_review: bool = False


class Counter(NamedTuple):
    """A figure for beside the status, on a screen that has room."""

    name: Label
    mark: str
    value: str | int


def draw_preview(canvas: Canvas, box: Box, caption: Label | None) -> None:
    font = canvas.theme.small
    if caption and box.height >= font.line_height:
        line, box = box.cut_bottom(font.line_height)
        canvas.text(caption, line, font, Colour.MUTED, Align.CENTRE)
    pitch = min(11 * canvas.unit, box.height // 3)
    if canvas.has_colour and pitch >= 7 * canvas.unit:
        board = box.centred(9 * pitch, 3 * pitch)
        grid = Grid(canvas, board.x, board.y, pitch)
        canvas.fill(board, Colour.WOOD, radius=3 * canvas.unit)
        grid.draw_lines(Colour.BROWN, columns=9, rows=3)
        for stone in Stone:
            for point in SAMPLE.stones_of(stone):
                grid.draw_round_stone(point, stone)


def draw(
    canvas: Canvas, position: Position, marks: Marks, status: Label, counter: Counter, hints: Hints
) -> None:
    outcome, theme = position.outcome, canvas.theme
    whose = outcome.winner if outcome and outcome.winner else position.turn
    if canvas.has_colour:
        mark = theme.mark("steps" if marks.is_review else whose.value, SPRITES)
        figure = Tag(theme.mark(counter.mark, SPRITES), counter.value, Colour.MUTED)
        draw_hud(canvas, [Stat(None, Tag(mark, status)), Stat(counter.name, figure)], hints)
        _draw_wooden_board(canvas, board_area(canvas), position, marks)
    else:
        mark = SPRITES.get("steps" if marks.is_review else f"{whose.value}-5")
        left, right = canvas.box.cut_left(canvas.box.width // 2)
        _draw_map(canvas, left, position, marks)
        if hints:  # With none, a card is about to cover this half.
            right = draw_status_bar(canvas, right, [Tag(mark, status)], [])
            right = draw_hint_bar(canvas, right, hints)
        _draw_close_up(canvas, right, position, marks)


def clear_of_the_line(canvas: Canvas, position: Position) -> Box:
    """Where a card can go without hiding the winning line."""
    if not canvas.has_colour:
        return canvas.box.cut_right(canvas.box.width // 2)[0]
    box, line = board_area(canvas), _winning_line(position)
    if not line:
        return box
    line_is_high = line[0][1] + line[-1][1] < SIZE
    return (box.cut_bottom if line_is_high else box.cut_top)(box.height // 3)[0]


def _winning_line(position: Position) -> tuple[Point, ...]:
    return position.outcome.line if position.outcome else ()


def _draw_wooden_board(canvas: Canvas, box: Box, position: Position, marks: Marks) -> None:
    pitch, theme = min(box.width, box.height) // SIZE, canvas.theme
    canvas.fill(box, Colour.WOOD)
    board = box.centred(SIZE * pitch, SIZE * pitch)
    grid = picture(Wooden, theme, pitch).show(canvas, board, position)
    for threat in marks.threats:
        grid.join(threat[0], threat[-1], THREAT_COLOURS[len(threat)], width=2 * canvas.unit - 1)
    if line := _winning_line(position):
        grid.join(line[0], line[-1], Colour.RED, width=3)
    elif marks.cross:
        canvas.sprite(theme.mark("cross", SPRITES), grid.square(marks.cross), Colour.RED)
    elif position.points:
        size = 1 + 2 * canvas.unit
        canvas.disc(grid.square(position.points[-1]).centred(size, size), Colour.RED)
    if marks.target:
        canvas.sprite(theme.mark("target", SPRITES), grid.square(marks.target))
    if marks.cursor:
        for gap in (1, 2):
            canvas.outline(grid.square(marks.cursor).inset(-gap), Colour.DARK_BLUE, radius=gap)


def _draw_map(canvas: Canvas, box: Box, position: Position, marks: Marks) -> None:
    board = Box(box.x + 1, box.y + 2, SIZE * MAP_PITCH, SIZE * MAP_PITCH)
    grid = picture(Map, canvas.theme, MAP_PITCH).show(canvas, board, position)
    for threat in marks.threats:
        grid.join(threat[0], threat[-1], Colour.INK)
    if line := _winning_line(position):
        for point in line:
            grid.draw_sprite("winner", point)
        grid.join(line[0], line[-1], Colour.INK)
    elif position.points:
        grid.draw_sprite("cross-on-map" if marks.cross else "last-on-map", position.points[-1])
    for point in filter(None, (marks.target, marks.cursor)):
        grid.draw_sprite("cursor-on-map", point)


def _draw_close_up(canvas: Canvas, box: Box, position: Position, marks: Marks) -> None:
    columns, rows = (box.width - 1) // ZOOM_PITCH, (box.height + 1) // ZOOM_PITCH
    box = box.centred(columns * ZOOM_PITCH, rows * ZOOM_PITCH)
    x, y = marks.cursor or marks.target or (position.points or [CENTRE])[-1]
    corner = clamp(x - columns // 2, 0, SIZE - columns), clamp(y - rows // 2, 0, SIZE - rows)
    grid = picture(CloseUp, canvas.theme, ZOOM_PITCH).show(canvas, box, position, corner)

    sprites = [("threat", point) for threat in marks.threats for point in threat]
    if position.points:
        last = "cross-close" if marks.cross else f"last-{position.turn.other.value}"
        sprites.append((last, position.points[-1]))
    if marks.target:
        sprites.append(("target-close", marks.target))
    if marks.cursor:
        under = [stone.value for stone in Stone if marks.cursor in position.stones_of(stone)]
        sprites.append((f"cursor-{(under or ['empty'])[0]}", marks.cursor))
    with canvas.clipped(box):
        for name, point in sprites:
            grid.draw_sprite(name, point)
