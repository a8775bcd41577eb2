import re
import subprocess
import sys
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.gomoku import protocol
from handheld.games.gomoku.engine.levels import LEVELS
from handheld.games.gomoku.protocol import Brain

POINTS = list(product(range(15), repeat=2))
QUICK = ["INFO max_node 50", "START 15"]
MOVE = re.compile(r"\d+,\d+")


def talk(*lines, **options):
    return list(Brain(seed=0, **options).answers(lines))


def board(own, other):
    rows = [f"{x},{y},{owner}" for owner, side in ((1, own), (2, other)) for x, y in side]
    return ["BOARD", *Random(0).sample(rows, len(rows)), "DONE"]


def test_a_whole_conversation():
    about, *answers = talk(
        "ABOUT", *QUICK, "BEGIN", "TAKEBACK 7,7", "TURN 7,7", "RESTART", "BEGIN", "END", "ABOUT"
    )
    assert about.startswith('name="Handheld"')
    assert MOVE.fullmatch(answers.pop(3))
    assert answers == ["OK", "7,7", "OK", "OK", "7,7"]


def test_in_a_board_1_is_its_own_whatever_the_order():
    row, column = [(x, 0) for x in range(4)], [(14, y) for y in range(11, 15)]
    assert talk(*QUICK, *board(row, column), *board(column, row)) == ["OK", "4,0", "14,10"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["TURN 7,7"], "7,7 is occupied"),
        (["TURN 15,0"], "off the board"),
        (["TURN -1,3"], "off the board"),
        (["TURN 3"], "expected x,y"),
        (["TURN ٣,٣"], "expected x,y"),
        (["TURN " + "9" * 5000 + ",1"], "expected x,y"),
        (["TAKEBACK 1,1"], "no stone on 1,1"),
        (["START 20"], "unsupported size"),
        (["START"], "expected a size"),
        (["RECTSTART 15,20"], "unsupported size"),
        (["INFO rule 4", "TURN 1,1", "INFO rule 0"], "unsupported rule"),
        (["INFO rule 1", "START 15", "INFO rule 0"], "unsupported rule"),
        (["BOARD", "1,1,1", "1,1,2", "2,2,1", "DONE"], "1,1 is occupied"),
        (["BOARD", "1,1,3", "DONE"], "owner of 1,1"),
        (["BOARD", "1;1", "what", "DONE"], "expected x,y,owner"),
        (board(POINTS[::2], POINTS[1::2]), "the board is full"),
    ],
)
def test_a_fault_gets_one_error_and_changes_nothing(lines, cause):
    error, *rest = talk(*QUICK, "BEGIN", *lines, "TAKEBACK 7,7", "BEGIN")[2:]
    assert error.startswith("ERROR ")
    assert cause in error
    assert rest == ["OK", "7,7"]


def test_info_is_never_answered_and_other_words_are_unknown():
    lines = ["INFO", "INFO folder C:\\x y", "INFO timeout_turn soon", "", "SWAP2BOARD", "BEGIN"]
    assert [answer.split()[0] for answer in talk(*lines)] == ["UNKNOWN", "ERROR"]


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ([], 3),
        (["timeout_turn 0"], 0),
        (["timeout_turn 100", "timeout_match 0", "time_left 2147483647"], 0.1),
        (["timeout_turn 5000", "time_left -20"], 0),
        (["timeout_turn 5000", "timeout_match 60000", "time_left 1200"], 0.1),
    ],
)
def test_the_search_gets_a_little_less_than_the_time_allowed(settings, seconds, monkeypatch):
    limits = []
    monkeypatch.setattr(protocol, "choose", lambda *given: limits.append(given[3]) or (0, 0))
    talk(*(f"INFO {setting}" for setting in settings), "START 15", "TURN 7,7")
    assert 0 <= limits[0].seconds <= seconds * 0.96
    assert bool(limits[0].seconds) == bool(seconds)


@pytest.mark.parametrize("level", [1, 5])
def test_it_plays_on_to_the_last_empty_point(level):
    own = [(x, y) for x, y in POINTS[:-5] if (x // 2 + y) % 2]
    other = [point for point in POINTS[:-5] if point not in own]
    for _ in range(5):
        answer = talk(*QUICK, *board(own, other), level=LEVELS[level])[1]
        own, other = other, [*own, tuple(map(int, answer.split(",")))]
    assert sorted(own + other) == POINTS


WORDS = st.sampled_from(["START", "RESTART", "BEGIN", "TURN", "BOARD", "DONE", "TAKEBACK", ""])
NUMBERS = st.lists(st.integers(-1, 15).map(str), max_size=3).map(",".join)
KEYS = st.sampled_from([key for key in protocol.SETTINGS if key != "max_node"])
LINES = st.builds("{} {}".format, WORDS, NUMBERS | st.text(max_size=5)) | st.builds(
    "INFO {} {}".format, KEYS, st.integers(-(2**63), 2**63)
)


@given(st.lists(LINES, max_size=30))
def test_no_input_crashes_it_or_breaks_a_line(lines):
    for answer in talk(*QUICK, *lines):
        assert re.fullmatch(r"OK|\d+,\d+|(ERROR|UNKNOWN) [ -~]+", answer)


@pytest.mark.parametrize(
    "command",
    [
        ["-m", "handheld", "gomoku", "brain", "--level", "2"],
        ["-c", "from handheld.cli.gomoku import pbrain; raise SystemExit(pbrain())"],
    ],
)
def test_each_answer_is_flushed_with_no_banner_and_the_end_of_input_ends_it(command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *command], **pipes) as brain:
        for line, answer in (b"ABOUT", b"name="), (b"\xff", b"UNKNOWN"), (b"START 15", b"OK"):
            brain.stdin.write(line + b"\r\n")
            brain.stdin.flush()
            assert brain.stdout.readline().startswith(answer)
    assert brain.returncode == 0
