from handheld.games.counting.rules import Position
from handheld.history import History


def played(*moves):
    history = History(Position(target=30, longest_step=3))
    for move in moves:
        history.play(move)
    return history


def test_undo_goes_back_to_the_latest_position_that_passes():
    history = played(1, 2, 3, 1)
    assert history.undo(until=lambda position: position.turn == 0)
    assert (history.moves, history.position.count) == ([1, 2], 3)


def test_undo_with_nowhere_to_go_changes_nothing():
    history = played(1)
    assert not history.undo(until=lambda position: position.turn == 1)
    assert history.moves == [1]


def test_redo_survives_the_same_move_but_not_another():
    history = played(1, 2, 3)
    history.undo(until=lambda position: position.count == 0)
    history.play(1)
    assert history.next_redo == 2
    history.play(3)
    assert history.next_redo is None
