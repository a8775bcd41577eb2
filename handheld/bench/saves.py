"""What an hour of unbroken play writes to the card."""

from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

from drivers.hal import Geometry
from drivers.headless import Headless
from handheld.bench.rig import Figure
from handheld.bench.rig.monkey import HastyThinker, Monkey
from handheld.bench.rig.processes import new_home
from handheld.games.catalogue import GAMES
from handheld.shell import savefile
from handheld.shell.loop import Shell
from handheld.shell.store import Store

MINUTES = 5
BLOCK = 4096


def measure() -> Iterator[Figure]:
    for game in GAMES:
        sizes: list[int] = []
        with new_home() as home, patch.object(savefile, "_replace", _counting(sizes)):
            store, elapsed = Store(home), 0
            while elapsed < MINUTES * 60_000:  # In short visits, so that it stays in this game.
                monkey = Monkey(elapsed, 200)
                device = monkey.device(Headless(Geometry(128, 64, colour=False)))
                Shell(device, store, HastyThinker(), seed=elapsed, game=game).run()
                elapsed += monkey.now()
        in_an_hour = 3_600_000 / elapsed
        yield f"{game.name}: files written an hour", len(sizes) * in_an_hour, "files"
        yield f"{game.name}: their contents", sum(sizes) * in_an_hour / 1e6, "MB"
        blocks = sum(-(-size // BLOCK) for size in sizes)
        yield f"{game.name}: in 4 kB blocks", blocks * BLOCK * in_an_hour / 1e6, "MB"


def _counting(sizes: list[int]) -> Callable[[Path, bytes], None]:
    def replace(path: Path, contents: bytes) -> None:
        sizes.append(len(contents))
        path.write_bytes(contents)

    return replace
