"""Pictures of the board and its stones. Each is kept, and redrawn only where it has changed."""

from abc import ABC, abstractmethod
from functools import lru_cache
from itertools import product
from pathlib import Path

from handheld.games.gomoku.rules import SIZE, Point, Position, Stone
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet
from handheld.ui.theme import Theme

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
STAR_POINTS = ((3, 3), (11, 3), (7, 7), (3, 11), (11, 11))
STONE_COLOURS = {  # Rim, face and gleam.
    Stone.BLACK: (Colour.BLACK, Colour.BLACK, Colour.LINE),
    Stone.WHITE: (Colour.BROWN, Colour.INK, Colour.INK),
}


class Grid:
    """Points `pitch` apart on a canvas, from a top left corner."""

    def __init__(self, canvas: Canvas, x: int, y: int, pitch: int) -> None:
        self.canvas, self.pitch = canvas, pitch
        self._x, self._y = x, y

    def square(self, point: Point) -> Box:
        """Of odd width, so that it has a middle pixel."""
        pitch, size = self.pitch, self.pitch - 1 | 1
        return Box(self._x + point[0] * pitch, self._y + point[1] * pitch, size, size)

    def join(self, start: Point, end: Point, colour: Colour, width: int = 1) -> None:
        self.canvas.line(self.square(start).centre, self.square(end).centre, colour, width)

    def draw_sprite(self, name: str, point: Point, tint: Colour | None = None) -> None:
        self.canvas.sprite(SPRITES.get(name), self.square(point), tint)

    def draw_lines(self, colour: Colour, columns: int = SIZE, rows: int = SIZE) -> None:
        for x in range(columns):
            self.join((x, 0), (x, rows - 1), colour)
        for y in range(rows):
            self.join((0, y), (columns - 1, y), colour)

    def draw_round_stone(self, point: Point, stone: Stone) -> None:
        square, (rim, face, gleam) = self.square(point), STONE_COLOURS[stone]
        self.canvas.disc(square, rim)
        self.canvas.disc(square.inset(1), face)
        shine = square.width // 4
        self.canvas.disc(Box(square.x + shine, square.y + shine, shine, shine), gleam)


class Picture(ABC):
    def __init__(self, theme: Theme, pitch: int) -> None:
        geometry = theme.geometry._replace(width=SIZE * pitch, height=SIZE * pitch)
        self._bare, self._grid = (
            Grid(Canvas(theme._replace(geometry=geometry)), 0, 0, pitch) for _ in range(2)
        )
        self._shown = Position()
        self.draw_board(self._bare)
        self._grid.canvas.copy(self._bare.canvas, self._bare.canvas.box, 0, 0)

    @abstractmethod
    def draw_board(self, grid: Grid) -> None: ...

    @abstractmethod
    def draw_stone(self, grid: Grid, point: Point, stone: Stone) -> None: ...

    def show(self, canvas: Canvas, box: Box, position: Position, corner: Point = (0, 0)) -> Grid:
        """Fill the box with the board from `corner` on, and return the grid that it lies on."""
        if position is not self._shown:
            self._update(position)
        left, top, *_size = self._grid.square(corner)
        canvas.copy(self._grid.canvas, box._replace(x=left, y=top), box.x, box.y)
        return Grid(canvas, box.x - left, box.y - top, self._grid.pitch)

    def _update(self, position: Position) -> None:
        for stone in Stone:
            for point in set(self._shown.stones_of(stone)) - set(position.stones_of(stone)):
                square = self._grid.square(point)
                self._grid.canvas.copy(self._bare.canvas, square, square.x, square.y)
        for stone in Stone:
            for point in set(position.stones_of(stone)) - set(self._shown.stones_of(stone)):
                self.draw_stone(self._grid, point, stone)
        self._shown = position


class Wooden(Picture):
    def draw_board(self, grid: Grid) -> None:
        grid.canvas.fill(grid.canvas.box, Colour.WOOD)
        grid.draw_lines(Colour.BROWN)
        for point in STAR_POINTS:
            grid.canvas.fill(grid.square(point).centred(3, 3), Colour.BROWN)

    def draw_stone(self, grid: Grid, point: Point, stone: Stone) -> None:
        grid.draw_round_stone(point, stone)


class Map(Picture):
    """The whole board in mono. At this size, lines would swallow the stones."""

    def draw_board(self, grid: Grid) -> None:
        for point in product(range(SIZE), range(SIZE)):
            grid.canvas.fill(grid.square(point).inset(1), Colour.INK)

    def draw_stone(self, grid: Grid, point: Point, stone: Stone) -> None:
        grid.draw_sprite(f"{stone.value}-3", point)


class CloseUp(Picture):
    def draw_board(self, grid: Grid) -> None:
        grid.draw_lines(Colour.INK)

    def draw_stone(self, grid: Grid, point: Point, stone: Stone) -> None:
        grid.draw_sprite(f"{stone.value}-7", point)


@lru_cache(maxsize=2)
def picture(kind: type[Picture], theme: Theme, pitch: int) -> Picture:
    return kind(theme, pitch)
