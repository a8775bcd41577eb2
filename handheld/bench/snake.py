"""The cost of a step at any length, the autopilot, and the whole game at top speed.

Set SNAKE_PEER to a release build of github.com/twanvl/snake to run its best agent too.
"""

import os
import subprocess
import time
from collections.abc import Iterator
from itertools import islice, pairwise
from operator import sub
from random import Random
from threading import Timer

from drivers.boards import Board, load_board
from drivers.common import SystemClock
from drivers.hal import Button
from drivers.pi import open_pi
from handheld.bench.rig import BOARD_OF_EACH_SIZE, Figure
from handheld.bench.rig.hardware import fake_hardware
from handheld.games.catalogue import GAMES
from handheld.games.snake.autopilot import fly
from handheld.games.snake.rules import Field, Size, Snake, Step
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker
from handheld.ui.timeline import FRAME_MS

AUTOPILOT_GAMES = {(30, 14): 1000, (30, 30): 100}
PEER_GAMES = {(30, 14): 100, (30, 30): 20}
FIRST_SEED = 1000  # Past those that the planner's costs were tuned on.
MEALS = 20
PLAY_SECONDS = 4


def measure() -> Iterator[Figure]:
    for size in ((30, 14), (200, 200)):
        cells = size[0] * size[1]
        for length in (3, cells // 2, cells - MEALS - 1):
            yield from _step_costs(size, length)
    yield from map(_top_speed, map(load_board, BOARD_OF_EACH_SIZE))
    for size, games in AUTOPILOT_GAMES.items():
        yield from _autopilot(size, games)
        if peer := os.environ.get("SNAKE_PEER"):
            yield from _peer(peer, size, PEER_GAMES[size])


def _step_costs(size: Size, length: int) -> Iterator[Figure]:
    """Go round a cycle through every cell. The meals take the longest snake to one free cell."""
    field, (width, height) = Field(size), size
    rows = (range(1, width)[:: -1 if y % 2 else 1] for y in range(height))
    track = [(x, y) for y, row in enumerate(rows) for x in row]
    track += [(0, y) for y in reversed(range(height))]
    ways = [field.direction(*pair) for pair in pairwise([*track, track[0]])]
    for what, eats in (("a step", False), ("a step that places food", True)):
        times = []
        for seed in range(5):
            snake = Snake(field, track[:length][::-1], ways[length - 2], Random(seed))
            meals = zip(ways[length - 1 :], track[length:], strict=False)
            began = time.perf_counter()
            for way, ahead in islice(meals, MEALS):
                snake.food = ahead if eats else None
                snake.turn(way)
                snake.step()
            times.append((time.perf_counter() - began) / MEALS)
        yield f"{width}x{height}, length {length:,}: {what}", 1e6 * min(times), "us"


def _top_speed(board: Board) -> Figure:
    """The whole console in real time, panel and all, with the autopilot steering a long snake."""
    game = next(game for game in GAMES if game.name == "snake")
    with fake_hardware(), open_pi(board, SystemClock()) as device:
        shell = Shell(device, Store(None), InlineThinker(), seed=1, game=game)
        for word in ("down", "left", "a", *["right"] * 10):
            shell.console.screen.press(Button(word))
        screen = shell.console.screen
        for _ in range(400):  # 4,000 steps, which fill no screen's field.
            screen.timeline.elapse(FRAME_MS)
            screen.update()
        for _ in range(4):
            screen.press(Button.LEFT)
        marks: list[float] = []
        Timer(1, lambda: marks.append(time.process_time())).start()
        Timer(1 + PLAY_SECONDS, device.power.stop).start()  # type: ignore[attr-defined]
        shell.run()
        share = 100 * (time.process_time() - marks[0]) / PLAY_SECONDS
    width, height, _colour = board.panel.geometry
    return f"{width}x{height}: speed 9", share, "% of a core"


def _timed_game(size: Size, seed: int) -> tuple[bool, list[float]]:
    """Whether it was won, and each step's CPU seconds, the rules and the clock included."""
    snake = Snake.hatching(Field(size), Random(seed))
    flight, times = fly(snake), [time.thread_time()]
    times += (time.thread_time() for _ in flight)
    return snake.ending is Step.WON, list(map(sub, times[1:], times))


def _autopilot(size: Size, games: int) -> Iterator[Figure]:
    wins, steps, seconds, worst = 0, 0, 0.0, 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        has_won, times = _timed_game(size, seed)
        wins, steps, seconds = wins + has_won, steps + len(times), seconds + sum(times)
        if max(times) > worst:  # Play it again: the same work, but not the same interrupts.
            worst = max(worst, max(map(min, times, _timed_game(size, seed)[1])))
    name = f"{size[0]}x{size[1]}, autopilot"
    yield f"{name}: games won of {games:,}", wins, "games"
    yield f"{name}: mean length of a game", steps / games, "steps"
    yield f"{name}: mean step", 1e6 * seconds / steps, "us"
    yield f"{name}: worst step, the quicker of two runs", 1e3 * worst, "ms"


def _peer(program: str, size: Size, games: int) -> Iterator[Figure]:
    words = f"cell-variant -q -j 1 -n {games} -w {size[0]} -h {size[1]}".split()
    began = time.perf_counter()
    output = subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout
    seconds = time.perf_counter() - began
    steps = float(output.split("mean")[1].split(",")[0])
    name = f"{size[0]}x{size[1]}, twanvl/snake"
    yield f"{name}: mean length of {games} games", steps, "steps"
    yield f"{name}: mean step", 1e6 * seconds / (steps * games), "us"
