from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.snake.mazes import read_mazes
from handheld.games.snake.rules import DIRECTIONS
from handheld.shell.context import LEVELS
from handheld.ui.strings import translate

SHIPPED = read_mazes("campaign.txt", (LEVELS / "snake/campaign.txt").read_bytes())
CLEAN = """Title: Café
Apples: 4
######
#....#
#..>..
#....#
#....#
######
"""


def read(text):
    return read_mazes("mine.txt", text if isinstance(text, bytes) else text.encode())


def summary(maze):
    snake = maze.start(Random(1))
    return maze.title, maze.fingerprint, snake.field, list(snake.body)


def test_a_maze_is_read():
    [(title, _, field, body)] = map(summary, read(CLEAN))
    assert (title, body) == ("Café", [(3, 2), (2, 2), (1, 2)])
    assert (field.size, len(field.walls), field.apples_to_win) == ((6, 6), 19, 4)


def test_a_bare_board_takes_its_files_name_and_ten_apples():
    [(title, _, field, _)] = map(summary, read(CLEAN.split("4\n")[1]))
    assert (title, field.apples_to_win) == ("mine", 10)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", " \t\n\n  "),
        CLEAN.rstrip(),
        "; A note\n" + CLEAN.replace("Title:", "TITLE :").replace("Apples: ", "apples:"),
        "Apples: 4\n" + CLEAN.replace("Apples: 4\n", ""),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert list(map(summary, read(saved))) == list(map(summary, read(CLEAN)))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (CLEAN.replace("#....#\n######", "####.#\n#.####"), "Line 8: column 2 is walled off"),
        (CLEAN.replace(">", "."), "Line 1: needs one start: < > ^ or v"),
        (CLEAN.replace("#....#\n###", "#.<..#\n###"), "Line 7: needs one start: < > ^ or v"),
        (CLEAN.replace("..>", ">.."), "Line 5: no room for the snake"),
        (CLEAN.replace(">.", ">#"), "Line 5: no room for the snake"),
        (CLEAN.replace(">.", "> "), "Line 5: ' ' is not # or ."),
        (CLEAN.replace(">.", ">\x1b"), r"Line 5: '\x1b' is not # or ."),
        (CLEAN.replace(">.", ">"), "Line 5: must be 6 wide"),
        (CLEAN.replace("4", "15"), "Line 2: apples must be 1 to 14"),
        (CLEAN.replace("4", "9" * 5000), "Line 2: apples must be 1 to 14"),
        (CLEAN + "######\n" * 13, "Line 1: must be 6x6 to 30x18"),
        ("", "Line 1: must be 6x6 to 30x18"),
        (CLEAN * 2000, "The file is over 100 kB"),
    ],
    ids=range(13),
)
def test_a_fault_is_named_with_its_line(text, problem):
    assert [translate(maze.problem, str).replace("\n", " ") for maze in read(text)] == [problem]


def test_a_faulty_maze_spoils_no_other():
    mazes = read(CLEAN + CLEAN.replace(">", "x") + CLEAN)
    assert [maze.problem and maze.problem.values["line"] for maze in mazes] == [None, 13, None]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 70), st.binary(max_size=2) | st.sampled_from([b"#", b".", b"^", b"\n"])
        )
    )
)
def test_any_damage_gives_a_problem_or_a_game(edits):
    content = bytearray(CLEAN.encode())
    for place, piece in edits:
        content[place : place + 1] = piece
    for maze in read(bytes(content)):
        assert translate(maze.problem, str) if maze.problem else maze.start(Random(1)).food


def test_the_campaign_has_twelve_mazes_with_no_dead_end_and_a_clear_start():
    assert len({maze.fingerprint for maze in SHIPPED}) == 12
    for maze in SHIPPED:
        snake = maze.start(Random(1))
        field = snake.field
        for cell in field.floor():
            assert sum(field.beyond(cell, way) not in field.walls for way in DIRECTIONS) >= 2
        assert not field.walls & {field.beyond(snake.body[0], snake.heading, n) for n in range(6)}
