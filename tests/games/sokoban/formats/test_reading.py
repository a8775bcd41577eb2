import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.games.sokoban.formats import (
    Collection,
    Level,
    LevelFileError,
    read_board,
    read_collection,
    read_levels,
    write_board,
)
from handheld.games.sokoban.formats.files import read_file
from handheld.games.sokoban.formats.sok import write_collection

FORMS = Path(__file__).parents[3] / "fixtures/level-forms"
EXPECTED = json.loads((FORMS / "expected.json").read_bytes())
A, B, C = "#####\n#@$.#\n#####", " #####\n##.$@#\n######", "######\n#@ $.#\n######"


def boards(levels):
    return ["\n".join(level.rows) for level in levels]


def slc(*levels, prologue='<?xml version="1.0"?>'):
    elements = "".join(
        f"<Level {attributes}>\n{''.join(f'<L>{row}</L>' + chr(10) for row in board.splitlines())}"
        "</Level>\n"
        for attributes, board in levels
    )
    collection = f'<LevelCollection Copyright="Ann">\n{elements}</LevelCollection>'
    return f"{prologue}\n<SokobanLevels><Title>Box & Cox</Title>\n{collection}</SokobanLevels>"


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_reads_as_expected(name):
    assert EXPECTED[name] == [
        {"title": level.title, "board": list(level.rows), "playable": not level.problem}
        for level in read_file((FORMS / name).read_bytes()).levels
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "; One\n{}\n; Two\n{}\n; Three\n{}",
        "One\n{}\nTwo\n{}\nThree\n{}",
        "One\n{}\nTwo\n\n{}\nThree\n\n{}",
        "{}\n; One\n\n{}\n; Two\n\n{}\n; Three\n",
        "; Mine\n\n{}\n; One\n\n{}\n; Two\n\n{}\n; Three",
        "Title: One\n{}\n\nTitle: Two\n{}\n\nTitle: Three\n{}",
        "Title: One\n{}\nTitle: Two\n{}\nTitle: Three\n{}",
        "Title: Mine\n\nTitle: One\n\n{}\n\nTitle: Two\n\n{}\n\nTitle: Three\n\n{}",
        "Title: Mine\n\n{}\nTitle: One\n\n{}\nTitle: Two\n\nThree\n{}",
        "{}\n\nTitle: One\n\n{}\n\nTitle: Two\n\n{}\n\nTitle: Three",
        "{}\ntitle : One\n{}\n;Title:Two\n{}\nTitle\uff1aThree",
        "Title: Mine\n\n; One\n{}\n; easy\n\n; Two\n{}\n; hard\n\n; Three\n{}\n; done",
        "One\n-----\n{}\n-----\nTwo\n=====\n{}\n\n*****\n\nThree\n{}\n\n##########",
        "#########\n# Mine #\n#########\n\nOne\n{}\n\nTwo\n{}\n\nThree\n{}\n\n# - wall\n$ - box",
        "One\n{}\n-----\n{}\nTitle: Two\n\n```\n{}\n```\nTitle: Three",
        "One\n{}\nComment: hi\n\nTwo\n{}\nComment:\n####\n#@$#\n####\nComment-End:\n\nThree\n{}",
        "One\n{}\nSolution\nR\n\nTwo\n{}\n\nSolution\n\nL\n\nThree\n{}\n\x1a",
        "\ufeffOne\n{}\n\n\ufeffTwo\n{}\n\fThree\n{}",
    ],
)
def test_titles_go_with_their_own_boards_wherever_they_are_put(layout):
    levels = read_levels(layout.format(A, B, C))
    assert boards(levels) == [A, B, C]
    assert [level.title for level in levels] == ["One", "Two", "Three"]


@pytest.mark.parametrize(
    "title",
    ["#2", "2", "2.", "#2 (7)", "### 2 ###", "# 2", "#2b", "#12 ***", "Dull", "Bob", "Level 2: Up"],
)
@pytest.mark.parametrize("blank", ["", "\n"])
def test_a_title_that_looks_like_a_row_or_like_moves_is_a_title(title, blank):
    levels = read_levels(f"{A}\n{blank}{title}\n{B}")
    assert boards(levels) == [A, B]
    assert levels[1].title == title


@pytest.mark.parametrize(
    "spelling",
    [
        B.replace("\n", "\r"),
        B.replace("\n", "\r\r\n"),
        B.replace("\n", " \t\n"),
        B.replace(" ", "\xa0"),
        B.replace(" ", "\u3000"),
        "\t #####\n        ##.$@#\n\t######",
        "--#####-\n-##.bp#-\n-######-",
        "-5#\n2#.$@#\n6#",
        "-5#|2#.$@#|\n2(3#)|",
        "-5#|2#.$@#|2(2(#)#)",
    ],
)
def test_each_spelling_gives_the_same_board(spelling):
    assert boards(read_levels(spelling)) == [B]


