"""Draws what lies around Snake's field: the counters, the countdown and the options' preview."""

from collections.abc import Sequence
from functools import lru_cache

from drivers.hal import Button
from handheld.games.snake import tiles
from handheld.games.snake.mazes import Maze
from handheld.games.snake.picture import segments_of
from handheld.games.snake.rules import Field
from handheld.games.snake.tiles import SPRITES
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.hud import draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sprite
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag, bar_height, draw_lines, draw_tags, tags_width

MASCOT = segments_of(
    [(5, 1), (4, 1), (3, 1), (3, 0), (2, 0), (1, 0), (1, 1), (0, 1)], Field((8, 2))
)


def tag(canvas: Canvas, name: str, label: Label | int) -> Tag:
    """A counter: `apple`, `star` or `steps` from Snake's own marks, or `cup` or `flag`."""
    if name in ("cup", "flag"):
        return Tag(canvas.theme.mark(name), label, Colour.YELLOW)
    colour = {"apple": Colour.RED, "star": Colour.YELLOW, "steps": Colour.MUTED}[name]
    return Tag(canvas.theme.mark(name, SPRITES), label, colour)


def draw_counters(canvas: Canvas, left: Sequence[Tag], right: Sequence[Tag]) -> None:
    if canvas.has_colour:
        draw_status_bar(canvas, canvas.box, left, right)
        return
    row = _counter_row(canvas).inset(6, 0)
    for tags, align, cut in ((left, Align.LEFT, row.cut_left), (right, Align.RIGHT, row.cut_right)):
        # There is no row to spare, so the fence makes way under each counter.
        canvas.fill(cut(tags_width(canvas, tags))[0].inset(-1), Colour.BACK)
        draw_tags(canvas, row, tags, align)


def draw_bonus_timer(canvas: Canvas, share_left: float) -> None:
    bar = _counter_row(canvas).centred(22 * canvas.unit, 3 * canvas.unit)
    canvas.fill(bar.inset(0, canvas.unit), Colour.LINE)
    canvas.fill(bar.cut_left(round(bar.width * share_left))[0], Colour.YELLOW)


def draw_speed(canvas: Canvas, speed: int) -> None:
    theme = canvas.theme
    dial = _counter_row(canvas)
    dial = dial.centred(theme.digits.width("00") + 12 * canvas.unit, dial.height)
    if not canvas.has_colour:
        canvas.fill(dial.inset(-1), Colour.BACK)
    canvas.text(str(speed), dial, theme.digits, Colour.INK, Align.CENTRE)
    for name, cut in (("previous", dial.cut_left), ("next", dial.cut_right)):
        canvas.sprite(theme.mark(name), cut(theme.mark(name).width)[0], Colour.YELLOW)


def draw_crash(canvas: Canvas, head: Box, heading: tuple[int, int]) -> None:
    reach = head.width * 2 // 3
    star = SPRITES.get("crash", canvas.unit)
    canvas.sprite(star, head.moved(reach * heading[0], reach * heading[1]))


def draw_countdown(canvas: Canvas, number: int, head: Box) -> None:
    """The card keeps to the half that the head is not in."""
    inner = canvas.box.inset(6 * canvas.unit)
    area = inner.cut_left(inner.width // 2)[head.centre[0] < inner.centre[0]]
    draw_dialog(canvas, area, str(number), None, {Button.A: _("Go"), Button.B: _("Pause")})


def draw_preview(canvas: Canvas, box: Box, caption: Label, best: int | None) -> None:
    """As much as there is room for of the record, what the mode is, and a snake."""
    line = bar_height(canvas)
    cell = 12 * canvas.unit if canvas.has_colour else 4
    lines = min(1 if best is None else 2, box.height // line)
    if box.height >= lines * line + 2 * cell:
        height = min(box.height, lines * line + 3 * cell)
        stage, box = box.centred(box.width, height).cut_top(height - lines * line)
        _draw_mascot(canvas, stage.centred(8 * cell, 2 * cell), cell)
    box = box.centred(box.width, lines * line)
    if lines and best is not None:
        row, box = box.cut_bottom(line)
        draw_tags(canvas, row, [tag(canvas, "cup", _("Best: {score}", score=best))], Align.CENTRE)
    if box.height:
        canvas.text(caption, box, canvas.theme.small, Colour.MUTED, Align.CENTRE)


def draw_maze_preview(canvas: Canvas, box: Box, maze: Maze, best: int, is_cleared: bool) -> None:
    font, line = canvas.theme.small, bar_height(canvas)
    if maze.problem:
        if box.height >= line:
            fault = maze.problem if box.height >= 3 * line else _("Faulty maze")
            draw_lines(canvas, box, fault, font, Colour.RED)
        return
    tags = [tag(canvas, "cup", best)]
    if is_cleared:
        tags.append(Tag(canvas.theme.mark("tick"), "", Colour.GREEN))
    if box.height >= 2 * line:
        rows = tuple(maze.rows.values())
        map_box, words = box.cut_left(box.width * 9 // 20)
        if cell := min(map_box.width // len(rows[0]), box.height // len(rows)):
            canvas.sprite(_map(rows, cell), map_box)
        title, record = words.centred(words.width - 8, 2 * line).cut_top(line)
    else:
        record, title = box.inset(2, 0).cut_right(tags_width(canvas, tags))
    if box.height >= line:
        canvas.text(maze.title, title, font)
        draw_tags(canvas, record, tags)


def _counter_row(canvas: Canvas) -> Box:
    return canvas.box.cut_top(bar_height(canvas) if canvas.has_colour else 5)[0]


def _draw_mascot(canvas: Canvas, box: Box, cell: int) -> None:
    pictures = {at: tiles.segment(part, cell, canvas.has_colour) for at, part in MASCOT.items()}
    for (x, y), sprite in (*pictures.items(), ((7, 1), tiles.snack("food", cell))):
        canvas.sprite(sprite, Box(box.x + x * cell, box.y + y * cell, cell, cell))


@lru_cache(16)
def _map(rows: tuple[str, ...], cell: int) -> Sprite:
    letters = {"#": Colour.WOOD.letter, ".": Colour.LIGHT_GRASS.letter}
    wide = ("".join(letters.get(mark, Colour.GREEN.letter) * cell for mark in row) for row in rows)
    return Sprite([row for row in wide for _ in range(cell)])
