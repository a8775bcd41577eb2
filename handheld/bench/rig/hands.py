"""Large games in hand, put in a data folder as the console would have saved them."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from drivers.boards import load_board
from drivers.headless import Headless, parse_script
from handheld.bench.rig.processes import python
from handheld.bench.rig.warehouse import warehouse
from handheld.games.catalogue import game_named
from handheld.games.gomoku.rules import SIZE
from handheld.games.snake.autopilot import fly
from handheld.games.snake.rules import Snake
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker

WALK = "down right right right right b b b b b hold:b:2000 hold:right:3000"


def play(home: Path, board: str, game: str, script: str, then: Callable[[Any], None]) -> None:
    """Follow the script into a game, let `then` work on its scene, and save."""
    headless = Headless(load_board(board).panel.geometry)
    shell = Shell(headless.device, Store(home), InlineThinker(), seed=1, game=game_named(game))
    headless.playback.append(parse_script(script))
    shell.run()
    then(vars(shell.console.screen)["scene"])
    shell.run()


def crowded_gomoku(home: Path, board: str, stones: int = 200) -> str:
    def fill(scene: Any) -> None:
        history, random = scene.history, Random(1)
        while len(history.moves) < stones:
            point = random.randrange(SIZE), random.randrange(SIZE)
            if history.position.is_legal(point):
                history.play(point)
                if history.position.outcome:
                    for _ in range(random.randint(1, 4)):
                        history.undo()

    play(home, board, "gomoku", "right a", fill)
    return "gomoku"


def long_snake(home: Path, board: str) -> str:
    def grow(scene: Any) -> None:
        width, height = scene.snake.field.size
        snake = Snake.hatching(scene.snake.field, Random(1))
        next(_ for _ in fly(snake) if len(snake.body) >= width * height - 10)
        scene.begin(snake)

    play(home, board, "snake", "a", grow)
    return "snake"


def long_sokoban(home: Path, board: str, moves: int) -> str:
    """A 50x50 room with 108 boxes, walked up and down."""
    (path := home / "hall.xsb").write_text("\n".join(warehouse(50, 50)))
    python(home, "-m", "handheld", "sokoban", "import", str(path))
    walk = " ".join(islice(cycle("r" * 40 + "l" * 40), moves))
    snapshot = {"done": walk, "undone": "", "helped": False}
    play(home, board, "sokoban", "down left a", lambda scene: scene.restore(snapshot))
    return "sokoban"


# What makes each, and a script to play on with.
LARGE: dict[str, tuple[Callable[[Path, str], str], str]] = {
    "Gomoku, 200 stones": (crowded_gomoku, "left up right right down b a left " * 15),
    "Snake, all but 10 cells": (long_snake, "wait:3000"),
    "Sokoban, 50x50, 10,000 moves": (partial(long_sokoban, moves=10_000), WALK),
    "Sokoban, 50x50, 100,000 moves": (partial(long_sokoban, moves=100_000), WALK),
}