def test_an_empty_row_stays_inside_its_board():
    (level,) = read_levels(f"{A}\n-\n###\n#*#\n###")
    assert level.rows[3:5] == ("", "###")
    assert not level.problem


@pytest.mark.parametrize(
    ("text", "title", "authors"),
    [
        (f"Collection: Mine\nAuthor: Ann\n\n{A}\nAuthor: Bo\n\n{B}", "Mine", ["Bo", "Ann"]),
        (f"; Mine\n; Copyright: Ann\n;\n; 1\n\n{A}\n\n; 2\n\n{B}", "Mine", ["Ann", "Ann"]),
        (f"; 1\n; Author: Ann\n{A}\n\n; 2\n; Author: Bo\n{B}", "", ["Ann", "Bo"]),
        (f"; 1\n; Author: Ann\n{A}\n\n; 2\n{B}", "", ["Ann", ""]),
        (f"Title: 1\nAuthor: Ann\n{A}\n\nTitle: 2\n{B}", "", ["Ann", ""]),
        (f"1\n{A}\nAuthor: Ann\n2\n{B}\nAuthor: Bo", "", ["Ann", "Bo"]),
    ],
)
def test_the_set_and_the_authors_are_named(text, title, authors):
    collection = read_collection(text)
    assert (collection.title, [level.author for level in collection.levels]) == (title, authors)


@pytest.mark.parametrize(
    ("notes", "solution"),
    [
        ("Solution: rr", "rR"),
        ("\nSolution 2/1\nr\nr", "rR"),
        ("\n2r", "rR"),
        ("Solution\nrlrR\n\nSolution\nrR\n\nSolution\nuu", "rR"),
        ("Solution: rlrR\nSolution: rR\nSolution: uu", "rR"),
        ("Solution\nrRlll", "rR"),
        ("Solution\nrR\n2", "rR"),
        ("Solution\nr", ""),
        ("Solution\n999999999999(lr)", ""),
    ],
)
def test_only_a_solution_that_wins_is_kept(notes, solution):
    first, second = read_levels(f"{C}\n{notes}\n\n{A}")
    assert (first.solution, second.solution) == (solution, "")
    assert second.title == "2"


@pytest.mark.parametrize(
    ("board", "problem"),
    [
        ("#####\n# $.#\n#####", "line 5: it needs one porter, and has none"),
        ("#####\n#@  #\n#####", "line 5: it has no box"),
        ("######\n#@$..#\n######", "line 5: it has 1 box for 2 goals"),
        ("#####\n#@$.#\n#   #\n## ##", "line 8: its wall has a gap"),
        ("#####\n @$.#\n#####", "line 6: its wall has a gap"),
        ("#####\n#@$.#", "line 6: its wall has a gap"),
        ("#####\n#@$.#\n# x #\n#####", "line 7: 'x' is not a piece"),
        ("5#|#@$.#|2(5#", "line 5: its run-length encoding is cut short"),
        ("101#|#@$.#|5#", "line 5: it is larger than 100x100"),
        ("5#|#@$.#|99(#3-#|)5#", "line 5: it is larger than 100x100"),
        ("9999999999(9999999999(#))|#@$.#", "line 5: it is larger than 100x100"),
        ("(" * 99 + "#@$.#" + ")" * 99, "line 5: its brackets are nested too deeply"),
    ],
)
def test_a_bad_level_is_named_by_line_and_cause_and_spoils_no_other(board, problem):
    levels = read_levels(f"{A}\n\n{board}\n\n{B}")
    assert [level.problem for level in levels] == [None, problem, None]


def test_xml_gives_titles_and_authors_and_a_broken_level_spoils_no_other():
    text = slc(
        ('Id="Fish &amp; chips & peas"', A),
        ("Id=unquoted", B),
        ('Id="Open"', "#####\n#@$.#\n# ###"),
        ('Id="&#233;" Copyright="Bo"', C),
        prologue=f"<!-- <Level><L>{A}</L></Level> -->",
    )
    title, _, levels = read_file(text.encode())
    assert title == "Box & Cox"
    assert [(level.title, level.author, level.problem) for level in levels] == [
        ("Fish & chips & peas", "Ann", None),
        ("2", "Ann", "line 11: its XML is broken: not well-formed (invalid token)"),
        ("Open", "Ann", "line 19: its wall has a gap"),
        ("é", "Bo", None),
    ]


def test_xml_that_is_cut_short_keeps_its_whole_levels():
    levels = read_file(slc(("", A), ("", B)).encode()[:-60]).levels
    assert [bool(level.problem) for level in levels] == [False, True]


