"""What each board's panel ends up showing, decoded from the wire."""

import runpy
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from drivers.boards import board_names, load_board
from drivers.hal import Frame
from drivers.pi import panel_for, pixels
from drivers.pi.pins import LumaPins
from drivers.pi.stock import stock_luma
from handheld.cli.main import main
from handheld.ui.palette import COLOUR_PALETTE, MONO_PALETTE
from tests.support.player import Player


@pytest.fixture(params=board_names())
def pi(request, virtual_pi):
    return virtual_pi(load_board(request.param))


@contextmanager
def opened(board):
    with closing(LumaPins()) as pins, closing(panel_for(board, pins)) as panel:
        panel.open()
        yield panel


def changed(board, **panel):
    return board._replace(panel=board.panel._replace(**panel))


def scribbles(geometry, count=12):
    """Frames that differ by a pixel, by scattered specks or by large blocks."""
    width, height, colour = geometry
    palette = COLOUR_PALETTE if colour else MONO_PALETTE
    random, image = Random(1), Image.new("L", (width, height))
    for number in range(count):
        marks, largest = [(1, 1), (3, 9), (200, 2), (4, width)][number % 4]
        for _ in range(marks):
            x, y = random.randrange(-2, width), random.randrange(-2, height)
            box = x, y, x + random.randint(1, largest), y + random.randint(1, largest)
            image.paste(random.randrange(len(palette) // 3), box)
        yield Frame((width, height), image.tobytes(), palette)


def assert_same_as_stock_luma(board, virtual_pi):
    frames, pi, ours = list(scribbles(board.panel.geometry)), virtual_pi(board), []
    with opened(board) as panel:
        for frame in frames:
            panel.show(frame)
            assert pi.shows(frame)
            ours.append(pi.panel.picture())

    reference = virtual_pi(board)
    with closing(LumaPins()) as pins:
        luma = stock_luma(board, pins)
        for frame, picture in zip(frames, ours, strict=True):
            luma.display(frame.image().convert(luma.mode))
            assert reference.panel.picture() == picture
    assert pi.panel.is_inverted == reference.panel.is_inverted
    if board.panel.geometry.colour:  # All but the window and the pixel format.
        ignored = dict.fromkeys([0x2A, 0x2B, 0x3A])
        assert pi.panel.registers | ignored == reference.panel.registers | ignored
    else:
        assert pi.panel.contrast == reference.panel.contrast


@pytest.mark.filterwarnings("ignore:Image.Image.getdata:DeprecationWarning")
@pytest.mark.parametrize("name", board_names())
def test_the_glass_shows_what_stock_luma_would(name, virtual_pi):
    assert_same_as_stock_luma(load_board(name), virtual_pi)


@pytest.mark.parametrize("rotate", [1, 2, 3])
def test_an_owners_rotation_keeps_the_offsets_right(rotate, virtual_pi):
    assert_same_as_stock_luma(changed(load_board("waveshare-lcd-1.44"), rotate=rotate), virtual_pi)


def test_the_glass_shows_what_replay_saves(pi, tmp_path):
    script, png = tmp_path / "script", tmp_path / "last.png"
    script.write_text("down down down a a right")
    main(["replay", str(script), "--board", pi.board.name, "--seed", "1", "--png", str(png)])
    with opened(pi.board) as panel, Image.open(png) as saved:
        for frame in Player(geometry=pi.board.panel.geometry).do(script.read_text()).frames:
            panel.show(frame)
        assert pi.glass().tobytes() == saved.tobytes()


def test_a_snake_step_sends_little_and_a_repeated_frame_nothing(pi):
    geometry = pi.board.panel.geometry
    *_, before, after = Player("snake", geometry=geometry).do("a wait:2000").frames
    with opened(pi.board) as panel:
        panel.show(before)
        whole, pi.bytes_received = pi.bytes_received, 0
        panel.show(after)
        step = pi.bytes_received
        panel.show(after)
        assert 0 < step == pi.bytes_received < whole / (100 if geometry.colour else 20)


def test_it_is_dark_until_it_has_a_picture_and_dims_and_sleeps(pi):
    frame = next(scribbles(pi.board.panel.geometry))

    def light():
        return pi.panel.is_on and (
            pi.backlight if frame.palette != MONO_PALETTE else pi.panel.contrast
        )

    with opened(pi.board) as panel:
        levels = [light()]
        for brightness in (1.0, 0.2, 0.0, 1.0):
            panel.show(frame, brightness)
            levels.append(light())
    dark, full, dim, asleep, awake = levels
    assert full == awake > dim > asleep == dark == 0


def test_a_board_file_can_mend_a_clones_picture(virtual_pi):
    board = changed(load_board("gamepi20"), bgr=True, invert=True, offset=(80, 3))
    board = board._replace(bus=board.bus._replace(mode=3, mhz=15))
    pi, frame = virtual_pi(board), next(scribbles(board.panel.geometry))
    with opened(board) as panel:
        panel.show(frame)
        assert pi.shows(frame)
    assert (pi.panel.registers[0x36], pi.panel.is_inverted) == (b"\x78", False)
    assert (pi.mode, pi.max_speed_hz) == (3, 15_000_000)


@pytest.mark.parametrize("name", ["waveshare-lcd-1.44", "gamepi13"])
def test_an_lcd_gets_its_reset_and_the_waits_that_its_datasheet_asks(name, virtual_pi, monkeypatch):
    pi, log = virtual_pi(load_board(name)), []
    command = pi.panel.command
    monkeypatch.setattr(pi.panel, "command", lambda code: (log.append(code), command(code)))
    monkeypatch.setattr(time, "sleep", log.append)
    with opened(pi.board):
        assert [state for _, state in pi.pins.pin(pi.board.bus.reset).states][-2:] == [0, 1]
    sleep_out = log.index(b"\x11")
    assert log[sleep_out - 1] >= 0.12
    assert log[sleep_out + 1] >= 0.005


def test_compiled_and_interpreted_find_the_same_windows_and_bytes():
    interpreted = runpy.run_path(Path(pixels.__file__).with_name("pixels.py"))
    frames = [frame.pixels for frame in scribbles(load_board("breadboard").panel.geometry, 5)]
    colours = memoryview(bytearray(range(256)) * 2).cast("H")

    def results(module):
        differ = module["Differ"](128, 20)
        for before, after in pairwise(frames):
            yield differ.windows(before, after)
            yield module["pack_pages"](after, len(after) - 1, -1, 128, 8)
            yield module["pack_rgb565"](after, colours, 127, 128, -1, 64, 128)

    assert list(results(interpreted)) == list(results(vars(pixels)))
