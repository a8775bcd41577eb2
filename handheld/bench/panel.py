"""Our path to each panel beside stock luma's, on frames from play and buses that only count."""

import errno
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from statistics import mean
from threading import Event, Thread
from typing import Any

from gpiozero import Device

from drivers.boards import Board, I2c, load_board
from drivers.common import SystemClock
from drivers.hal import Button, Frame, Geometry
from drivers.headless import Headless, parse_script
from drivers.pi import open_pi, panel_for
from drivers.pi.pins import LumaPins
from drivers.pi.stock import stock_luma
from handheld.bench.rig import Figure
from handheld.bench.rig.hardware import fake_hardware
from handheld.games.catalogue import game_named
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker

BOARDS = (
    "adafruit-oled-bonnet",
    "waveshare-oled-1.3",
    "waveshare-lcd-1.44",
    "waveshare-lcd-1.3",
    "gamepi20",
)
# For each game, the words that start it and the words that play it.
PLAY = {
    "counting": ("a", "right a wait:2500 " * 5),
    "snake": ("a wait:1500", "up wait:740 right wait:1160 down wait:740 left wait:1160 " * 6),
    "gomoku": ("a", "a right right down a up left up up a left left down a down down right " * 2),
    "sokoban": (
        "right right right a",
        "up up right left down right up b b right down left left up " * 2,
    ),
}
CURSOR_MOVES = {
    "launcher": (None, "", "down down down up"),
    "gomoku": (
        "gomoku",
        "right a " + "a right right a down left " * 4,
        "up up left left down down",
    ),
}
I2C_HZ = 400_000
REPEATS = 5
REST_SECONDS = 3


class _Film:
    """A Display that keeps every frame."""

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.frames: list[Frame] = []
        self.show = self.frames.append

    def set_brightness(self, brightness: float) -> None:
        pass


def measure() -> Iterator[Figure]:
    for board in map(load_board, BOARDS):
        width, height, _ = board.panel.geometry
        for figures in (_beside_luma, _on_the_wire, _live, _recovery):
            for what, value, unit in figures(board):
                yield f"{board.panel.controller} {width}x{height}: {what}", value, unit


def _beside_luma(board: Board) -> Iterator[Figure]:
    films = {game: _record(board, game, *words) for game, words in PLAY.items()}
    # Every pixel differs from the frame before.
    first = films["gomoku"][0]
    negative = first._replace(pixels=bytes(pixel ^ 1 for pixel in first.pixels))
    costs = {}
    for name, frames in (*films.items(), ("full", [first, negative] * 10)):
        costs[name] = [*_cost(_stock_luma, board, frames), *_cost(_ours, board, frames)]
    in_play = [mean(column) for column in zip(*(costs[game] for game in PLAY), strict=True)]
    for name, row in (("Snake", costs["snake"]), ("all games", in_play), ("full", costs["full"])):
        luma_bytes, luma_cpu, our_bytes, our_cpu = row
        yield (
            f"bytes a frame, {name} (luma {luma_bytes:,.0f}, ours {our_bytes:,.0f})",
            luma_bytes / our_bytes,
            "x fewer",
        )
        yield (
            f"CPU a frame, {name} (luma {luma_cpu:,.0f} us, ours {our_cpu:,.0f})",
            luma_cpu / our_cpu,
            "x less",
        )


def _on_the_wire(board: Board) -> Iterator[Figure]:
    """The longest that one frame takes, computed from its bits and the board's clock."""
    for name, (game, start, play) in (*CURSOR_MOVES.items(), ("snake", ("snake", *PLAY["snake"]))):
        first, *frames = _record(board, game, start, play)
        with fake_hardware() as bus, _ours(board) as (prepare, show):
            show(prepare(first))
            seconds = []
            for frame in frames:
                bus.bytes = bus.transfers = 0
                show(prepare(frame))
                if isinstance(board.bus, I2c):  # Each transfer has an address, a start and a stop.
                    seconds.append((9 * bus.bytes + 11 * bus.transfers) / I2C_HZ)
                else:
                    seconds.append(8 * bus.bytes / (board.bus.mhz * 1e6))
        yield f"worst frame on the wire, {name}", 1000 * max(seconds), "ms"


