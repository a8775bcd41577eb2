"""Draws the screen of a game in play, and the picture under the options."""

from itertools import product
from typing import NamedTuple

from handheld.games.sokoban.board import Marks, draw_board
from handheld.games.sokoban.camera import Camera, camera_for
from handheld.games.sokoban.miniature import draw_miniature
from handheld.games.sokoban.motion import Motion
from handheld.games.sokoban.progress import Best, Grade
from handheld.games.sokoban.rules import Position, Square
from handheld.games.sokoban.shelf import Place
from handheld.games.sokoban.tiles import SPRITES
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints
from handheld.ui.hud import Stat, board_area, draw_hud
from handheld.ui.palette import Colour
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag, draw_notice, draw_tags

SMALLEST_PICTURE = 10


class Counters(NamedTuple):
    level: int
    moves: int
    pushes: int
    par: int | None


class Notice(NamedTuple):
    label: Label
    colour: Colour = Colour.YELLOW


def draw_panel(canvas: Canvas, counters: Counters, hints: Hints) -> None:
    level = Stat(_("Level"), Tag(canvas.theme.mark("flag"), counters.level, Colour.RED))
    draw_hud(canvas, [level, *_score(canvas, *counters[1:])], hints)


def draw_room(canvas: Canvas, motion: Motion, marks: Marks, notice: Notice | None) -> None:
    area = board_area(canvas)
    camera = draw_board(canvas, area, motion, marks)
    if notice:
        height = canvas.theme.small.line_height + 6 * canvas.unit
        top, bottom = (
            _worth_seeing(camera, cut(height)[0], motion.position, marks)
            for cut in (area.cut_top, area.cut_bottom)
        )
        draw_notice(canvas, area, notice.label, at_top=top < bottom, colour=notice.colour)


def _worth_seeing(camera: Camera, strip: Box, position: Position, marks: Marks) -> int:
    """How much a card over that strip would hide."""
    squares = {camera.frame.square(*cell) for cell in product(*camera.window(strip))}
    x, y = marks.focus or position.porter
    vital = squares & (marks.blamed | {(round(x), round(y))})
    pieces = squares & position.boxes | squares & position.room.goals
    return len(squares) * len(vital) + len(pieces)


def draw_overview(canvas: Canvas, position: Position, rows: tuple[str, ...], focus: Square) -> None:
    """The whole room, with a frame round what the scrolling view would show of it."""
    area, unit = board_area(canvas), canvas.unit
    picture = draw_miniature(canvas, area, rows)
    camera = camera_for(canvas.theme.geometry, area, position.room, focus)
    scale = picture.width / camera.frame.columns

    def scaled(column: float, row: float, columns: int, rows: int) -> Box:
        box = Box(*(round(scale * length) for length in (column, row, columns, rows)))
        return box.moved(picture.x, picture.y)

    across, down = camera.window(area)
    window = scaled(across.start, down.start, len(across), len(down))
    porter = scaled(*camera.frame.shown(position.porter), 1, 1).inset(-2 * unit)
    with canvas.clipped(area):
        for box, colour in ((window, Colour.YELLOW), (porter, Colour.BLUE)):
            canvas.outline(box.inset(-unit), Colour.BLACK)
            canvas.outline(box, colour)


def draw_preview(canvas: Canvas, box: Box, place: Place, best: Best) -> None:
    """The level's picture, beside or above its title and the player's best."""
    level, height = place.level, canvas.theme.small.line_height + canvas.unit
    lines = [[grade_tag(canvas, best.grade, place.title)]]
    if best.solution:
        score = _score(canvas, len(best.solution), best.pushes, level.par and level.par.pushes)
        lines.append([stat.tag for stat in score])
    elif best.grade is Grade.HELPED:
        lines = [[title_tag(canvas, place)], [grade_tag(canvas, best.grade, _("Solved with help"))]]
    if canvas.has_colour:
        captions, picture = box.cut_bottom(2 * height)
        picture = picture.inset(0, canvas.unit)
    else:
        picture, captions = box.cut_left(box.width // 4 + 4)
        if captions.height < 2 * height:  # In tall letters, only the figures fit.
            lines, height = lines[1:] if best.solution else [], captions.height
    captions = captions.centred(captions.width - 4, len(lines) * height)
    for tags in lines:
        line, captions = captions.cut_top(height)
        draw_tags(canvas, line, tags, Align.CENTRE if canvas.has_colour else Align.LEFT)
    if picture.height >= SMALLEST_PICTURE:
        draw_miniature(canvas, picture, level.rows)


def title_tag(canvas: Canvas, place: Place) -> Tag:
    return Tag(canvas.theme.mark("flag"), place.title, Colour.RED)


def grade_tag(canvas: Canvas, grade: Grade, label: Label | int) -> Tag:
    mark = canvas.theme.mark
    if grade is Grade.SOLVED:
        return Tag(mark("tick"), label, Colour.GREEN)
    if grade is Grade.PAR:
        return Tag(mark("star", SPRITES), label, Colour.YELLOW)
    if grade is Grade.HELPED:
        return Tag(mark("helped", SPRITES), label, Colour.BLUE)
    return Tag(mark("flag"), label, Colour.RED)


def _score(canvas: Canvas, moves: int, pushes: int, par: int | None) -> list[Stat]:
    def stat(name: Label, mark: str, count: int, colour: Colour) -> Stat:
        label = count if count < 100_000 else f"{count // 1000}K"
        return Stat(name, Tag(canvas.theme.mark(mark, SPRITES), label, colour))

    return [
        stat(_("Moves"), "moves", moves, Colour.BLUE),
        stat(_("Pushes"), "pushes", pushes, Colour.WOOD),
        *([stat(_("Par"), "star", par, Colour.YELLOW)] if par else []),
    ]
