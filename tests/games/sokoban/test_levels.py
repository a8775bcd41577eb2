import pytest

from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import read_levels, read_moves, write_moves
from handheld.shell.context import LEVELS

SHIPPED = [
    level for path in (LEVELS / "sokoban").iterdir() for level in read_levels(path.read_text())
]


def test_there_are_at_least_twelve_different_levels():
    assert len({level.fingerprint for level in SHIPPED}) == len(SHIPPED) >= 12


@pytest.mark.parametrize("level", SHIPPED, ids=lambda level: level.title)
def test_the_stored_solution_wins_with_no_warning(level):
    position, moves = level.start, read_moves(level.solution)
    for move in moves:
        assert not stuck_boxes(position)
        position = position.play(move)
    assert position.is_won
    assert write_moves(level.start, moves) == level.solution
