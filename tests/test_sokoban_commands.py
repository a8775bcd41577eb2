import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from drivers.boards import load_board
from handheld.cli import commands
from handheld.cli.main import main
from handheld.cli.sokoban import dropped, sets
from handheld.cli.sokoban.sets import ConsoleSets
from handheld.games.sokoban import library
from handheld.games.sokoban.formats import read_collection, read_levels

FORMS = Path(__file__).parent / "fixtures/level-forms"


def corridor(length):
    return f"{'#' * (length + 5)}\n#@{' ' * length}$.#\n{'#' * (length + 5)}"


def write(path, lengths, title=""):
    heading = f"Collection: {title}\n\n" if title else ""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(heading + "".join(f"; No. {it}\n{corridor(it)}\n\n" for it in lengths))
    return path


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def sokoban(capsys):
    def run(*words, status=0):
        capsys.readouterr()
        assert main(["sokoban", *map(str, words)]) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def imported(home):
    return lambda: [(it.title, it.count) for it in library.imported_sets(ConsoleSets(home).library)]


def objects(printed):
    return [json.loads(line) for line in printed.out.splitlines()]


def record(home, board, lurd):
    store = ConsoleSets(home).store
    store.saves("sokoban").set(library.solution_key(read_levels(board)[0].fingerprint), lurd)
    store.close()


def test_list_gives_a_line_a_level(sokoban):
    assert objects(sokoban("list", FORMS / "windows.txt", "--json"))[0] == {
        "level": 1,
        "title": "First steps",
        "author": "Sample",
        "board": ["#######", "#     #", "# $ . #", "# @   #", "#######"],
        "problem": None,
    }
    lines = sokoban("list", FORMS / "odd-levels.txt").out.splitlines()
    assert lines[3] == "   4  Open wall: can't be played: line 20: its wall has a gap"
    assert lines[7] == "   8  First steps: 7x5, 1 box"


def test_solve_gives_a_verdict_on_each_level(sokoban):
    path = FORMS / "odd-levels.txt"
    printed = sokoban("solve", path, "--json", "--seconds", "5.5", "--memory", "8")
    verdicts = objects(printed)
    statuses = ["solved"] * 2 + ["invalid"] * 4 + ["unsolvable", "solved"]
    assert [it["status"] for it in verdicts] == statuses
    for verdict, level in zip(verdicts, read_levels(path.read_text()), strict=True):
        lurd = verdict["solution"]
        assert lurd and level.checked(lurd) == lurd if verdict["status"] == "solved" else not lurd
    assert "level 4 (Open wall): line 20: its wall has a gap" in printed.err
    assert sokoban("solve", path, "--level", 1).out.endswith("moves 3, pushes 2: rRR\n")


def test_import_keeps_the_good_levels_of_the_good_files(sokoban, imported):
    Path("empty.txt").touch()
    printed = sokoban("import", "empty.txt", FORMS / "odd-levels.txt", "lost.sok", status=1)
    assert imported() == [("odd-levels", 4)]
    assert "empty.txt: it has no levels" in printed.err
    assert "skipping level 3 (No porter): line 14: it needs one porter" in printed.err
    assert "lost.sok: No such file" in printed.err


def test_the_same_levels_in_any_form_are_imported_once(sokoban, imported):
    sokoban("import", FORMS / "clean.xsb", FORMS / "clean.xsb", FORMS / "latin1.slc")
    assert imported() == [("Entraînement", 3)]
    sokoban("export", "first shift", "-o", "shipped.sok")
    assert "already" in sokoban("import", "shipped.sok").out
    assert len(imported()) == 1


def test_an_edited_file_replaces_its_set_and_progress_follows_the_levels(sokoban, imported, home):
    sokoban("import", write("a.sok", [3, 4, 5]), write("b.sok", [6]))
    record(home, corridor(4), "rrrrR")
    assert "Updated" in sokoban("import", write("a.sok", [7, 8, 5, 4])).out
    sokoban("import", write("other/a.sok", [9]), write("other/a.sok", [9]))
    assert imported() == [("a", 4), ("b", 1), ("a (2)", 1)]
    assert [it["solved"] for it in objects(sokoban("sets", "--json"))[-3:]] == [1, 0, 0]


