import json
from pathlib import Path

import pytest

from handheld.games.sokoban.formats import read_levels
from handheld.games.sokoban.formats.files import read_file

FORMS = Path(__file__).parents[3] / "fixtures/level-forms"
EXPECTED = json.loads((FORMS / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_reads_as_expected(name):
    assert EXPECTED[name] == [
        {"title": level.title, "board": list(level.rows), "playable": not level.problem}
        for level in read_file((FORMS / name).read_bytes()).levels
    ]


def test_a_fingerprint_follows_the_board_alone():
    first, moved, other = read_levels(
        "; One\n#####\n#@$.#\n#####\n\n; Two\n  #####\n  #@$.# \n  #####\n\n#####\n#.$@#\n#####"
    )
    assert [level.title for level in (first, moved, other)] == ["One", "Two", "3"]
    assert first.fingerprint == moved.fingerprint != other.fingerprint
