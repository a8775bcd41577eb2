"""The levels that ship with the console."""

from statistics import median

import pytest

from handheld.bench.levels import box_changes
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import read_moves
from handheld.games.sokoban.generator import shape_of
from handheld.games.sokoban.rules import Direction
from tests.support.fewest_pushes import fewest_pushes
from tests.support.sokoban import SHIPPED_LEVELS, SHIPPED_SETS, write_moves


def test_there_are_200_in_five_or_more_sets_and_the_first_has_ten():
    assert len({level.title for level in SHIPPED_LEVELS}) == len(SHIPPED_LEVELS) >= 200
    assert len(SHIPPED_SETS) >= 5
    assert SHIPPED_SETS[0].count == 10


def test_each_set_counts_all_its_levels():
    assert [it.count for it in SHIPPED_SETS] == [len(it.fingerprints) for it in SHIPPED_SETS]


def test_no_two_have_the_same_room_and_goals_however_they_are_turned():
    def picture(room):
        """Three times the size, with a dot for floor and a cross for a goal."""
        dots = {(3 * x, 3 * y) for x, y in room.floor}
        return dots | {way.of((3 * x, 3 * y)) for x, y in room.goals for way in Direction}

    assert len({shape_of(picture(level.start.room)) for level in SHIPPED_LEVELS}) == len(
        SHIPPED_LEVELS
    )


def test_each_fits_the_small_screen_in_six_pixel_tiles_beside_the_counters():
    assert max(level.start.room.width for level in SHIPPED_LEVELS) * 6 <= 96
    assert max(level.start.room.height for level in SHIPPED_LEVELS) * 6 <= 64


@pytest.mark.parametrize("level_set", SHIPPED_SETS, ids=lambda level_set: level_set.key)
def test_each_stored_solution_wins_with_no_warning(level_set):
    for level in level_set.levels():
        position, moves = level.start, read_moves(level.solution)
        for move in moves:
            before, position = position, position.play(move)
            assert position.boxes == before.boxes or not stuck_boxes(position), level.title
        assert position.is_won, level.title
        assert write_moves(level.start, moves) == level.solution


def test_par_is_the_fewest_pushes():
    """For the levels that brute force can check quickly."""
    for level in [*SHIPPED_SETS[0].levels(), *SHIPPED_SETS[1].levels(), *SHIPPED_SETS[2].levels()]:
        assert level.par.pushes == fewest_pushes(level.start), level.title


def test_the_sets_get_harder_and_keep_the_player_changing_boxes():
    changes = [[box_changes(level) for level in level_set.levels()] for level_set in SHIPPED_SETS]
    assert list(map(median, changes)) == sorted(set(map(median, changes)))
    for level_set, counts in zip(SHIPPED_SETS[1:], changes[1:], strict=True):
        boxes = (len(level.start.boxes) for level in level_set.levels())
        assert median(a / b for a, b in zip(counts, boxes, strict=True)) >= 3, level_set.title
