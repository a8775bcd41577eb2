import shutil
import subprocess
import sys
import sysconfig
from itertools import chain, product, repeat
from pathlib import Path
from random import Random
from threading import Event

import pytest

from handheld.games.gomoku import engine
from handheld.games.gomoku.engine import DECIDED, analyse, find_mistake, reply
from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.deepening import new_search
from handheld.games.gomoku.engine.grid import INDEXES, point_at
from handheld.games.gomoku.engine.levels import LEVELS
from handheld.games.gomoku.engine.patterns import SHAPES, Shape, Threat
from handheld.games.gomoku.engine.weights import load_weights
from handheld.games.gomoku.rules import Ending, Position, Reason, Stone
from handheld.search import Limit

POINTS = list(product(range(15), repeat=2))
OPENING = Position(points=((7, 7), (8, 8), (6, 8)))
HAS_COMPILER = shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0])
CORNERS = [(0, 0), (14, 0), (0, 14), (14, 14)]
SCATTERED = [(5, 5), (9, 5), (5, 9), (9, 9), (7, 12)]


def think(position, nodes, seed=0):
    return analyse(position, seed, Limit(nodes=nodes), Event())


def move_of(level, position, seed=0):
    return reply(position, LEVELS[level], seed, Limit(nodes=LEVELS[level].nodes), Event())


def black_to_move(black, white):
    return Position(points=tuple(chain(*zip(black, white, strict=True))))


def game_of(moves):
    game = [Position()]
    for move in moves:
        game.append(game[-1].play(move))
    return game


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("xxxx?....", Shape.FIVE),
        ("..xx?xxx.", Shape.FIVE),
        (".xxx?....", Shape.OPEN_FOUR),
        ("x.xx?.x..", Shape.OPEN_FOUR),
        ("oxxx?....", Shape.FOUR),
        (".x.x?x...", Shape.FOUR),
        ("..xx?....", Shape.WIDE_THREE),
        (".x.x?....", Shape.OPEN_THREE),
        ("o.xx?.o..", Shape.THREE),
        (".oxx?....", Shape.THREE),
        ("...x?....", Shape.WIDEST_TWO),
        ("oxxx?o...", Shape.NOTHING),
    ],
)
def test_shapes_for_either_side(line, shape):
    for side, bits in enumerate(({"x": 1, "o": 256, ".": 0}, {"x": 256, "o": 1, ".": 0})):
        key = sum(bits[letter] << place for place, letter in enumerate(line.replace("?", "")))
        assert SHAPES[key] >> 4 * side & 15 == shape


@pytest.mark.parametrize("seed", range(5))
def test_the_board_sees_the_fives_that_the_rules_do(seed):
    random, position = Random(seed), Position()
    corner = random.choice([0, 8])
    board = Board()
    area = list(product(range(corner, corner + 7), repeat=2))
    for point in random.sample(area, len(area)):
        if not position.play(point).outcome:
            position = position.play(point)
    board.set_up(*position.sides)
    for side, stone in enumerate((position.turn, position.turn.other)):
        own, other = position.stones_of(stone), position.stones_of(stone.other)
        fives = {
            point
            for point in POINTS
            if position.is_legal(point)
            and Position(points=(*chain(*((p, (99, 99)) for p in own)), point)).outcome
        }
        assert fives.isdisjoint(other)
        assert set(map(point_at, board.points(side, Threat.FIVE))) == fives
        assert board.count(side, Threat.FIVE) == len(fives)


def test_what_is_kept_up_move_by_move_is_what_a_new_board_has():
    random, walked, stones = Random(1), new_search(Limit(nodes=1)), []
    for step in range(600):
        if stones and random.random() < 0.4:
            walked.board.take_back()
            stones.pop()
        else:
            stones.append(random.choice([p for p in INDEXES if p not in stones]))
            walked.board.place(stones[-1], (len(stones) - 1) % 2)
        scores = [walked.network.evaluate(side) for side in (0, 1)]
        if step % 50 == 0:
            fresh = new_search(Limit(nodes=1))
            fresh.board.set_up(*(sorted(map(point_at, stones[side::2])) for side in (0, 1)))
            assert list(fresh.board.patterns) == list(walked.board.patterns)
            assert [fresh.network.evaluate(side) for side in (0, 1)] == scores


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_its_five_before_blocking_and_blocks_otherwise(level):
    four, theirs = [(14, y) for y in range(11, 15)], [(x, 0) for x in range(4)]
    for seed in range(8 if level < 5 else 1):
        assert move_of(level, black_to_move(four, theirs), seed) == (14, 10)
        assert move_of(level, black_to_move(SCATTERED[:4], theirs), seed) == (4, 0)


def test_six_in_a_row_is_taken_and_blocked():
    split = [(x, 3) for x in (1, 2, 3, 5, 6)]
    assert think(black_to_move(split, SCATTERED), 50).point == (4, 3)
    assert think(black_to_move(SCATTERED, split), 50).point == (4, 3)


