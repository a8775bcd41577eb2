"""Draws Gomoku: a wooden board in colour; in mono, a map of the board beside a close-up."""

from itertools import product
from pathlib import Path

from handheld.games.gomoku.rules import SIZE, Point, Position, Stone
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Canvas
from handheld.ui.hints import Hints, draw_hint_bar
from handheld.ui.hud import Stat, board_area, draw_hud, draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
STAR_POINTS = ((3, 3), (11, 3), (7, 7), (3, 11), (11, 11))
STONE_COLOURS = {  # Rim, face and gleam.
    Stone.BLACK: (Colour.BLACK, Colour.BLACK, Colour.LINE),
    Stone.WHITE: (Colour.BROWN, Colour.INK, Colour.INK),
}
MAP_PITCH, ZOOM_PITCH = 4, 7
SAMPLE = Position(
    Stone.WHITE, ((2, 1), (3, 0), (3, 1), (4, 2), (4, 1), (1, 1), (5, 1), (5, 0), (6, 1))
)


def draw_preview(canvas: Canvas, box: Box) -> None:
    pitch = 11 * canvas.unit if box.height >= 33 * canvas.unit else 9 * canvas.unit
    if canvas.has_colour and box.height >= 3 * pitch:
        board = box.centred(9 * pitch, 3 * pitch)
        grid = _Grid(canvas, board, pitch)
        canvas.fill(board, Colour.WOOD, radius=3 * canvas.unit)
        grid.draw_lines(Colour.BROWN, columns=9, rows=3)
        grid.draw_stones(SAMPLE)


def draw(
    canvas: Canvas, position: Position, cursor: Point | None, status: Label, hints: Hints
) -> None:
    outcome, theme = position.outcome, canvas.theme
    whose = outcome.winner if outcome and outcome.winner else position.turn
    if not canvas.has_colour:
        _draw_mono(canvas, position, cursor, Tag(SPRITES.get(f"{whose.value}-5"), status), hints)
        return
    turn = Tag(theme.mark(whose.value, SPRITES), status)
    stones = Tag(theme.mark("stones", SPRITES), len(position.points), Colour.MUTED)
    draw_hud(canvas, [Stat(None, turn), Stat(_("Stones"), stones)], hints)
    box = board_area(canvas)
    pitch = min(box.width, box.height) // SIZE
    canvas.fill(box, Colour.WOOD)
    grid = _Grid(canvas, box.centred(SIZE * pitch, SIZE * pitch), pitch)
    grid.draw_lines(Colour.BROWN)
    for point in STAR_POINTS:
        canvas.fill(grid.square(point).centred(3, 3), Colour.BROWN)
    grid.draw_stones(position)
    if outcome and outcome.line:
        grid.draw_winning_line(outcome.line, Colour.RED)
    elif position.points:
        canvas.disc(
            grid.square(position.points[-1]).centred(*[1 + 2 * canvas.unit] * 2), Colour.RED
        )
    if cursor:
        grid.draw_cursor(cursor, Colour.DARK_BLUE)


def clear_of_the_line(canvas: Canvas, position: Position) -> Box:
    """Where a card can go without hiding the winning line."""
    if not canvas.has_colour:
        return canvas.box.cut_right(canvas.box.width // 2)[0]
    box, line = board_area(canvas), position.outcome and position.outcome.line
    if not line:
        return box
    line_is_high = line[0][1] + line[-1][1] < SIZE
    return (box.cut_bottom if line_is_high else box.cut_top)(box.height // 3)[0]


def _draw_mono(
    canvas: Canvas, position: Position, cursor: Point | None, status: Tag, hints: Hints
) -> None:
    left, right = canvas.box.cut_left(canvas.box.width // 2)
    whole = _Grid(canvas, left.moved(1, 2), MAP_PITCH)
    for point in product(range(SIZE), range(SIZE)):
        canvas.fill(whole.square(point).centred(1, 1), Colour.INK)
    whole.draw_stone_sprites(position, 3)
    if position.outcome and position.outcome.line:
        for point in position.outcome.line:
            canvas.sprite(SPRITES.get("winner"), whole.square(point))
        whole.draw_winning_line(position.outcome.line, Colour.INK)
    elif position.points:
        canvas.sprite(SPRITES.get("last-on-map"), whole.square(position.points[-1]))
    if cursor:
        canvas.sprite(SPRITES.get("cursor-on-map"), whole.square(cursor))

    pane = draw_hint_bar(canvas, draw_status_bar(canvas, right, [status], []), hints)
    rows = (pane.height + 1) // ZOOM_PITCH
    pane = pane.centred(pane.width - 1, rows * ZOOM_PITCH)
    x, y = cursor or (position.points or [(SIZE // 2, SIZE // 2)])[-1]
    columns = pane.width // ZOOM_PITCH
    left_column = clamp(x - columns // 2, 0, SIZE - columns)
    top_row = clamp(y - rows // 2, 0, SIZE - rows)
    zoom = _Grid(canvas, pane.moved(-left_column * ZOOM_PITCH, -top_row * ZOOM_PITCH), ZOOM_PITCH)
    with canvas.clipped(pane):
        zoom.draw_lines(Colour.INK)
        zoom.draw_stone_sprites(position, 7)
        if position.points:
            last = SPRITES.get(f"last-{position.turn.other.value}")
            canvas.sprite(last, zoom.square(position.points[-1]))
        if cursor:
            under = [stone.value for stone in Stone if cursor in position.stones_of(stone)]
            canvas.sprite(SPRITES.get(f"cursor-{(under or ['empty'])[0]}"), zoom.square(cursor))


class _Grid:
    """Points `pitch` apart, from the top left corner of a box."""

    def __init__(self, canvas: Canvas, box: Box, pitch: int) -> None:
        self._canvas = canvas
        self._box = box
        self._pitch = pitch

    def square(self, point: Point) -> Box:
        """Of odd width, so that it has a middle pixel."""
        pitch, size = self._pitch, self._pitch - 1 | 1
        return Box(self._box.x + point[0] * pitch, self._box.y + point[1] * pitch, size, size)

    def draw_lines(self, colour: Colour, columns: int = SIZE, rows: int = SIZE) -> None:
        for x in range(columns):
            self._join((x, 0), (x, rows - 1), colour)
        for y in range(rows):
            self._join((0, y), (columns - 1, y), colour)

    def draw_stones(self, position: Position) -> None:
        for stone, (rim, face, gleam) in STONE_COLOURS.items():
            for square in map(self.square, position.stones_of(stone)):
                self._canvas.disc(square, rim)
                self._canvas.disc(square.inset(1), face)
                shine = square.width // 4
                self._canvas.disc(Box(square.x + shine, square.y + shine, shine, shine), gleam)

    def draw_stone_sprites(self, position: Position, size: int) -> None:
        for stone in Stone:
            for point in position.stones_of(stone):
                self._canvas.sprite(SPRITES.get(f"{stone.value}-{size}"), self.square(point))

    def draw_winning_line(self, line: tuple[Point, ...], colour: Colour) -> None:
        self._join(line[0], line[-1], colour, width=1 + 2 * (self._pitch > 4))

    def draw_cursor(self, point: Point, colour: Colour) -> None:
        for gap in (1, 2):
            self._canvas.outline(self.square(point).inset(-gap), colour, radius=gap)

    def _join(self, start: Point, end: Point, colour: Colour, width: int = 1) -> None:
        self._canvas.line(self.square(start).centre, self.square(end).centre, colour, width)
