import re
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handheld.games.gomoku.rules import Ending, Outcome, Position, Reason, Stone
from handheld.games.gomoku.threats import threats

POINTS = list(product(range(15), repeat=2))
FAR_AWAY = [(1, 12), (3, 13), (6, 12), (9, 13), (11, 12)]
LINES = [
    [point for point in POINTS if a * point[0] + b * point[1] == offset]
    for a, b in ((1, 0), (0, 1), (1, 1), (1, -1))
    for offset in range(-14, 29)
]


def as_text(points):
    letters = {point: "xo"[index % 2] for index, point in enumerate(points)}
    return " ".join("".join(letters.get(point, ".") for point in line) for line in LINES)


def play_out(points):
    """Play until the game ends, checking each outcome against a search of the board as text."""
    position = Position()
    for point in points:
        position = position.play(point)
        text = as_text(position.points)
        if five := re.search("x{5}|o{5}", text):
            winner = Stone.BLACK if "x" in five[0] else Stone.WHITE
            assert position.outcome[:2] == (Reason.FIVE, winner)
            return position
        if not re.search("[x.]{5}|[o.]{5}", text):
            assert position.outcome == Outcome(Reason.NO_ROOM)
            return position
        assert position.outcome is None
    return position


@settings(max_examples=25)
@given(st.integers())
def test_random_games_end_when_they_should(seed):
    assert play_out(Random(seed).sample(POINTS, len(POINTS))).outcome


def test_it_is_a_draw_as_soon_as_no_five_is_possible():
    black = [(x, y) for x, y in POINTS if (x // 2 + y) % 2 == 0]
    white = [point for point in POINTS if point not in black]
    position = play_out(chain(*zip(black, white, strict=False)))
    assert position.outcome.reason is Reason.NO_ROOM
    assert len(position.points) < 224


@pytest.mark.parametrize(
    "line",
    [
        [(x, 0) for x in range(10, 15)],
        [(14, y) for y in range(5)],
        [(n, n) for n in range(5)],
        [(10 + n, 4 - n) for n in range(5)],
        [(x, 7) for x in (0, 1, 2, 4, 5, 3)],
    ],
)
def test_five_or_more_wins_even_at_an_edge(line):
    position = play_out([*chain(*zip(line[:-1], FAR_AWAY, strict=False)), line[-1]])
    assert position.outcome == (Reason.FIVE, Stone.BLACK, tuple(sorted(line)))


def test_the_side_to_move_is_the_one_that_resigns():
    assert Position().play((7, 7)).play(Ending.RESIGN).outcome[:2] == (
        Reason.RESIGNATION,
        Stone.BLACK,
    )


@settings(max_examples=25)
@given(st.integers())
def test_the_marked_threats_are_those_in_the_board_as_text(seed):
    random = Random(seed)
    corner = random.choice([0, 7])
    points = random.sample(list(product(range(corner, corner + 8), repeat=2)), 30)
    text, places = as_text(points), [point for line in LINES for point in [*line, None]]
    shapes = r"(?=(\.(?:\.ooo|o\.oo|oo\.o|ooo\.)\.|\.oooo|o\.ooo|oo\.oo|ooo\.o|oooo\.))"
    expected = {
        frozenset(places[index] for index in range(*match.span(1)) if text[index] == "o")
        for match in re.finditer(shapes, text)
    }
    assert set(map(frozenset, threats(Position(points=tuple(points))))) == expected


def test_white_may_start():
    position = Position(Stone.WHITE).play((7, 7))
    assert (position.turn, position.stones_of(Stone.WHITE)) == (Stone.BLACK, ((7, 7),))


@pytest.mark.parametrize("moves", [[(15, 0)], [(0, -1)], [(1, 1)] * 2, [Ending.DRAW, (1, 1)]])
def test_an_illegal_move_is_refused(moves):
    position = Position()
    for move in moves[:-1]:
        position = position.play(move)
    with pytest.raises(ValueError, match="not a legal move"):
        position.play(moves[-1])
