"""Draws Counting: the two players, a close-up of the number line, and the whole race."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from drivers.hal import Button
from handheld.games.counting.rules import Player, Position
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, draw_hint_bar
from handheld.ui.hud import draw_status_bar
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sheet
from handheld.ui.strings import Label, _
from handheld.ui.widgets import Tag, draw_lines

SPRITES = Sheet(Path(__file__).with_name("sprites.txt"))
COLOURS = {Player.HUMAN: Colour.YELLOW, Player.COMPUTER: Colour.BLUE}
NUMBERS_AHEAD = 5  # The longest step that any deal allows.


class Turn(NamedTuple):
    player: Player
    numbers: range


def turns(positions: Sequence[Position]) -> list[Turn]:
    return [Turn(a.turn, range(a.count + 1, b.count + 1)) for a, b in pairwise(positions)]


def turn_that_says(positions: Sequence[Position], number: int) -> Turn:
    return next(turn for turn in turns(positions) if number in turn.numbers)


def draw_preview(canvas: Canvas, box: Box) -> None:
    if canvas.has_colour:
        stage, box = box.cut_top(box.height * 3 // 5)
        pair = stage.centred(56 * canvas.unit, stage.height)
        for player, half in zip(Player, pair.cut_left(pair.width // 2), strict=True):
            canvas.sprite(canvas.theme.art(player.value, SPRITES), half)
    words = _("Count in turns. Say the last number to win.")
    draw_lines(canvas, box.inset(8 * canvas.unit, 0), words, canvas.theme.small, Colour.MUTED)


def draw(
    canvas: Canvas, positions: Sequence[Position], spoken: int, amount: int, scroll: float
) -> None:
    """Draw the game counted out as far as `spoken`, with the next `amount` numbers chosen."""
    theme, unit, deal = canvas.theme, canvas.unit, positions[0]
    said = [
        Turn(player, range(numbers.start, min(numbers.stop, spoken + 1)))
        for player, numbers in turns(positions)
        if numbers.start <= spoken
    ]
    step = Tag(theme.mark("next"), _("Up to {n} a turn", n=deal.longest_step), Colour.MUTED)
    goal = Tag(theme.mark("flag"), _("{number} wins", number=deal.target), Colour.RED)
    box = draw_status_bar(canvas, canvas.box, [step], [] if canvas.has_colour else [goal])
    if canvas.has_colour:
        banner, box = box.cut_top(theme.title.line_height + 8 * unit)
        aim = _("Say {number} to win", number=deal.target)
        canvas.text(aim, banner.moved(0, 2 * unit), theme.title, Colour.INK, Align.CENTRE)
    box = draw_hint_bar(canvas, box, _hints(range(spoken + 1, spoken + amount + 1), deal, spoken))

    race, box = box.cut_bottom((13 if canvas.has_colour else 7) * unit)
    _draw_race(canvas, race.inset(5 * unit, 0), said, deal.target)
    line, box = box.cut_bottom(theme.body.cap_height + (19 if canvas.has_colour else 15) * unit)
    _draw_number_line(canvas, line, deal, said, amount, scroll)
    _draw_speakers(canvas, box.inset(3 * unit, 0), said)


def _span(numbers: range) -> str:
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _hints(chosen: range, deal: Position, spoken: int) -> Hints:
    if chosen:
        return {Button.A: _("Say {numbers}", numbers=_span(chosen)), Button.B: _("Undo")}
    return {} if spoken == deal.target else {Button.A: _("Skip"), Button.B: _("Undo")}


def _draw_speakers(canvas: Canvas, box: Box, said: Sequence[Turn]) -> None:
    """Draw the two faces, and a bubble with the latest turn."""
    unit, font = canvas.unit, canvas.theme.title
    human, robot = (canvas.theme.art(player.value, SPRITES) for player in Player)
    left, box = box.cut_left(human.width)
    right, box = box.cut_right(robot.width)
    canvas.sprite(human, left)
    canvas.sprite(robot, right)

    speaker = said[-1].player if said else Player.COMPUTER
    words: Label = _span(said[-1].numbers) if said else _("You first!")
    width = canvas.text_width(words, font) + 10 * unit
    room = box.inset(5 * unit, 0).centred(box.width - 10 * unit, font.cap_height + 6 * unit)
    bubble = (room.cut_left if speaker is Player.HUMAN else room.cut_right)(width)[0]
    canvas.fill(bubble, COLOURS[speaker], radius=4 * unit)
    for step in range(1, 3 * unit + 1):  # The bubble's tail.
        x = bubble.x - step if speaker is Player.HUMAN else bubble.right - 1 + step
        tail = Box(x, bubble.y, 1, bubble.height).centred(1, 2 * (3 * unit - step) + unit)
        canvas.fill(tail, COLOURS[speaker])
    canvas.text(words, bubble, font, Colour.BACK, Align.CENTRE)


def _draw_number_line(
    canvas: Canvas, box: Box, deal: Position, said: Sequence[Turn], amount: int, scroll: float
) -> None:
    theme, unit = canvas.theme, canvas.unit
    pitch = theme.body.width("100") + 4 * unit
    behind = box.width // pitch - NUMBERS_AHEAD
    origin = box.centred((behind + NUMBERS_AHEAD) * pitch, 0).x + (behind - 1 - scroll) * pitch
    speakers = {number: turn.player for turn in said for number in turn.numbers}
    spoken = len(speakers)
    rail = box.cut_bottom(7 * unit)[0]

    def column(number: int) -> Box:
        return Box(round(origin + number * pitch), box.y, pitch, box.height - rail.height)

    start, end = column(0).centre[0], column(deal.target).centre[0]
    canvas.fill(
        Box(start, rail.y, end - start, rail.height).centred(end - start, unit), Colour.LINE
    )
    for number in range(max(0, int(scroll) - behind), min(deal.target, int(scroll) + 7) + 1):
        tile = column(number).cut_bottom(theme.body.cap_height + 6 * unit)[0].inset(unit, 0)
        stop = Box(tile.x, rail.y, tile.width, rail.height)
        ink = Colour.INK
        if number in speakers:
            ink = COLOURS[speakers[number]]
            canvas.disc(stop.centred(5 * unit, 5 * unit), ink)
        elif number == deal.target:
            canvas.sprite(theme.mark("flag"), stop.moved(2 * unit, 0), Colour.RED)
        else:
            canvas.fill(stop.centred(unit, 3 * unit), Colour.LINE)
        if spoken < number <= spoken + amount:
            canvas.fill(tile, Colour.YELLOW, radius=3 * unit)
            ink = Colour.BACK
        elif amount and spoken < number <= spoken + deal.longest_step:
            canvas.outline(tile, Colour.MUTED, radius=3 * unit)
        if tile.x >= box.x and tile.right <= box.right:
            canvas.text(str(number), tile, theme.body, ink, Align.CENTRE)


def _draw_race(canvas: Canvas, box: Box, said: Sequence[Turn], target: int) -> None:
    """Draw the whole count, from 0 to the target, in the colours of who said what."""
    unit = canvas.unit
    track = box.centred(box.width, 5 * unit)
    canvas.outline(track, Colour.LINE, radius=unit)
    track = track.inset(unit)
    for player, numbers in said:
        left, right = (track.width * number // target for number in (numbers[0] - 1, numbers[-1]))
        canvas.fill(Box(track.x + left, track.y, right - left, track.height), COLOURS[player])
