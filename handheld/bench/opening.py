"""Opening each game, and large saved games, in a console that has only just started."""

import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from drivers.headless import Headless, parse_script
from handheld.bench.rig import Figure
from handheld.bench.rig.frames import TimedShell, open_panel, percentile
from handheld.bench.rig.processes import call, new_home
from handheld.games.catalogue import GAMES, game_named
from handheld.shell.store import Store

BOARDS = ("waveshare-oled-1.3", "gamepi20")
ROUNDS = 5


def measure() -> Iterator[Figure]:
    from handheld.bench.rig import hands

    for board in BOARDS:
        for game in GAMES:
            with new_home() as home:
                runs = [call(home, first_presses, board, game.name, "") for _ in range(ROUNDS)]
            yield f"{board}: {game.name}, its options", median(run[0] for run in runs), "ms"
            yield f"{board}: {game.name}, its first frame", median(run[1] for run in runs), "ms"
        for name, (prepare, script) in hands.LARGE.items():
            with new_home() as home:
                game_name = prepare(home, board)
                runs = [call(home, first_presses, board, game_name, script) for _ in range(ROUNDS)]
            yield f"{board}: {name}, Continue", median(run[0] + run[1] for run in runs), "ms"
            yield f"{board}: {name}, frames, 99th percentile", median(r[2] for r in runs), "ms"


def first_presses(board: str, game: str, script: str) -> tuple[float, float, float]:
    """Milliseconds for A on the game, for A again, and for the frames of the script after."""
    store = Store(Path(os.environ["HANDHELD_HOME"]))
    store.flush = lambda: None  # type: ignore[method-assign] # So that each round starts alike.
    with open_panel(board) as display:
        headless = Headless(display.geometry)
        timed = TimedShell(headless.device._replace(display=display), store)
        timed.shell.console.screen.menu.select(GAMES.index(game_named(game)))  # type: ignore[attr-defined]
        headless.playback.append(parse_script(f"wait:300 a wait:300 a {script}"))
        timed.run()
    first, second, *_ = timed.times["opening"]
    return first, second, percentile(timed.times[f"{game} play"] or [0.0])