def test_any_level_of_a_long_set_can_be_found(sokoban, home):
    sokoban("import", write("long.sok", range(2, 90)))
    fingerprint = read_levels(corridor(77))[0].fingerprint
    level_set, index = library.locate(library.level_sets(ConsoleSets(home)), fingerprint)
    assert (level_set.title, index, level_set.level(index).title) == ("long", 75, "No. 77")


def test_a_set_whose_files_are_lost_can_be_imported_again(sokoban, home):
    sokoban("import", write("a.sok", [3]))
    for path in home.glob("sokoban/set-*"):
        path.unlink()
    assert "import it again" in sokoban("export", "a", status=1).err
    sokoban("import", "a.sok")
    assert corridor(3) in sokoban("export", "a").out


def test_removing_a_set_keeps_its_solutions(sokoban, imported, home):
    sokoban("import", write("a.sok", [3]), write("b.sok", [4]))
    record(home, corridor(3), "rrrR")
    sokoban("remove", "A")
    assert imported() == [("b", 1)]
    sokoban("import", "a.sok")
    assert objects(sokoban("sets", "--json"))[-1]["solved"] == 1


def test_export_has_the_players_own_solutions(sokoban, home):
    sokoban("import", write("a.sok", [3, 4, 5]))
    record(home, corridor(4), "rlrrrrR")
    record(home, corridor(5), "no way")
    exported = read_collection(sokoban("export", "a").out)
    assert [(it.title, it.solution) for it in exported.levels] == [
        ("No. 3", ""),
        ("No. 4", "rlrrrrR"),
        ("No. 5", ""),
    ]
    assert read_levels(sokoban("export").out)[0].title == "No. 4"


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../Up: a\\b", "up-a-b"), ("推箱子", "推箱子"), ("..", "levels"), ("NUL", "levels")],
)
def test_a_title_makes_a_plain_file_name(title, name, sokoban):
    Path("out").mkdir()
    Path("a.sok").write_bytes(f"Collection: {title}\n\n{corridor(3)}".encode())
    sokoban("import", "a.sok")
    sokoban("export", title, "-o", "out")
    assert [path.name for path in Path("out").iterdir()] == [f"{name}.sok"]


def test_generate_adds_a_set_or_writes_one(sokoban, imported):
    words = "generate", "--count", 2, "--difficulty", 1, "--seed", 7
    assert "2/2" in sokoban(*words).err
    sokoban(*words, "-o", "made.sok")
    assert all(level.solution for level in read_levels(Path("made.sok").read_text()))
    assert "Already had" in sokoban("import", "made.sok").out
    assert imported() == [("Easy 7", 2)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("list .", "Is a directory"),
        ("solve a.sok --level 2", "has 1 level"),
        ("import bad.sok", "none of its levels"),
        ("remove 1", "ships with the console"),
        ("export 99", "no set '99'"),
        ("export", "no level is solved"),
        ("export 1 -o a.sok", "--force"),
        ("generate -o nowhere/a.sok", "no folder nowhere"),
    ],
)
def test_a_mistake_is_named(words, cause, sokoban):
    write("a.sok", [3])
    Path("bad.sok").write_text("#####\n# $.#\n#####")
    assert cause in sokoban(*words.split(), status=1).err.splitlines()[-1]
    assert corridor(3) in Path("a.sok").read_text()


@pytest.mark.parametrize("option", ["--seconds nan", "--seconds 0", "--level 0", "--memory -1"])
def test_a_limit_that_makes_no_sense_is_refused(option, sokoban, capsys):
    with pytest.raises(SystemExit):
        sokoban("solve", "a.sok", *option.split())
    assert option.split()[0] in capsys.readouterr().err


