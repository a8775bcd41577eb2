"""Times each turn of the loop: update, draw, and packing for the board's own panel."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager

from drivers.boards import load_board
from drivers.hal import ButtonEvent, Device, Frame, Input
from drivers.pi import panel_for
from drivers.pi.panel import Panel
from drivers.pi.pins import LumaPins
from handheld.bench.rig.hardware import fake_hardware
from handheld.bench.rig.monkey import HastyThinker
from handheld.games.catalogue import Game
from handheld.shell.loop import Shell
from handheld.shell.store import Store


class PanelDisplay:
    """Packs each frame at once, where a live console would hand it to a thread."""

    def __init__(self, panel: Panel) -> None:
        self.geometry = panel.board.panel.geometry
        self.frames = 0
        self._panel = panel

    def show(self, frame: Frame) -> None:
        self.frames += 1
        self._panel.show(frame)

    def set_brightness(self, brightness: float) -> None:
        pass


@contextmanager
def open_panel(board: str) -> Iterator[PanelDisplay]:
    with (
        fake_hardware(),
        closing(LumaPins()) as pins,
        closing(panel_for(load_board(board), pins)) as panel,
    ):
        panel.open()
        yield PanelDisplay(panel)


class TimedShell:
    """`times` has, by screen, the CPU milliseconds of each turn that sent a frame."""

    def __init__(self, device: Device, store: Store, game: Game | None = None) -> None:
        assert isinstance(device.display, PanelDisplay)
        self.times: dict[str, list[float]] = defaultdict(list)
        self._input: Input = device.input
        self._display = device.display
        self._thinker = HastyThinker()
        self._began: tuple[float, int, object] | None = None
        self.shell = Shell(device._replace(input=self), store, self._thinker, seed=1, game=game)

    def run(self) -> None:
        self._began = None
        self.shell.run()

    def wait(self, until: int | None) -> list[ButtonEvent]:
        ended, screen = self._clock(), self.shell.console.screen
        if self._began and self._began[1] < self._display.frames:
            name = type(screen).__name__.removesuffix("Screen")
            if name in ("Options", "Play"):
                name = f"{self.shell.console.screens[1].game} {name}"
            is_new = screen is not self._began[2]
            self.times["opening" if is_new else name.lower()].append(ended - self._began[0])
        events = self._input.wait(until)
        self._began = self._clock(), self._display.frames, screen
        return events

    def wake(self) -> None:
        pass

    def _clock(self) -> float:
        return 1000 * (time.thread_time() - self._thinker.seconds)


def percentile(times: list[float], share: float = 0.99) -> float:
    return sorted(times)[int(share * len(times))]
