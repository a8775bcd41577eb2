"""Update, draw and pack on every screen at every size, under random presses."""

from collections.abc import Iterator

from drivers.hal import Button
from handheld.bench.rig import BOARD_OF_EACH_SIZE, Figure
from handheld.bench.rig.frames import TimedShell, open_panel, percentile
from handheld.bench.rig.monkey import Monkey
from handheld.games.catalogue import GAMES
from handheld.shell.preferences import LANGUAGE
from handheld.shell.store import Store

VISITS = 12  # To each game, and to the launcher's menu.
PRESSES_A_VISIT = 250
FEWEST_FRAMES = 100  # For a 99th percentile. Screens with fewer are counted together.


def measure() -> Iterator[Figure]:
    for board in BOARD_OF_EACH_SIZE:
        yield from _screens(board, "en")
    yield from _screens(BOARD_OF_EACH_SIZE[0], "zh_Hant")


def _screens(board: str, language: str) -> Iterator[Figure]:
    times: dict[str, list[float]] = {}
    with open_panel(board) as display:
        for visit in range(VISITS):
            for game in (*GAMES, None):
                store, monkey = Store(None), Monkey(visit, PRESSES_A_VISIT)
                store.settings.set(LANGUAGE.key, language)
                timed = TimedShell(monkey.device(display), store, game)
                if not game:
                    timed.shell.console.screen.press(Button.MENU)
                timed.run()
                for name, frames in timed.times.items():
                    times.setdefault(name, []).extend(frames)
    name = f"{display.geometry.width}x{display.geometry.height} {language}"
    yield f"{name}: changing screens, 99th percentile", percentile(times.pop("opening")), "ms"
    rare = [screen for screen, frames in times.items() if len(frames) < FEWEST_FRAMES]
    if rare:
        times["other screens"] = [frame for screen in rare for frame in times.pop(screen)]
    for screen, frames in sorted(times.items()):
        what = f"{screen}, 99th percentile (median {percentile(frames, 0.5):.2f})"
        yield f"{name}: {what}", percentile(frames), "ms"