def test_level_1_often_overlooks_an_open_three_for_its_own_line_and_level_5_never():
    position = black_to_move([(3, 3), (4, 4), (14, 14)], [(6, 10), (7, 10), (8, 10)])
    blocks = [(4, 10), (5, 10), (9, 10), (10, 10)]
    oversights = [move for seed in range(20) if (move := move_of(1, position, seed)) not in blocks]
    assert 8 <= len(oversights) < 20
    assert all(x == y for x, y in oversights)
    assert all(move_of(5, position, seed) in blocks for seed in range(10))


@pytest.mark.parametrize("level", range(1, 8))
def test_no_one_line_meets_the_same_replies_every_game(level):
    def replies(seed):
        position = Position()
        for point in [(7, 7), (3, 3), (11, 3)]:
            position = position.play(point)
            position = position.play(move_of(level, position, seed))
        return position.points

    assert len({replies(seed) for seed in range(5)}) >= 3


def test_it_sees_a_double_three_through_to_the_win():
    position = black_to_move([(5, 7), (6, 7), (7, 5), (7, 6)], CORNERS)
    assert think(position, 3000).score > DECIDED
    for _ in range(5):
        position = position.play(think(position, 3000).point)
    assert position.outcome.winner is Stone.BLACK


def test_with_no_limit_it_still_ends_in_a_lost_position():
    position = black_to_move(CORNERS, [(x, 7) for x in range(5, 9)])
    analysis = analyse(position, 0, Limit(), Event())
    assert analysis.score < -DECIDED
    assert analysis.point in [(4, 7), (9, 7)]


@pytest.mark.parametrize("corner", CORNERS)
def test_it_answers_an_opening_in_a_corner(corner):
    position = Position(points=(corner,))
    analysis = think(position, 5000)
    assert position.is_legal(analysis.point)
    assert analysis.nodes == 5000


@pytest.mark.parametrize("seed", range(4))
def test_its_moves_are_legal_on_a_crowded_board(seed):
    points = Random(seed).sample(POINTS, 225)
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
    assert analyse(OPENING, 0, Limit(depth=3), Event()).depth == 3
    for limit, stop in ((Limit(seconds=0), Event()), (Limit(), stopped)):
        analysis = analyse(OPENING, 0, limit, stop)
        assert analysis.nodes == 0
        assert OPENING.is_legal(analysis.point)


@pytest.mark.parametrize(
    "position", [OPENING, black_to_move(SCATTERED[:4], [(x, 0) for x in range(4)])]
)
def test_a_slow_machine_that_stays_within_the_cap_searches_the_same_nodes(position, monkeypatch):
    expected, clock = think(position, 2000), chain([0], repeat(2.9))
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    assert analyse(position, 0, Limit(seconds=3, nodes=2000), Event()) == expected


def test_the_mistake_is_the_last_move_that_could_have_saved_the_game():
    # White's third stone leaves an open three alone. Its fourth is too late.
    moves = [(5, 7), (5, 8), (6, 7), (6, 6), (7, 7), (0, 0), (8, 7), (9, 7), (4, 7)]
    number, better = find_mistake(game_of(moves), Limit(nodes=5000), Event())
    assert number == 6
    assert better in [(4, 7), (8, 7)]


def test_resigning_can_be_the_mistake_and_a_draw_has_none():
    limit = Limit(nodes=500)
    assert find_mistake(game_of([*OPENING.points, Ending.RESIGN]), limit, Event()).number == 4
    drawn = game_of([*OPENING.points, Ending.DRAW])
    assert drawn[-1].outcome.reason is Reason.AGREEMENT
    assert find_mistake(drawn, limit, Event()) is None


def test_weights_of_the_wrong_size_are_refused(tmp_path):
    (tmp_path / "short.bin").write_bytes(bytes(10))
    with pytest.raises(ValueError, match="has 10 bytes"):
        load_weights(tmp_path / "short.bin")


PLAY = """
import sys, threading
from importlib.machinery import FileFinder, SourceFileLoader
for folder in sys.argv[1:]:
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
from handheld.games.gomoku.engine import Limit, Position, alphabeta, analyse
print(alphabeta.__file__.endswith(".py"))
position = Position(points=((7, 7), (8, 8), (6, 8)))
while not position.outcome and len(position.points) < 24:
    print(analysis := analyse(position, 1, Limit(nodes=250), threading.Event()))
    position = position.play(analysis.point)
"""


@pytest.mark.skipif(not HAS_COMPILER, reason="there is no C compiler")
def test_compiled_and_interpreted_give_the_same_answers():
    folder = Path(engine.__file__).parent
    compiled, interpreted = (
        subprocess.check_output([sys.executable, "-c", PLAY, *folders], text=True).splitlines()
        for folders in ([], [folder])
    )
    assert (compiled[0], interpreted[0]) == ("False", "True")
    assert compiled[1:] == interpreted[1:]
    assert len(compiled) > 10
