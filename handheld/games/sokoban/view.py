"""Draws Sokoban, with the largest tiles that fit. A level too large for any of them scrolls."""

from pathlib import Path
from typing import NamedTuple

from drivers.hal import Button
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import Level
from handheld.games.sokoban.rules import Position, Room, Square
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hud import Stat, board_area, draw_hud
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet
from handheld.ui.strings import _
from handheld.ui.widgets import Tag, bar_height, draw_notice, draw_tag, draw_tags

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))


class Tiles(NamedTuple):
    size: int
    suffix: str
    scale: int = 1


MONO_TILES = (Tiles(8, "8"), Tiles(6, "6"))
COLOUR_TILES = (Tiles(12, "colour-12"), Tiles(8, "colour-8"))
LARGE_TILES = (Tiles(24, "colour-12", 2), Tiles(16, "colour-8", 2), Tiles(12, "colour-12"))


class Slide(NamedTuple):
    """A moment on the way from one position to the next."""

    before: Position
    after: Position
    progress: float

    def between(self, start: Square, end: Square, size: int) -> tuple[int, int]:
        """The place in pixels of something that is moving between two squares."""
        x, y = (
            round((a + (b - a) * self.progress) * size) for a, b in zip(start, end, strict=True)
        )
        return x, y


def draw(canvas: Canvas, slide: Slide, number: int, moves: int, facing_left: bool) -> None:
    position = slide.after
    stats = [
        Stat(_("Level"), Tag(canvas.theme.mark("flag"), number, Colour.RED)),
        Stat(_("Moves"), Tag(canvas.theme.mark("moves", SPRITES), moves, Colour.BLUE)),
        Stat(_("Pushes"), Tag(canvas.theme.mark("pushes", SPRITES), position.pushes, Colour.WOOD)),
    ]
    hints = {} if position.is_won else {Button.A: _("Redo"), Button.B: _("Undo")}
    draw_hud(canvas, stats, hints)
    area = board_area(canvas)
    tiles = _largest_tiles(canvas, area, position.room)
    porter_x, porter_y = slide.between(slide.before.porter, position.porter, tiles.size)
    left = area.x + _scroll(area.width, position.room.width, porter_x, tiles.size)
    top = area.y + _scroll(area.height, position.room.height, porter_y, tiles.size)

    def put(name: str, x: int, y: int, *, mirrored: bool = False) -> None:
        sprite = SPRITES.get(f"{name}-{tiles.suffix}", tiles.scale, mirrored=mirrored)
        canvas.sprite(sprite, Box(left + x, top + y, tiles.size, tiles.size))

    room, stuck = position.room, stuck_boxes(position)
    with canvas.clipped(area):
        for name, squares in (("wall", room.walls), ("floor", room.floor), ("goal", room.goals)):
            for x, y in squares:
                put(name, x * tiles.size, y * tiles.size)
        for box in position.boxes:
            name = "stuck" if box in stuck else "home" if box in room.goals else "box"
            start = box if box in slide.before.boxes else min(slide.before.boxes - position.boxes)
            put(name, *slide.between(start, box, tiles.size))
        put("porter", porter_x, porter_y, mirrored=facing_left)
        if position.porter in room.goals and slide.progress == 1:
            put("under-porter", porter_x, porter_y)
    if stuck:
        porter_is_low = top + porter_y + tiles.size // 2 > area.centre[1]
        draw_notice(canvas, area, _("Stuck! Press B"), at_top=porter_is_low, colour=Colour.RED)


def draw_preview(canvas: Canvas, box: Box, level: Level, best: str) -> None:
    theme = canvas.theme
    if best:
        progress = Tag(theme.mark("tick"), _("Best: {moves}", moves=len(best)), Colour.GREEN)
    else:
        progress = Tag(theme.mark("pushes", SPRITES), _("Unsolved"), Colour.MUTED)
    title = Tag(theme.mark("flag"), level.title, Colour.RED)
    if canvas.has_colour:
        caption, picture = box.cut_bottom(2 * bar_height(canvas) - 2)
        for tag, line in zip((title, progress), caption.cut_top(caption.height // 2), strict=True):
            draw_tags(canvas, line, [tag], Align.CENTRE)
    else:
        picture, caption = box.cut_left(box.width * 2 // 5)
        caption = caption.centred(caption.width - 2, 2 * theme.small.line_height + 2)
        for tag, line in zip((title, progress), caption.cut_top(caption.height // 2), strict=True):
            draw_tag(canvas, line, tag)
    _draw_thumbnail(canvas, picture, level.start)


def _draw_thumbnail(canvas: Canvas, box: Box, position: Position) -> None:
    room = position.room
    size = max(1, min(box.width // room.width, box.height // room.height))
    box = box.centred(room.width * size, room.height * size)
    gap = 1 if size > 2 else 0
    layers = [
        (room.floor, Colour.PANEL, size),
        (room.walls, Colour.LINE, size),
        (room.goals, Colour.GREEN, max(1, size // 3)),
        (position.boxes, Colour.WOOD, size - gap),
        ([position.porter], Colour.RED, size - gap if canvas.has_colour else 0),
    ]
    for squares, colour, width in layers:
        for x, y in squares:
            square = Box(box.x + x * size, box.y + y * size, size, size)
            canvas.fill(square.centred(width, width), colour)


def _largest_tiles(canvas: Canvas, area: Box, room: Room) -> Tiles:
    sizes = LARGE_TILES if canvas.unit > 1 else COLOUR_TILES if canvas.has_colour else MONO_TILES
    largest = min(area.width // room.width, area.height // room.height)
    return next((tiles for tiles in sizes if tiles.size <= largest), sizes[-1])


def _scroll(room_for: int, squares: int, porter: int, size: int) -> int:
    """Where the level starts on one axis: centred if it fits, else following the porter."""
    spare = room_for - squares * size
    if spare >= 0:
        return spare // 2
    return clamp((room_for - size) // 2 - porter, spare, 0)
