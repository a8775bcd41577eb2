import runpy
from collections import deque
from pathlib import Path
from random import Random

import pytest

from handheld.games.sokoban import routes
from handheld.games.sokoban.obvious import obvious_finish
from handheld.games.sokoban.routes import BoxRoutes, follow, walk
from handheld.games.sokoban.rules import Direction, count_pushes
from tests.support.sokoban import board, random_level

LEVELS = [random_level(Random(seed)) for seed in range(120)]


def costs(start, cost_of):
    """The least cost of each position, by brute force. A move that costs None is not made."""
    found, queue = {}, deque([(0, start)])
    while queue:
        cost, position = queue.popleft()
        if found.setdefault(position._replace(pushes=0), (cost, position))[1] is position:
            for after in map(position.play, filter(position.is_legal, Direction)):
                if (extra := cost_of(position, after)) is not None:
                    (queue.append if extra else queue.appendleft)((cost + extra, after))
    return {position: cost for position, (cost, _) in found.items()}


def test_a_walk_is_the_shortest_that_pushes_nothing():
    for start in LEVELS:
        found = costs(start, lambda before, after: 1 if after.boxes == before.boxes else None)
        shortest = {position.porter: cost for position, cost in found.items()}
        for square in start.room.floor | start.room.walls | {(-1, 2), (9, 1), (2, 99)}:
            moves = walk(start, square)
            assert (None if moves is None else len(moves)) == shortest.get(square)
            assert moves is None or follow(start, moves) == start._replace(porter=square)


def test_a_box_goes_everywhere_it_can_in_the_fewest_pushes():
    reached = 0
    for start in LEVELS:
        box, other = sorted(start.boxes)
        found = costs(start, lambda a, b: b.pushes - a.pushes if other in b.boxes else None)  # noqa: B023
        fewest = {}
        for position, cost in found.items():
            (square,) = position.boxes - {other}
            fewest[square] = min(cost, fewest.get(square, cost))
        del fewest[box]
        ways = BoxRoutes(start, box)
        assert {square for square in start.room.floor if square in ways} == set(fewest)
        assert ways.can_move == bool(fewest)
        for square, pushes in fewest.items():
            end = follow(start, ways.route(square))
            assert (end.boxes, end.pushes) == ({square, other}, pushes)
        reached += len(fewest)
    assert reached > 300


def test_a_box_may_pass_its_own_square_to_let_the_porter_round():
    start = board("#########|#####   #|#.@$    #|#####   #|#########")
    assert follow(start, BoxRoutes(start, (3, 2)).route((1, 2))).is_won


def test_of_equal_routes_a_box_takes_the_one_with_one_turn():
    start = board("#######|#     #|#@$   #|#     #|#     #|#    .#|#######")
    assert BoxRoutes(start, (2, 2)).route((5, 5)) == "RRRurDDD"


def test_a_box_that_is_walled_in_stays():
    start = board("#######|#@$.#*#|#######")
    assert not BoxRoutes(start, (5, 1)).can_move
    assert follow(start, "R").is_won


@pytest.mark.parametrize("moves", ["l", "r", "RR", "RL", "U", "x", "é", "R "])
def test_following_refuses_what_cannot_be_played_as_written(moves):
    with pytest.raises(ValueError, match=f"move {len(moves)}"):
        follow(board("#####|#@$.#|#####"), moves)


def test_compiled_and_interpreted_give_the_same_routes():
    interpreted = runpy.run_path(Path(routes.__file__).with_name("routes.py"))
    for start in LEVELS[:20]:
        box = min(start.boxes)
        ours, theirs = BoxRoutes(start, box), interpreted["BoxRoutes"](start, box)
        for square in start.room.floor:
            assert walk(start, square) == interpreted["walk"](start, square)
            moves = ours.route(square)
            assert moves == theirs.route(square)
            assert follow(start, moves or "") == interpreted["follow"](start, moves or "")


@pytest.mark.parametrize(
    ("text", "pushes"),
    [
        ("#######|#@$  .#|#######", 3),
        ("#########|#   #####|#@$ $ ..#|#     ###|#########", 7),
        ("######|#@$  #|#    #|#   .#|######", None),
        ("#######|#. $@ #|#     #|#  $ .#|#######", 4),
        ("#######|#@#$ .#|#  ####|#######", None),
        ("#####|#@$.#|# $.#|# $.#|# $.#|#####", None),
    ],
    ids=["one", "far one first", "a turn", "two ways", "out of reach", "too many"],
)
def test_obvious_last_pushes(text, pushes):
    moves = obvious_finish(board(text))
    assert (moves and count_pushes(moves)) == pushes
    assert moves is None or follow(board(text), moves).is_won