def test_titles_print_on_a_terminal_that_lacks_their_letters():
    command = [sys.executable, "-m", "handheld", "sokoban", "list", FORMS / "gbk.txt"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert subprocess.check_output(command, env=environment).startswith(b"   1  ???: 7x5")


def test_titles_print_to_a_stream_with_no_encoding():
    with redirect_stdout(StringIO()) as printed:
        main(["sokoban", "list", str(FORMS / "gbk.txt")])
    assert "第一步" in printed.getvalue()


class TestTheBootFolder:
    @pytest.fixture
    def start(self, home, imported):
        def run():
            dropped.import_dropped(home, Path("boot").absolute())
            return imported()

        return run

    def test_the_sets_follow_the_files(self, start):
        assert start() == []
        write("boot/A.SOK", [3, 4])
        write("boot/zip/b.txt", [5])
        write("boot/._A.SOK", [6])
        assert start() == [("A", 2), ("b", 1)]
        write("boot/A.SOK", [7, 8, 9], title="New")
        Path("boot/zip/b.txt").rename("boot/c.txt")
        assert start() == [("c", 1), ("New", 3)]
        Path("boot/c.txt").unlink()
        assert start() == [("New", 3)]

    def test_a_bad_file_is_named_once_and_stops_nothing(self, start, capsys):
        write("boot/a.sok", [3])
        start()
        Path("boot/a.sok").write_bytes(b"\xff\x00\x01")
        write("boot/b.sok", [4])
        assert start() == start() == [("a", 1), ("b", 1)]
        assert capsys.readouterr().err.count("a.sok: it has no levels") == 1

    def test_a_file_that_ends_the_console_twice_is_passed_over(self, start, monkeypatch):
        write("boot/a.sok", [3])
        monkeypatch.setattr(sets, "load", sys.exit)
        for _ in range(2):
            with pytest.raises(SystemExit):
                start()
        assert start() == []

    def test_a_set_that_was_imported_by_hand_outlives_a_copy_here(self, start, sokoban):
        sokoban("import", write("boot/a.sok", [3]))
        start()
        Path("boot/a.sok").unlink()
        assert start() == [("a", 1)]

    def test_a_removed_set_does_not_come_back(self, start, sokoban):
        write("boot/a.sok", [3])
        start()
        sokoban("remove", "a")
        assert start() == []

    def test_a_full_disk_stops_nothing(self, home, capsys):
        write("boot/a.sok", [3])
        home.write_text("not a folder")
        dropped.import_dropped(home, Path("boot").absolute())
        assert "can't import from" in capsys.readouterr().err


def test_the_game_opens_with_a_dropped_set_and_without_the_detector(home, imported):
    write(home / "levels/sokoban/mine.xsb", [3])
    Path("script").write_text("a")
    replay = ["replay", "script", "--game", "sokoban"]
    assert main(replay) == 0
    assert imported() == [("mine", 1)]
    command = [sys.executable, "-X", "importtime", "-m", "handheld", *replay]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sokoban.library" in modules
    assert "chardet" not in modules


def test_a_pi_reads_its_boot_folder_as_it_starts(virtual_pi, monkeypatch, imported):
    monkeypatch.setattr(dropped, "BOOT_FOLDER", write(Path("boot/a.slc"), [3]).absolute().parent)
    monkeypatch.setattr(commands, "_run_live", lambda device, game: seen.extend(imported()))
    seen = []
    virtual_pi(load_board("breadboard"))
    assert main(["run", "--board", "breadboard"]) == 0
    assert seen == [("a", 1)]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_reading_the_file_leaves_the_solver_its_memory(tmp_path):
    (path := tmp_path / "level.txt").write_text("; A title\n#####\n#@$.#\n#####\n")
    code = "from handheld.cli.main import main; main(); print(open('/proc/self/status').read())"
    words = ["sokoban", "solve", path, "--memory", "32"]
    output = subprocess.check_output([sys.executable, "-c", code, *words], text=True)
    assert "solved" in output
    assert int(output.split("VmHWM:")[1].split()[0]) < 32 * 1024
