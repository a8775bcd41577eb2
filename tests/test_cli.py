import json
import os
import signal
import subprocess
import sys
from itertools import product
from threading import Thread, main_thread

import pytest
from PIL import Image

from drivers.boards import board_names, load_board
from drivers.hal import Button
from handheld.cli.main import main
from tests.support.virtual_pi import eventually


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def replay(tmp_path):
    def run(script, *arguments):
        (tmp_path / "script").write_bytes(script.encode())
        assert main(["replay", "script", "--png", "last.png", *arguments]) == 0
        with Image.open("last.png") as picture:
            return picture.convert("RGB")

    return run


def handheld(*arguments, stdin="", without=(), python=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, *python, "-m", "handheld", *arguments]
    return subprocess.run(
        command, input=stdin, env=environment, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize("name", board_names())
def test_replay_shows_each_board_at_its_own_size_and_depth(name, replay):
    width, height, colour = load_board(name).panel.geometry
    picture = replay("", "--board", name)
    colours = {rgb for _, rgb in picture.getcolors()}
    assert picture.size == (width, height)
    assert len(colours) > 8 if colour else colours == {(0, 0, 0), (255, 255, 255)}


def test_the_seed_decides_the_game(replay):
    first, again, other = (replay("a", "--game", "counting", "--seed", seed) for seed in "112")
    assert first == again != other


def test_a_script_from_notepad_reads_like_a_clean_one(replay):
    assert replay("\ufeffDOWN\r\n\tdown # to Gomoku\r\n") == replay("down down") != replay("")


def test_replay_saves_only_where_it_is_given_a_home(replay, tmp_path, monkeypatch):
    faster = replay("right", "--game", "snake")
    assert replay("", "--game", "snake") == faster
    saves = json.loads((tmp_path / "home/player-1/snake.json").read_text())
    assert saves["values"] == {"option/speed": 4}

    monkeypatch.delenv("HANDHELD_HOME")
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    assert replay("right", "--game", "snake") == faster != replay("", "--game", "snake")
    assert not (tmp_path / "user").exists()


@pytest.mark.parametrize(("script", "ms"), [("down wait:900 down wait:400", 1500), ("", 20)])
def test_a_gif_lasts_as_long_as_its_script(script, ms, replay):
    last = replay(script, "--gif", "run.gif", "--board", "gamepi13")
    with Image.open("run.gif") as gif:
        total = 0
        for index in range(gif.n_frames):
            gif.seek(index)
            total += gif.info["duration"]
        assert total == ms
        assert gif.convert("RGB").tobytes() == last.tobytes()


def test_boards_lists_all_eight_with_their_wiring(capsys):
    assert main(["boards"]) == 0
    output = capsys.readouterr().out
    assert output.count("GPIO:") == 8
    assert "SH1106, 128x64 mono, SPI0 at 4 MHz" in output
    assert "a 21, a 13, b 20" in output


@pytest.mark.parametrize(
    ("arguments", "script", "cause"),
    [
        ("replay -", "up\njump", "line 2: 'jump'"),
        ("replay -", "wait:-5", "'wait:-5'"),
        ("replay -", "wait:99999999", "the most is 3600000"),
        ("replay missing.txt", "", "missing.txt"),
        ("replay - --png nowhere/a.png", "", "no folder nowhere"),
        ("replay - --board pocket", "", "gamepi20"),
        ("play chess", "", "no game 'chess'"),
        ("play --scale 0", "", "1 to 10"),
        ("run", "", "--board"),
    ],
)
def test_a_mistake_gets_one_line(arguments, script, cause):
    done = handheld(*arguments.split(), stdin=script)
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_emulator_points_to_replay(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11,offscreen")
    done = handheld(without=("DISPLAY",))
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "`handheld replay`" in done.stderr


def test_the_launcher_imports_no_game_and_no_other_back_end():
    imports = handheld("replay", "-", python=("-X", "importtime")).stderr
    assert "handheld.shell.launcher" in imports
    for name in ("pygame", "gpiozero", "luma", "numpy", "handheld.games.gomoku"):
        assert name not in imports


@pytest.mark.parametrize("name", board_names())
def test_run_shows_the_launcher_on_every_board_despite_an_empty_save(
    name, virtual_pi, replay, tmp_path
):
    pi, launcher = virtual_pi(load_board(name)), replay("down", "--board", name)
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").touch()

    def owner():
        try:
            eventually(lambda: pi.panel.is_on)
            for button, pressed in product((Button.A, Button.DOWN), (True, False)):
                pi.set_button(button, pressed)  # A dismisses the notice.
            eventually(lambda: pi.glass().tobytes() == launcher.tobytes())
        finally:
            signal.pthread_kill(main_thread().ident, signal.SIGTERM)

    thread = Thread(target=owner)
    thread.start()
    assert main(["run", "--board", name]) == 0
    thread.join()
    assert not pi.panel.is_on


@pytest.mark.parametrize(
    "words",
    [
        ["boards"],
        ["snake", "autoplay", "--size", "30x14", "--json"],
        ["sokoban", "sets"],
        ["sokoban", "export", "Foreman"],
    ],
    ids=" ".join,
)
def test_a_reader_that_leaves_early_is_no_fault(words):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = [sys.executable, "-m", "handheld", *words]
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
