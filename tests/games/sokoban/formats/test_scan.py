import runpy
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from handheld.games.sokoban.formats import Level, read_moves, scan
from tests.support.sokoban import write_moves

INTERPRETED = runpy.run_path(Path(scan.__file__).with_name("scan.py"))


@given(st.text("#-0129()", max_size=12))
def test_compiled_and_interpreted_expand_alike(packed):
    def outcome(expand):
        plain = bytearray()
        try:
            expand(packed.encode(), plain, 200)
        except (ValueError, OverflowError) as error:
            return type(error)
        assert len(plain) <= 200
        return plain

    assert outcome(scan.expand) == outcome(INTERPRETED["expand"])


@given(st.text("lurdR", max_size=8), st.sampled_from(["", "dRurD", "rDldR"]))
def test_a_replay_agrees_with_the_rules(walk, ending):
    level = Level("", "", ["######", "#@   #", "# $  #", "#  . #", "######"])
    moves, position, expected = read_moves(walk + ending), level.start, ""
    with suppress(ValueError):
        for count, move in enumerate(moves, 1):
            position = position.play(move)
            if position.is_won:
                expected = write_moves(level.start, moves[:count])
                break
    assert level.checked(walk + ending) == expected
