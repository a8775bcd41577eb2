import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.sokoban.routes import follow
from handheld.games.sokoban.rules import Direction
from handheld.games.sokoban.tape import RESTART, Tape
from tests.support.sokoban import board, random_level


@given(st.integers())
def test_undo_and_redo_retrace_every_step_even_from_a_snapshot(seed):
    random = Random(seed)
    tape = Tape(random_level(random))
    trail = [(tape.position, 0)]
    for _ in range(40):
        legal = list(filter(tape.position.is_legal, Direction))
        letter = tape.position.letter(random.choice(legal)) if legal else RESTART
        if random.random() < 0.1:
            tape.play(RESTART)
        elif legal and tape.moves and random.random() < 0.3:
            tape.extend(letter)
            trail.pop()
        else:
            tape.play(letter)
        trail.append((tape.position, tape.moves))
        assert follow(tape.start, tape.lurd) == tape.position
    undone = random.randrange(len(trail))
    tape.undo_many(undone)
    copy = Tape(tape.start)
    copy.restore(json.loads(json.dumps(tape.snapshot())))
    for expected in trail[len(trail) - undone :]:
        copy.play(copy.next_redo)
        assert (copy.position, copy.moves) == expected
    assert not copy.next_redo
    for expected in reversed(trail[:-1]):
        copy.undo()
        assert (copy.position, copy.moves) == expected
    assert not copy.next_undo


def test_redo_survives_the_same_step_but_not_another():
    tape = Tape(board("#######|# @ $.#|#######"))
    for step in "rlr":
        tape.play(step)
    tape.undo_many(3)
    tape.play("r")
    assert tape.next_redo == "l"
    tape.play("R")
    assert not tape.next_redo


@pytest.mark.parametrize(
    ("done", "undone"), [("l", ""), ("r r", ""), ("r", "R R"), ("r!", ""), ("r ! u", ""), ("?", "")]
)
def test_a_snapshot_that_cannot_be_played_is_refused(done, undone):
    tape = Tape(board("######|#@ $.#|######"))
    with pytest.raises(ValueError, match=r"played|restart"):
        tape.restore({"done": done, "undone": undone})
    assert tape.position == tape.start
