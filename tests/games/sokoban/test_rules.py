from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.rules import Direction
from tests.support.sokoban import board, random_level


def successors(position):
    return [position.play(way)._replace(pushes=0) for way in Direction if position.is_legal(way)]


def reachable(start, neighbours):
    seen, frontier = set(start), list(start)
    while frontier:
        fresh = set(neighbours(frontier.pop())) - seen
        seen |= fresh
        frontier += fresh
    return seen


@given(st.integers())
def test_a_move_shifts_the_porter_and_at_most_the_box_ahead(seed):
    random = Random(seed)
    position = random_level(random)
    for way in random.choices(list(Direction), k=60):
        ahead, beyond = way.of(position.porter), way.of(position.porter, 2)
        walls, boxes = position.room.walls, position.boxes
        if ahead in walls or (ahead in boxes and beyond in walls | boxes):
            with pytest.raises(ValueError, match="can't go"):
                position.play(way)
            continue
        pushes, position = position.pushes, position.play(way)
        assert position.porter == ahead
        assert position.boxes ^ boxes == ({ahead, beyond} if ahead in boxes else set())
        assert position.pushes == pushes + (ahead in boxes)


def test_no_position_that_can_be_won_is_called_stuck():
    checked = 0
    for seed in range(150):
        positions = reachable([random_level(Random(seed))], successors)
        earlier = cache(lambda position: [])
        for position in positions:
            for following in successors(position):
                earlier(following).append(position)
        won = [position for position in positions if position.boxes == position.room.goals]
        winnable = reachable(won, earlier)
        assert not any(map(stuck_boxes, winnable))
        checked += len(winnable)
    assert checked > 1000


@pytest.mark.parametrize(
    ("text", "stuck"),
    [
        ("#####|#$  #|# .@#|#####", {(1, 1)}),
        ("######|# $  #|#  .@#|#    #|######", {(2, 1)}),
        ("######|# $ .#|#   @#|######", set()),
        ("#######|#.$$ .#|#  @  #|#######", {(2, 1), (3, 1)}),
        ("######|# *$.#|#  @ #|######", {(3, 1)}),
        ("######|#    #|# ** #|# *$ #|# @ .#|######", {(3, 3)}),
        ("######|# ** #|# @$.#|#    #|######", set()),
    ],
    ids=["corner", "wall", "wall with goal", "pair", "one home", "square", "frozen at home"],
)
def test_stuck_boxes(text, stuck):
    assert stuck_boxes(board(text)) == stuck


def test_a_level_that_starts_solved_needs_a_push():
    position = board("#######|#     #|#@*   #|#######")
    assert not position.is_won
    assert not position.play(Direction.UP).is_won
