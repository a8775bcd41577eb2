import runpy
import shutil
import sysconfig
from itertools import product
from pathlib import Path
from random import Random
from threading import Event

import pytest

from handheld.games.gomoku.engine import alphabeta, analyse
from handheld.games.gomoku.engine.patterns import SHAPES, Shape
from handheld.games.gomoku.rules import Position, Stone
from handheld.games.gomoku.scene import LIMITS
from handheld.search import Limit

PROVEN = 29_000
OPENING = Position(points=((7, 7), (8, 8), (6, 8)))
HAS_COMPILER = shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0])
CORNERS = [(0, 0), (14, 0), (0, 14), (14, 14)]


def think(position, nodes, seed=0):
    return analyse(position, seed, Limit(nodes=nodes), Event())


def black_to_move(black, white):
    return Position(
        points=tuple(point for pair in zip(black, white, strict=True) for point in pair)
    )


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("xxxx?....", Shape.FIVE),
        ("..xx?xxx.", Shape.FIVE),
        (".xxx?....", Shape.OPEN_FOUR),
        ("x.xx?.x..", Shape.OPEN_FOUR),
        ("oxxx?....", Shape.FOUR),
        (".x.x?x...", Shape.FOUR),
        ("..xx?....", Shape.OPEN_THREE),
        (".x.x?....", Shape.OPEN_THREE),
        ("o.xx?.o..", Shape.THREE),
        ("...x?....", Shape.OPEN_TWO),
        ("oxxx?o...", Shape.NOTHING),
    ],
)
def test_shapes(line, shape):
    bits = {"x": 0x001, "o": 0x100, ".": 0}
    key = sum(bits[letter] << place for place, letter in enumerate(line.replace("?", "")))
    assert SHAPES[key] == shape


@pytest.mark.parametrize("level", LIMITS)
def test_every_level_takes_its_five_before_blocking_and_blocks_otherwise(level):
    four, theirs = [(14, y) for y in range(11, 15)], [(x, 0) for x in range(4)]
    assert think(black_to_move(four, theirs), LIMITS[level].nodes).point == (14, 10)
    scattered = [(5, 5), (9, 5), (5, 9), (9, 9)]
    assert think(black_to_move(scattered, theirs), LIMITS[level].nodes).point == (4, 0)


def test_it_blocks_an_open_three():
    position = black_to_move(CORNERS[:3], [(6, 7), (7, 7), (8, 7)])
    assert think(position, 2000).point in [(5, 7), (9, 7)]


def test_it_sees_a_double_three_through_to_the_win():
    position = black_to_move([(5, 7), (6, 7), (7, 5), (7, 6)], CORNERS)
    assert think(position, 3000).score > PROVEN
    for _ in range(7):
        if not position.outcome:
            position = position.play(think(position, 3000).point)
    assert position.outcome.winner is Stone.BLACK


@pytest.mark.parametrize("seed", range(4))
def test_its_moves_are_legal_on_a_crowded_board(seed):
    points = Random(seed).sample(list(product(range(15), repeat=2)), 225)
    black = [(x, y) for x, y in points if (x // 2 + y) % 2 == 0][:90]
    white = [(x, y) for x, y in points if (x // 2 + y) % 2][:90]
    position = black_to_move(black, white)
    while not position.outcome:
        position = position.play(think(position, 100).point)
    assert len(position.points) > 180


def test_each_limit_ends_the_search():
    stopped = Event()
    stopped.set()
    assert think(OPENING, 500).nodes == 500
    for limit, stop in ((Limit(seconds=0), Event()), (Limit(), stopped)):
        analysis = analyse(OPENING, 0, limit, stop)
        assert analysis.nodes == 0
        assert OPENING.is_legal(analysis.point)


def test_the_seed_varies_the_reply():
    assert len({think(Position(points=((7, 7),)), 6, seed).point for seed in range(20)}) > 2


@pytest.mark.skipif(not HAS_COMPILER, reason="there is no C compiler")
def test_compiled_and_interpreted_give_the_same_answers():
    module = Path(alphabeta.__file__)
    assert module.suffix != ".py", "the engine was not compiled"
    interpreted = runpy.run_path(module.with_name("alphabeta.py"))["Search"]
    position = OPENING
    while not position.outcome and len(position.points) < 18:
        own, other = position.stones_of(position.turn), position.stones_of(position.turn.other)
        compiled_answer, interpreted_answer = (
            search(own, other, Limit(nodes=700), Event()).run(1)
            for search in (alphabeta.Search, interpreted)
        )
        assert compiled_answer == interpreted_answer
        position = position.play(compiled_answer[0])
