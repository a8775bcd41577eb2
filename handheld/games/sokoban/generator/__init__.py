"""Makes levels, each with its best solution. The same seed gives the same levels.

How long a person takes over a level follows how often its solution changes from one box to another
(Jarusek and Pelanek), so that is what a difficulty asks for.
"""

from collections.abc import Iterator, Sequence
from itertools import count, product
from random import Random
from typing import NamedTuple, TypeVar

from handheld.games.sokoban.formats import Level, write_board
from handheld.games.sokoban.generator.bits import each
from handheld.games.sokoban.generator.climb import Climb, Draft
from handheld.games.sokoban.generator.pulls import PullSearch
from handheld.games.sokoban.generator.rooms import STYLES, Squares, Style, draw_plan
from handheld.games.sokoban.rules import Position, Room, Square

Card = TypeVar("Card")


class Difficulty(NamedTuple):
    boxes: Sequence[int]
    changes: range  # Of box, from a set's first level to its last.
    area: range  # Of the plan, in squares.
    states: int  # The most in one search.
    effort: int  # The most states searched for one plan.


DIFFICULTIES = {
    1: Difficulty((2, 2, 3), range(4, 9), range(20, 36), 10_000, 300_000),
    2: Difficulty((3,), range(9, 13), range(24, 42), 20_000, 1_500_000),
    3: Difficulty((3, 4, 4), range(13, 18), range(28, 46), 50_000, 4_000_000),
    4: Difficulty((4, 4, 5), range(18, 25), range(32, 50), 120_000, 8_000_000),
    5: Difficulty((5, 5, 6), range(25, 36), range(34, 52), 250_000, 16_000_000),
}
ADJECTIVES = """Amber Ash Bare Birch Blue Brass Brick Busy Calm Cedar Chalk Clay Coal Cold Cosy Damp
Dark Deep Dim Dry Dusty East Elm Far Flint Fog Gold Green Grey High Hop Iron Ivy Jade Lime Lost Low
Maple Mint Moon Moss New North Oak Odd Old Pale Pine Plum Quiet Rain Red Rice Rope Rose Rust Salt
Sand Silk Slate Snow South Spice Still Stone Sun Tea Tin Warm West White Wool""".split()  # noqa: SIM905


def generate(difficulty: Difficulty, levels: int, seed: int) -> Iterator[Level]:
    """Levels that get harder as they go, no two of them in the same room."""
    random = Random(f"{seed} {difficulty.changes.start}")
    search = PullSearch(difficulty.states)
    styles, adjectives = _dealt(random, STYLES), _dealt(random, ADJECTIVES)
    rooms: set[Squares] = set()
    for number in range(levels):
        changes = difficulty.changes[number * len(difficulty.changes) // levels]
        for attempt in count():
            if attempt % 6 == 0:  # Some styles are hard to make hard, and deserve a few tries.
                style = next(styles)
            made = _try_level(random, search, style, difficulty, changes)
            if made and (room := shape_of(made[0].room.floor)) not in rooms:
                rooms.add(room)
                title = f"{next(adjectives)} {random.choice(style.nouns.split())}"
                yield Level(title, "", write_board(made[0]), [made[1]])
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
    random: Random, search: PullSearch, style: Style, difficulty: Difficulty, changes: int
) -> tuple[Position, str] | None:
    plan = draw_plan(random, style, difficulty.area)
    if not plan:
        return None
    climb = Climb(random, plan, search, random.choice(difficulty.boxes))
    draft = climb.run(changes, difficulty.effort)
    if not draft or draft.changes < changes:
        return None
    porter = random.choice(each(draft.reach & ~draft.goals or draft.reach))
    solution, used = climb.solution(draft, porter)
    return _walled(climb, draft._replace(floor=climb.trimmed(draft.floor, used)), porter), solution


def _walled(climb: Climb, draft: Draft, porter: int) -> Position:
    left, top = map(min, zip(*climb.frame.squares(draft.floor), strict=True))

    def placed(bits: int) -> frozenset[Square]:
        return frozenset((x - left + 1, y - top + 1) for x, y in climb.frame.squares(bits))

    floor = placed(draft.floor)
    near = {(x + dx, y + dy) for x, y in floor for dx, dy in product((-1, 0, 1), repeat=2)}
    right, bottom = map(max, zip(*near, strict=True))
    room = Room(right + 1, bottom + 1, frozenset(near - floor), floor, placed(draft.goals))
    return Position(room, min(placed(porter)), placed(draft.boxes))


def _dealt(random: Random, cards: Sequence[Card]) -> Iterator[Card]:
    """Each once before any comes again."""
    while True:
        yield from random.sample(cards, len(cards))
