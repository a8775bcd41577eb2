"""Draws Snake."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from drivers.hal import Button, Geometry
from handheld.games.snake.rules import Cell, Direction, Snake, Step
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.hud import draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet
from handheld.ui.strings import _
from handheld.ui.widgets import Tag, bar_height, draw_tags, tags_width

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
MASCOT = [(5, 1), (4, 1), (3, 1), (3, 0), (2, 0), (1, 0), (1, 1), (0, 1)]


def cell_size(geometry: Geometry) -> int:
    if not geometry.colour:
        return 4
    return 12 if geometry.height >= 240 else 6


def field_size(geometry: Geometry) -> tuple[int, int]:
    """The largest field with even sides: only such a field is sure to have a way to fill it."""
    cell = cell_size(geometry)
    width, height = geometry.width - 4, geometry.height - (3 if geometry.colour else 2) * cell
    return width // cell // 2 * 2, height // cell // 2 * 2


def draw_preview(canvas: Canvas, box: Box, best: int) -> None:
    cell = 4 if not canvas.has_colour else 12 if canvas.unit == 1 else 24
    box = box.centred(box.width, 3 * cell + bar_height(canvas))
    record, stage = box.cut_bottom(bar_height(canvas))
    field = _Field(canvas, stage.centred(8 * cell, 2 * cell), cell)
    field.draw_snake(MASCOT, (1, 0))
    field.draw_food((7, 1))
    tag = Tag(canvas.theme.mark("cup"), _("Best: {score}", score=best), Colour.YELLOW)
    draw_tags(canvas, record, [tag], Align.CENTRE)


def draw(canvas: Canvas, snake: Snake, score: int, best: int, countdown: int) -> None:
    theme, cell = canvas.theme, cell_size(canvas.theme.geometry)
    apples = Tag(theme.mark("apple", SPRITES), score, Colour.RED)
    record = Tag(theme.mark("cup"), best, Colour.YELLOW)
    width, height = snake.size[0] * cell, snake.size[1] * cell
    if canvas.has_colour:
        box = draw_status_bar(canvas, canvas.box, [apples], [record]).centred(width, height)
        canvas.fill(box.inset(-2), Colour.DARK_GREEN, radius=2)
        field = _Field(canvas, box, cell)
        field.draw_grass(snake.size)
    else:
        # Cells carry their gap on the right and below; the wall needs one on the other two sides.
        wall = canvas.box.cut_bottom(height + 3)[0].centred(width + 3, height + 3)
        canvas.outline(wall, Colour.INK)
        counters = Box(wall.x, 0, wall.width, wall.y).inset(4, 0)
        for tag, align in ((apples, Align.LEFT), (record, Align.RIGHT)):
            # There is no row to spare, so the wall makes way under each counter.
            cut = counters.cut_left if align is Align.LEFT else counters.cut_right
            canvas.fill(cut(tags_width(canvas, [tag]))[0].inset(-1), Colour.BACK)
            draw_tags(canvas, counters, [tag], align)
        field = _Field(canvas, wall.moved(2, 2), cell)
    if snake.food:
        field.draw_food(snake.food)
    field.draw_snake(list(snake.body), snake.heading, crashed=snake.ending is Step.CRASHED)
    if countdown:
        # The card keeps to the half that the snake is not in.
        inner = canvas.box.inset(6 * canvas.unit)
        halves = inner.cut_left(inner.width // 2)
        area = halves[snake.body[0][0] < snake.size[0] // 2]
        draw_dialog(canvas, area, str(countdown), None, {Button.A: _("Go"), Button.B: _("Pause")})


class _Field:
    def __init__(self, canvas: Canvas, box: Box, cell: int) -> None:
        self._canvas = canvas
        self._box = box
        self._cell = cell

    def draw_grass(self, size: tuple[int, int]) -> None:
        self._canvas.fill(self._box, Colour.GRASS)
        for y in range(size[1]):
            for x in range(y % 2, size[0], 2):
                self._canvas.fill(self._square((x, y)), Colour.LIGHT_GRASS)

    def draw_food(self, cell: Cell) -> None:
        size = min(self._cell, 12)
        self._canvas.sprite(SPRITES.get(f"food-{size}", self._cell // size), self._square(cell))

    def draw_snake(self, body: Sequence[Cell], heading: Direction, crashed: bool = False) -> None:
        canvas, radius = self._canvas, self._cell // 3 if self._canvas.has_colour else 0
        for cell, following in pairwise(body):
            a, b = self._segment(min(cell, following)), self._segment(max(cell, following))
            canvas.fill(Box(a.x, a.y, b.right - a.x, b.bottom - a.y), Colour.GREEN, radius)
        if canvas.has_colour:
            for cell in body[1:]:
                spot = self._segment(cell).inset(self._cell // 3)
                canvas.fill(spot, Colour.DARK_GREEN, radius // 3)
        self._draw_face(self._segment(body[0]), heading, crashed)

    def _draw_face(self, head: Box, heading: Direction, crashed: bool) -> None:
        canvas, (dx, dy) = self._canvas, heading
        if not canvas.has_colour:
            canvas.fill(head.inset(1), Colour.BACK)
            if crashed:
                canvas.sprite(SPRITES.get("crash"), head.moved(2 * dx, 2 * dy))
            return
        if crashed:
            canvas.fill(head, Colour.RED, self._cell // 3)
        pupil = self._cell // 6
        apart = (head.width - pupil) // 4 + pupil // 2
        for side in (-apart, apart):
            eye = head.centred(pupil, pupil).moved(side * abs(dy), side * abs(dx))
            if pupil > 1:
                canvas.fill(eye.inset(-pupil // 2), Colour.INK, pupil // 2)
            canvas.fill(eye.moved(dx * (pupil + 1 >> 1), dy * (pupil + 1 >> 1)), Colour.BLACK)

    def _square(self, cell: Cell) -> Box:
        size = self._cell
        return Box(self._box.x + cell[0] * size, self._box.y + cell[1] * size, size, size)

    def _segment(self, cell: Cell) -> Box:
        """A square less the gap that keeps parallel runs apart."""
        x, y, size, _size = self._square(cell)
        gap = max(1, size // 6)
        return Box(x + gap // 2, y + gap // 2, size - gap, size - gap)
