"""Screens, and the console that holds a stack of them."""

from abc import ABC, abstractmethod
from random import Random

from drivers.hal import Button, Device
from handheld.game import DIRECTIONS
from handheld.shell.store import Store
from handheld.shell.thinker import Thinker
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.menu import Menu
from handheld.ui.timeline import Timeline


class Console:
    """What all screens share."""

    def __init__(self, device: Device, store: Store, thinker: Thinker, seed: int | None) -> None:
        self.geometry = device.display.geometry
        self.power = device.power
        self.store = store
        self.thinker = thinker
        self._seeds = Random(seed)
        self.screens: list[Screen] = []
        self._speaker = device.speaker

    @property
    def screen(self) -> "Screen":
        return self.screens[-1]

    def open(self, *screens: "Screen", closing: int = 0) -> None:
        """Stack screens on the rest, or in place of the top few. Only the last is entered."""
        if self.screens:
            self.screen.leave()
        self.screens[len(self.screens) - closing :] = screens
        self.screen.enter()

    def close(self, count: int = 1) -> None:
        self.open(self.screens[-1 - count], closing=count + 1)

    def new_seed(self) -> int:
        return self._seeds.getrandbits(64)

    @property
    def has_sound(self) -> bool:
        return self.store.settings.get("sound", True)

    def toggle_sound(self) -> None:
        self.store.settings.set("sound", not self.has_sound)
        self.play(tunes.CONFIRM)

    def play(self, tune: tunes.Tune) -> None:
        if self.has_sound:
            self._speaker.play(tune)


class Screen(ABC):
    def __init__(self, console: Console) -> None:
        self.console = console
        self.timeline = Timeline()

    @property
    def repeats(self) -> frozenset[Button]:
        return frozenset(DIRECTIONS)

    @abstractmethod
    def press(self, button: Button) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self) -> bool:
        """Act on whatever has come due, and say whether anything had."""
        return self.timeline.fire()

    def enter(self) -> None:  # noqa: B027 - optional
        """Called when it comes to the top."""

    def leave(self) -> None:  # noqa: B027 - optional
        """Called when it is covered or closed."""

    def note_progress(self) -> None:  # noqa: B027 - optional
        """Put in the store whatever a power cut should not lose."""

    def go_back(self) -> None:
        self.console.play(tunes.BACK)
        self.console.close()


class MenuScreen(Screen):
    """A screen with a list that Up and Down move through, round and round."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.menu = Menu(self.timeline)

    def move_through(self, count: int, button: Button) -> None:
        if button in (Button.UP, Button.DOWN) and count > 1:
            self.menu.select((self.menu.index + DIRECTIONS[button][1]) % count)
            self.console.play(tunes.TICK)