def _live(board: Board) -> Iterator[Figure]:
    """The whole console in real time: from a pin's edge to pixels on the bus, and at rest."""
    figures: list[Figure] = []
    with fake_hardware() as bus, open_pi(board, SystemClock()) as device:
        sent, times = Event(), []

        def notice_pixels(length: int) -> None:
            if length > 7 and not sent.is_set():  # No command is that long.
                times.append(time.perf_counter())
                sent.set()

        def press(button: Button) -> float:
            pin = Device.pin_factory.pin(board.buttons[button][0])
            time.sleep(0.15)
            sent.clear()
            edge = time.perf_counter()
            pin.drive_low()
            sent.wait(1)
            pin.drive_high()
            return 1000 * (times[-1] - edge)

        def play() -> None:
            try:
                time.sleep(0.5)
                bus.bytes, cpu = 0, time.process_time()
                time.sleep(REST_SECONDS)
                share = 100 * (time.process_time() - cpu) / REST_SECONDS
                figures.append(("launcher at rest, traffic", bus.bytes, "bytes"))
                figures.append(("launcher at rest, CPU", share, "% of a core"))
                bus.on_transfer = notice_pixels
                worst = max(press(Button.DOWN) for _ in range(10))
                figures.append(("press to first pixel, worst of 10, launcher", worst, "ms"))
                for _ in range(3):
                    press(Button.A)
                worst = max(press(button) for button in (Button.LEFT, Button.RIGHT) * 5)
                figures.append(("press to first pixel, worst of 10, Gomoku", worst, "ms"))
            finally:
                device.power.stop()  # type: ignore[attr-defined]

        player = Thread(target=play)
        player.start()
        Shell(device, Store(None), InlineThinker(), seed=1).run()
        player.join()
    yield from figures


def _recovery(board: Board) -> Iterator[Figure]:
    """From a bus error in mid-frame until the panel has a whole picture again."""
    first, *_, last = _record(board, None, "", "down")
    with fake_hardware() as bus, open_pi(board, SystemClock()) as device:
        device.display.show(first)
        time.sleep(0.5)
        times: list[float] = []

        def fail_once(length: int) -> None:
            times.append(time.perf_counter())
            if len(times) == 1:
                raise OSError(errno.EIO, "a loose wire, on purpose")

        bus.on_transfer = fail_once
        device.display.show(last)
        time.sleep(1)
        figure = "bus error to a whole picture again", 1000 * (times[-1] - times[0]), "ms"
    yield figure


def _record(board: Board, game: str | None, start: str, play: str) -> list[Frame]:
    """The frames of play, after the one that it starts from."""
    headless, film = Headless(board.panel.geometry), _Film(board.panel.geometry)
    device = headless.device._replace(display=film)
    shell = Shell(device, Store(None), InlineThinker(), seed=1, game=game_named(game))
    for words in (start, play):
        del film.frames[:-1]
        headless.playback.append(parse_script(words))
        shell.run()
    return film.frames


def _cost(path: Callable[[Board], Any], board: Board, frames: list[Frame]) -> tuple[float, float]:
    """Bytes and microseconds a frame. Turning a frame into luma's input is not charged to it."""
    with fake_hardware() as bus, path(board) as (prepare, show):
        first, *rest = map(prepare, frames)
        seconds = []
        for _ in range(REPEATS):
            show(first)
            bus.bytes, began = 0, time.process_time()
            for frame in rest:
                show(frame)
            seconds.append(time.process_time() - began)
    return bus.bytes / len(rest), 1e6 * min(seconds) / len(rest)


@contextmanager
def _ours(board: Board) -> Iterator[tuple[Any, Any]]:
    with closing(LumaPins()) as pins, closing(panel_for(board, pins)) as panel:
        panel.open()
        yield (lambda frame: frame), panel.show


@contextmanager
def _stock_luma(board: Board) -> Iterator[tuple[Any, Any]]:
    with closing(LumaPins()) as pins, warnings.catch_warnings(action="ignore"):
        device = stock_luma(board, pins)
        yield (lambda frame: frame.image().convert(device.mode)), device.display
