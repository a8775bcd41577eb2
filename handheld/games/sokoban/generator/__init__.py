"""Makes levels, each with its best solution. The same seed gives the same levels.

How long a person takes over a level follows how often its solution changes from one box to another
(Jarusek and Pelanek), so that is what a difficulty asks for.
"""

from collections.abc import Iterator, Sequence
from itertools import count, product
from random import Random
from typing import NamedTuple, TypeVar

from handheld.games.sokoban.formats import Level, read_moves, write_board
from handheld.games.sokoban.generator.bits import each
from handheld.games.sokoban.generator.climb import Climb, Draft
from handheld.games.sokoban.generator.pulls import PullSearch
from handheld.games.sokoban.generator.rooms import STYLES, Squares, Style, draw_plan
from handheld.games.sokoban.rules import Position, Room, Square

Card = TypeVar("Card")


class Difficulty(NamedTuple):
    name: str
    boxes: Sequence[int]
    changes: range  # Of box, from a set's first level to its last.
    area: range  # Of the plan, in squares.
    states: int  # The most in one search.
    effort: int  # The most states searched for one plan.


DIFFICULTIES = {
    1: Difficulty("Easy", (2, 2, 3), range(5, 10), range(22, 40), 10_000, 800_000),
    2: Difficulty("Fair", (3,), range(9, 13), range(26, 46), 20_000, 3_000_000),
    3: Difficulty("Tricky", (3, 4, 4), range(13, 18), range(30, 50), 30_000, 6_000_000),
    4: Difficulty("Hard", (4, 4, 5), range(18, 25), range(32, 52), 40_000, 12_000_000),
    5: Difficulty("Severe", (5, 5, 6), range(25, 31), range(36, 54), 40_000, 12_000_000),
}
FEWEST_CHANGES_A_BOX = 2.5
LEAST_FLOOR_USED = 0.8  # A symmetry can keep a whole wing that has no part in the puzzle.
TRIES_A_STYLE = 10  # Some styles are hard to make hard, and would otherwise be rare.
ADJECTIVES = {  # For titles.
    "Easy": "Sunny Mint Tea Cosy Calm Warm Plum Lime Rose Little New Apple Honey Daisy",
    "Fair": "Oak Elm Pine Birch Cedar Maple Ivy Moss Green Reed Fern Hop Rice Wool",
    "Tricky": "North South East West Salt Sand Rope Spice Silk Blue Far Rain Fog Amber",
    "Hard": "Moon Dark Cold Still Quiet Dim Pale Snow Owl Lost Deep Damp Grey Star",
    "Severe": "Iron Flint Brass Coal Rust Slate Stone Steel Lead Old High Black Gold Grim",
}


def generate(difficulty: Difficulty, levels: int, seed: int) -> Iterator[Level]:
    """Levels that get harder as they go, no two of them in the same room."""
    random = Random(f"{seed} {difficulty.changes.start}")
    search = PullSearch(difficulty.states)
    styles = _dealt(random, STYLES)
    titles = {style: _dealt(random, _titles(difficulty, style)) for style in STYLES}
    rooms: set[Squares] = set()
    for number in range(levels):
        changes = difficulty.changes[number * len(difficulty.changes) // levels]
        for attempt in count():
            if attempt % TRIES_A_STYLE == 0:
                style = next(styles)
                symmetry = random.choice(style.symmetries)
            plan = draw_plan(random, style, symmetry, difficulty.area)
            boxes = [it for it in difficulty.boxes if changes >= it * FEWEST_CHANGES_A_BOX]
            climb = plan and Climb(random, plan, search, random.choice(boxes))
            made = climb and _try_level(random, climb, changes, difficulty.effort)
            if made and (room := shape_of(made[0].room.floor)) not in rooms:
                rooms.add(room)
                yield Level(next(titles[style]), "", write_board(made[0]), [made[1]])
                break


def shape_of(squares: Squares) -> Squares:
    """The same for squares that differ only by a shift, a turn or a reflection."""
    images = []
    for swap, across, down in product((1, -1), repeat=3):
        image = [(x * across, y * down)[::swap] for x, y in squares]
        left, top = map(min, zip(*image, strict=True))
        images.append(sorted((x - left, y - top) for x, y in image))
    return frozenset(min(images))


def _try_level(
    random: Random, climb: Climb, changes: int, effort: int
) -> tuple[Position, str] | None:
    draft = climb.run(changes, effort)
    if not draft:
        return None
    porter = random.choice(each(draft.reach & ~draft.goals or draft.reach))
    solution, used = climb.solution(draft, porter)
    floor = climb.trimmed(draft.floor, used)
    if used.bit_count() < LEAST_FLOOR_USED * floor.bit_count():
        return None
    start = _walled(climb, draft._replace(floor=floor), porter)
    return (start, solution) if _moves_every_box(start, solution) else None


def _moves_every_box(position: Position, solution: str) -> bool:
    unmoved = position.boxes
    for move in read_moves(solution):
        position = position.play(move)
        unmoved &= position.boxes
    return not unmoved


def _walled(climb: Climb, draft: Draft, porter: int) -> Position:
    left, top = map(min, zip(*climb.frame.squares(draft.floor), strict=True))

    def placed(bits: int) -> frozenset[Square]:
        return frozenset((x - left + 1, y - top + 1) for x, y in climb.frame.squares(bits))

    floor = placed(draft.floor)
    near = {(x + dx, y + dy) for x, y in floor for dx, dy in product((-1, 0, 1), repeat=2)}
    right, bottom = map(max, zip(*near, strict=True))
    room = Room(right + 1, bottom + 1, frozenset(near - floor), floor, placed(draft.goals))
    return Position(room, min(placed(porter)), placed(draft.boxes))


def _titles(difficulty: Difficulty, style: Style) -> list[str]:
    return list(map(" ".join, product(ADJECTIVES[difficulty.name].split(), style.nouns.split())))


def _dealt(random: Random, cards: Sequence[Card]) -> Iterator[Card]:
    """Each once before any comes again."""
    while True:
        yield from random.sample(cards, len(cards))
