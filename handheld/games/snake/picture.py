"""The field's picture, which is kept between frames so that a step repaints only its own cells."""

from collections.abc import Sequence
from itertools import pairwise

from drivers.hal import Geometry
from handheld.games.snake import tiles
from handheld.games.snake.rules import RIGHT, Cell, Field, Size, Snake, Step
from handheld.games.snake.tiles import Look, Segment
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.palette import Colour
from handheld.ui.widgets import bar_height


def field_size(geometry: Geometry) -> Size:
    """The largest field with even sides: only such a field is sure to have a way to fill it."""
    cell = _usual_cell(geometry)
    width, height = _room(geometry)
    return width // cell // 2 * 2, height // cell // 2 * 2


def _usual_cell(geometry: Geometry) -> int:
    if not geometry.colour:
        return 4
    return 12 if geometry.height >= 240 else 6


def _room(geometry: Geometry) -> Size:
    return geometry.width - 4, geometry.height - _usual_cell(geometry) * (2 + geometry.colour)


class FieldPicture:
    def __init__(self, snake: Snake, geometry: Geometry) -> None:
        self._snake = snake
        (width, height), (columns, rows) = _room(geometry), snake.field.size
        self._cell = min(width // columns, height // rows, _usual_cell(geometry) * 7 // 6)
        self._layer: Canvas | None = None
        self._box = Box(0, 0, 0, 0)
        self._segments = segments_of(snake.body, snake.field)
        self._tail = snake.body[-1]
        self._snacks = snake.food, snake.bonus
        self._stale = {*self._segments, *self._snacks, *snake.field.walls}

    def follow(self, step: Step) -> None:
        """Take in the step that the snake has just made."""
        snake, body = self._snake, self._snake.body
        if step is Step.CRASHED:
            self._change(body[0], look=Look.DEAD)
            return
        neck = self._segments.get(body[1]) if len(body) > 1 else None
        if body[-1] != self._tail:
            del self._segments[self._tail]
            self._stale.add(self._tail)
        if neck:
            look = Look.PLAIN if neck.look is Look.GAPING else neck.look
            self._change(body[1], ahead=snake.heading, is_head=False, look=look)
        self._segments[body[0]] = _head(snake, Look.PLAIN if step is Step.MOVED else Look.FED)
        self._stale.add(body[0])
        self._tail = body[-1]
        self._change(self._tail, behind=None)
        if self._snacks != (snake.food, snake.bonus):
            self._stale.update(self._snacks, (snake.food, snake.bonus))
            self._snacks = snake.food, snake.bonus

    def wilt(self, cells: list[Cell]) -> None:
        for cell in cells:
            self._change(cell, look=Look.DEAD)

    def draw(self, canvas: Canvas) -> None:
        if self._layer is None:
            self._layer = Canvas(canvas.theme)
            self._draw_ground(self._layer)
        for cell in filter(None, self._stale):
            self._draw_cell(self._layer, cell)
        self._stale.clear()
        canvas.paste(self._layer)

    def square(self, cell: Cell) -> Box:
        """Where the cell is on the screen, once the field has been drawn."""
        size = self._cell
        return Box(self._box.x + cell[0] * size, self._box.y + cell[1] * size, size, size)

    def _change(self, cell: Cell, **changes: object) -> None:
        self._segments[cell] = self._segments[cell]._replace(**changes)  # type: ignore[arg-type]
        self._stale.add(cell)

    def _draw_ground(self, canvas: Canvas) -> None:
        field, size = self._snake.field, self._cell
        width, height = field.size[0] * size, field.size[1] * size
        if canvas.has_colour:
            self._box = canvas.box.cut_top(bar_height(canvas))[1].centred(width, height)
            fence = self._box.inset(-2)
            canvas.fill(fence, Colour.DARK_GREEN, radius=2)
            canvas.fill(self._box, Colour.GRASS)
            for cell in field.floor():
                if sum(cell) % 2 == 0:
                    canvas.fill(self.square(cell), Colour.LIGHT_GRASS)
        else:
            # Cells carry their gap on the right and below; the fence needs one on the other sides.
            room = canvas.box.cut_bottom(_room(canvas.theme.geometry)[1] + 3)[0]
            fence = room.centred(width + 3, height + 3)
            canvas.outline(fence, Colour.INK)
            self._box = Box(fence.x + 2, fence.y + 2, width - 1, height - 1)
        if not field.is_classic:
            self._open_fence(canvas)

    def _open_fence(self, canvas: Canvas) -> None:
        """Leave only a post between one way out and the next."""
        (columns, rows), inset = self._snake.field.size, self._cell // 6
        span = self._cell - max(1, 2 * inset)
        for x in range(columns):
            for y in (self._box.y - 2, self._box.bottom):
                canvas.fill(Box(self.square((x, 0)).x + inset, y, span, 2), Colour.BACK)
        for y in range(rows):
            for x in (self._box.x - 2, self._box.right):
                canvas.fill(Box(x, self.square((0, y)).y + inset, 2, span), Colour.BACK)

    def _draw_cell(self, canvas: Canvas, cell: Cell) -> None:
        snake, size, square = self._snake, self._cell, self.square(cell)
        canvas.fill(square, Colour.GRASS if sum(cell) % 2 else Colour.LIGHT_GRASS)
        if cell in self._segments:
            canvas.sprite(tiles.segment(self._segments[cell], size, canvas.has_colour), square)
        elif cell in snake.field.walls:
            canvas.sprite(tiles.wall(size, canvas.has_colour), square)
        elif cell in self._snacks:
            canvas.sprite(tiles.snack("food" if cell == snake.food else "bonus", size), square)


def segments_of(body: Sequence[Cell], field: Field) -> dict[Cell, Segment]:
    forwards = [field.direction(behind, ahead) for ahead, behind in pairwise(body)]
    aheads = [forwards[0] if forwards else RIGHT, *forwards]
    behinds = [*((-dx, -dy) for dx, dy in forwards), None]
    return {
        cell: Segment(ahead, behind, is_head=cell == body[0])
        for cell, ahead, behind in zip(body, aheads, behinds, strict=True)
    }


def _head(snake: Snake, look: Look) -> Segment:
    dx, dy = heading = snake.heading
    is_near_food = snake.field.beyond(snake.body[0], heading) in (snake.food, snake.bonus)
    look = Look.GAPING if is_near_food and look is Look.PLAIN else look
    return Segment(heading, (-dx, -dy) if len(snake.body) > 1 else None, True, look)