@pytest.mark.parametrize(
    ("titles", "encodings"),
    [
        (("Début", "Größe", "Pièces"), "cp1252 utf-8 utf-8-sig utf-16 utf-16-be utf-32"),
        (("第一步", "原地出发", "两个房间"), "gbk utf-8 utf-16"),
        (("第一步", "原地出發", "兩個房間"), "big5"),
        (("Первый", "Склад", "Лабиринт"), "cp1251"),
    ],
)
def test_titles_survive_their_encoding(titles, encodings):
    text = "".join(f"; {title}\n{A}\n\n" for title in titles)
    for encoding in encodings.split():
        assert tuple(level.title for level in read_file(text.encode(encoding)).levels) == titles


def test_the_encoding_is_judged_on_the_whole_file():
    assert read_file(f"{':: note' * 50_000}\n\n第一步\n{A}".encode()).levels[0].title == "第一步"


def test_a_title_holds_nothing_that_a_terminal_obeys():
    (level,) = read_file(f"; a\x1b[2Jb\x07\x08\x9b\u202ec\n{A}".encode()).levels
    assert level.title == "a [2Jb c"


def test_colour_codes_and_split_accents_are_undone():
    (level,) = read_file(f"\x1b[32m; De\u0301but\n{A}\x1b[0m".encode()).levels
    assert (level.title, level.problem) == ("Début", None)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "no levels"),
        (lambda: "Dear Ann,\n\n# Notes\n* one\n* two\n", "no levels"),
        (lambda: "\x00\x01\x02" * 99, "no levels"),
        (slc, "no levels"),
        (lambda: A.ljust(10_000_001), "larger than 10 MB"),
        (lambda: f"{A}\n\n" * 20_001, "more than 20,000 levels"),
        (lambda: slc(*[("", "#")] * 20_001), "more than 20,000 levels"),
        (lambda: "100#|#@$.95-#|97(#98-#|)100#\n\n" * 1000, "expands to more than 10 MB"),
        (lambda: f"{A}\n200000(lr)\n\n" * 26, "expands to more than 10 MB"),
        (lambda: slc(("", "&a;"), prologue='<!DOCTYPE a [<!ENTITY a "#">]>'), "XML entities"),
    ],
)
def test_a_file_is_refused_with_the_cause(make, cause):
    with pytest.raises(LevelFileError, match=cause):
        read_file(make().encode())


def test_a_file_at_the_limits_is_read():
    levels = read_levels("100#|#@$.95-#|97(#98-#|)100#\n\n" + f"{A}\n\n" * 19_999)
    assert len(levels) == 20_000
    assert len(levels[0].start.room.floor) == 98 * 98


def test_a_fingerprint_follows_the_board_alone():
    first, moved, other = read_levels(f"; One\n{A}\n\n; Two\n  #####\n  #@$.# \n  #####\n\n{B}")
    assert first.fingerprint == moved.fingerprint != other.fingerprint


def test_a_position_is_written_as_it_was_read():
    for level in (level for levels in EXPECTED.values() for level in levels if level["playable"]):
        assert write_board(read_board(level["board"])) == level["board"]


NAMES = st.text("#@$.-*: ;|'2lRbx第", min_size=1, max_size=8).map(str.strip).filter(bool)
NAMES |= st.sampled_from(
    ["Comment:", "Comment-End:", "Title: x", "Solution", "<?xml", "Dull", "A b"]
)


@given(NAMES, st.lists(st.tuples(NAMES, NAMES), min_size=1, max_size=3))
def test_what_is_written_reads_back_whatever_the_names(title, names):
    levels = [Level(*pair, f"{C}\n\n#*#".split("\n")) for pair in names]
    read = read_collection(write_collection(Collection(title, "", levels), ["rR"] * len(levels)))
    assert read.title == title
    assert [(it.title, it.author, it.rows, it.solution) for it in read.levels] == [
        (it.title, it.author, it.rows, "rR") for it in levels
    ]


SCRAPS = [*'#@+$*. -|()\n\n\n;:\t\rpbR29é<>&"', A, "Title:", "Comment:", "Comment-End:", "::"]
SCRAPS += ["<Level ", "<Level>", "</Level>", "<L>", "</L>", "<!--", "&#0;", "Solution:", "\xa0"]


@given(st.sampled_from(["", "<?xml?>"]), st.lists(st.sampled_from(SCRAPS), max_size=60))
def test_any_text_is_refused_or_gives_levels_that_are_playable_or_say_why_not(opening, scraps):
    try:
        levels = read_file((opening + "".join(scraps)).encode()).levels
    except LevelFileError:
        return
    for level in levels:
        assert level.title.isprintable()
        if level.problem:
            assert level.problem.startswith("line ")
        else:
            assert level.start.porter in level.start.room.floor
