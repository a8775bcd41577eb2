"""Draws Counting: the players, a close-up of the number line, and the whole race."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from math import sin
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from drivers.hal import Button
from handheld.games.counting.rules import LONGEST_STEPS, Position
from handheld.games.counting.table import Table
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, draw_hint_bar
from handheld.ui.hud import draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet, Sprite
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag, bar_height, draw_tags

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
COLOURS = (Colour.YELLOW, Colour.BLUE, Colour.RED, Colour.ORANGE)  # By seat.
# For each face, the letters of its colours that change, and what they are at each seat.
OUTFITS = {
    "human": ("yon", ("yon", "bBN", "rRo", "ony")),
    "computer": ("bB", ("yo", "bB", "rR", "on")),
}
NUMBERS_AHEAD = LONGEST_STEPS[-1]
LEAST_PLAYERS_HEIGHT = 16  # Where a tall font leaves less, the race makes way.
CONFETTI_MS = 1200
CONFETTI = [(piece / 20, piece * 7 % 11 / 8) for piece in range(20)]  # Where across, and how fast.
CAPTIONS = {
    "fair": _("You can always win"),
    "classic": _("Some can't be won"),
    "custom": _("Your own rules"),
}


class Turn(NamedTuple):
    seat: int
    numbers: range


class Stage(NamedTuple):
    """A game as far as it has been counted out."""

    table: Table
    positions: Sequence[Position]
    spoken: int
    amount: int  # How many of the next numbers are chosen, or 0 while nobody chooses.
    scroll: float
    marks: Collection[int] | None  # The coach's, if it was asked.

    @property
    def latest_turn(self) -> Turn:
        return turn_up_to(self.positions, self.spoken)

    @property
    def next_seat(self) -> int:
        deal = self.table.deal
        return (self.latest_turn.seat + 1) % deal.seats if self.spoken else deal.turn


def turn_up_to(positions: Sequence[Position], number: int) -> Turn:
    """The turn that says this number, as far as it. For 0, the first turn, with no numbers."""
    before = positions[bisect_left(positions, number, 1, key=attrgetter("count")) - 1]
    return Turn(before.turn, range(before.count + 1, number + 1))


def draw_preview(canvas: Canvas, box: Box, deal: str, streak: int) -> None:
    theme, line = canvas.theme, bar_height(canvas)
    faces = [theme.art(name, SPRITES) for name in ("human", "computer")]
    if box.height >= line + faces[0].height:
        height = min(box.height, 2 * line + faces[0].height)
        box, stage = box.centred(box.width, height).cut_bottom(line)
        pair = stage.centred(56 * canvas.unit, stage.height)
        for face, half in zip(faces, pair.cut_left(pair.width // 2), strict=True):
            canvas.sprite(face, half)
    if box.height >= line and streak:
        tag = Tag(theme.mark("cup"), _("{wins} in a row", wins=streak), Colour.YELLOW)
        draw_tags(canvas, box, [tag], Align.CENTRE)
    elif box.height >= line:
        canvas.text(CAPTIONS[deal], box, theme.small, Colour.MUTED, Align.CENTRE)


def room_for_result(canvas: Canvas) -> Box:
    """Clear of the number line, and of the aim too, as far as the font leaves room."""
    line = canvas.theme.small.line_height
    above = canvas.box.cut_bottom(_number_line_height(canvas))[1]
    between = above.cut_top(bar_height(canvas) + canvas.theme.title.line_height)[1]
    return next((box for box in (between, above) if box.height >= 6 * line), canvas.box)


def draw(canvas: Canvas, stage: Stage, streak: int, *, is_cleared: bool) -> None:
    """A stage that is cleared for the result keeps its number line and, with room, its aim."""
    unit = canvas.unit
    box = canvas.box if is_cleared and not canvas.has_colour else _draw_aim(canvas, stage, streak)
    if not is_cleared:
        box = draw_hint_bar(canvas, box, _hints(stage))
        race, rest = box.cut_bottom((11 if canvas.has_colour else 7) * unit)
        if rest.height >= _number_line_height(canvas) + LEAST_PLAYERS_HEIGHT:
            _draw_race(canvas, race.inset(5 * unit, 0), stage)
            box = rest
    elif canvas.has_colour:
        box = box.cut_bottom(5 * unit)[1]
    line, box = box.cut_bottom(_number_line_height(canvas))
    _draw_number_line(canvas, line, stage)
    if not is_cleared:
        _draw_players(canvas, box.inset(2 * unit, 0), stage)


def draw_confetti(canvas: Canvas, ms: int) -> None:
    """It has all fallen out of sight by CONFETTI_MS."""
    _, _, width, height = canvas.box
    for index, (across, speed) in enumerate(CONFETTI):
        fallen = ms / CONFETTI_MS * (1 + speed)
        x, y = width * across + 4 * canvas.unit * sin(9 * fallen + index), height * fallen
        piece = Box(round(x), round(y), 2 * canvas.unit, 2 * canvas.unit)
        canvas.fill(piece, COLOURS[index % len(COLOURS)])


def _number_line_height(canvas: Canvas) -> int:
    return canvas.theme.digits.cap_height + (19 if canvas.has_colour else 16) * canvas.unit


def _draw_aim(canvas: Canvas, stage: Stage, streak: int) -> Box:
    """Draw the rules of this deal at the top of the screen, and return the rest."""
    theme, deal = canvas.theme, stage.table.deal
    if stage.marks is not None and deal.seats == 2:
        divisor = deal.longest_step + 1
        words = _("÷{divisor} leaves {rest}", divisor=divisor, rest=deal.goal % divisor)
        rule = Tag(theme.mark("safe", SPRITES), words, Colour.GREEN)
    else:
        rule = Tag(theme.mark("next"), _("Up to {n} a turn", n=deal.longest_step), Colour.MUTED)
    if not canvas.has_colour:
        target = deal.target
        aim = _("{n} loses", n=target) if deal.target_loses else _("{n} wins", n=target)
        return draw_status_bar(canvas, canvas.box, [rule], [Tag(theme.mark("flag"), aim)])
    cups = [Tag(theme.mark("cup"), streak, Colour.YELLOW)] if streak else []
    box = draw_status_bar(canvas, canvas.box, [rule], cups)
    banner, box = box.cut_top(theme.title.line_height + 5 * canvas.unit)
    target = deal.target
    aim = _("Don't say {n}", n=target) if deal.target_loses else _("Say {n} to win", n=target)
    canvas.text(aim, banner.moved(0, canvas.unit), theme.title, Colour.INK, Align.CENTRE)
    return box


def _span(numbers: range) -> str:
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _hints(stage: Stage) -> Hints:
    if stage.amount:
        chosen = range(stage.spoken + 1, stage.spoken + stage.amount + 1)
        say = _("Say {numbers}", numbers=_span(chosen))
        return {Button.A: say, Button.B: _("Undo"), Button.UP: _("Coach")}
    is_over = stage.spoken == stage.table.deal.target
    return {} if is_over else {Button.A: _("Skip"), Button.B: _("Undo")}


def _face(canvas: Canvas, name: str, seat: int) -> Sprite:
    if not canvas.has_colour:
        return SPRITES.get(name)
    old, by_seat = OUTFITS[name]
    return SPRITES.recoloured(f"{name}-colour", canvas.unit, old, by_seat[seat])


def _draw_players(canvas: Canvas, box: Box, stage: Stage) -> None:
    """Draw the faces, a mark under the one whose turn it is, and a bubble with the latest turn."""
    table, unit, font = stage.table, canvas.unit, canvas.theme.title
    seats = range(table.deal.seats)
    faces = [_face(canvas, "human" if s in table.humans else "computer", s) for s in seats]
    speaker, numbers = stage.latest_turn
    words: Label = _span(numbers) if numbers else _("Me first!")
    width, height = canvas.text_width(words, font) + 8 * unit, font.cap_height + 4 * unit
    face_width, face_height = faces[0].width, faces[0].height + 3 * unit

    if box.height >= face_height + height + 3 * unit:  # The bubble goes above its speaker.
        box = box.centred(box.width, face_height + height + 3 * unit)
        row, pitch = box.cut_bottom(face_height)[0], box.width // len(seats)
        lefts = [row.x + seat * pitch + (pitch - face_width) // 2 for seat in seats]
        mouth = lefts[speaker] + face_width // 2
        bubble = Box(clamp(mouth - width // 2, box.x, box.right - width), box.y, width, height)
        tail = [Box(mouth - n, row.y - n - 1, 2 * n + 1, 1) for n in range(3 * unit)]
    else:  # The faces part to let it in.
        row, pitch = box.centred(box.width, min(box.height, face_height)), face_width + 2 * unit
        split = min(speaker + 1, seats[-1])
        lefts = [
            row.x + s * pitch if s < split else row.right - (len(seats) - s) * pitch for s in seats
        ]
        is_left = speaker < split
        x = lefts[speaker] + pitch + 2 * unit if is_left else lefts[speaker] - width - 4 * unit
        bubble = Box(x, box.y, width, box.height).centred(width, min(box.height, height))
        edge, way = (bubble.x - 3, 1) if is_left else (bubble.right + 2, -1)
        tail = [Box(edge + way * n, bubble.centre[1] - n, 1, 2 * n + 1) for n in range(3)]

    for seat, face, left in zip(seats, faces, lefts, strict=True):
        place = Box(left, row.y, face_width, row.height)
        plinth, above = place.cut_bottom(2 * unit)
        canvas.sprite(face, above)
        if stage.amount and seat == stage.next_seat:
            canvas.fill(plinth, COLOURS[seat])
    for piece in tail:
        canvas.fill(piece, COLOURS[speaker])
    canvas.fill(bubble, COLOURS[speaker], radius=3 * unit)
    canvas.text(words, bubble, font, Colour.BACK, Align.CENTRE)


def _draw_number_line(canvas: Canvas, box: Box, stage: Stage) -> None:
    theme, unit, deal, spoken = canvas.theme, canvas.unit, stage.table.deal, stage.spoken
    pitch = theme.body.width("100") + 4 * unit
    behind = box.width // pitch - NUMBERS_AHEAD
    left = box.centred((behind + NUMBERS_AHEAD) * pitch, 0).x
    origin = round(left + (behind - 1 - stage.scroll) * pitch)
    first = max(0, int(stage.scroll) - behind)
    shown = range(first, min(deal.target, int(stage.scroll) + NUMBERS_AHEAD + 2) + 1)
    rail, above = box.cut_bottom(7 * unit)
    row = above.cut_bottom(min(above.height, theme.body.cap_height + 6 * unit))[0]

    canvas.fill(Box(origin + pitch // 2, rail.y + 3 * unit, deal.target * pitch, unit), Colour.LINE)
    for number in shown:
        tile = Box(origin + number * pitch + unit, row.y, pitch - 2 * unit, row.height)
        stop = Box(tile.x, rail.y, tile.width, rail.height)
        ink = Colour.INK
        if 0 < number <= spoken:
            ink = COLOURS[turn_up_to(stage.positions, number).seat]
            canvas.disc(stop.centred(5 * unit, 5 * unit), ink)
        elif stage.marks and number in stage.marks:
            ink = Colour.GREEN
            canvas.fill(stop.centred(9 * unit, unit), Colour.BACK)
            canvas.sprite(theme.mark("safe", SPRITES), stop, ink)
        elif number == deal.target:
            canvas.sprite(theme.mark("flag"), stop.moved(2 * unit, 0), Colour.RED)
        else:
            canvas.fill(stop.centred(unit, 3 * unit), Colour.LINE)
        if spoken < number <= spoken + stage.amount:
            canvas.fill(tile, COLOURS[stage.next_seat], radius=3 * unit)
            ink = Colour.BACK
        elif stage.amount and spoken < number <= spoken + deal.longest_step:
            canvas.outline(tile, Colour.MUTED, radius=3 * unit)
        if tile.x >= box.x and tile.right <= box.right:
            canvas.text(str(number), tile, theme.body, ink, Align.CENTRE)


def _draw_race(canvas: Canvas, box: Box, stage: Stage) -> None:
    """Draw the whole count, from 0 to the target, in the colours of who said what."""
    unit, target = canvas.unit, stage.table.deal.target
    track = box.centred(box.width, 5 * unit)
    canvas.outline(track, Colour.LINE, radius=unit)
    x, y, width, height = track.inset(unit)
    end = x + width * stage.spoken // target
    for before in stage.positions if canvas.has_colour else stage.positions[:1]:
        start = x + width * before.count // target  # Each turn covers the rest of the one before.
        canvas.fill(Box(start, y, end - start, height), COLOURS[before.turn])
    for number in stage.marks or ():
        canvas.fill(Box(x + width * number // target - unit, y + unit, unit, unit), Colour.GREEN)
