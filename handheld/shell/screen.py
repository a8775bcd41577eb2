"""Screens, and the console that holds a stack of them."""

from abc import ABC, abstractmethod
from random import Random

from drivers.hal import Button, Device
from handheld.game import DIRECTIONS
from handheld.shell.preferences import LANGUAGE, SOUND, Preferences
from handheld.shell.store import Store
from handheld.shell.thinker import Thinker
from handheld.ui import tunes
from handheld.ui.canvas import Canvas
from handheld.ui.theme import Theme, theme_for
from handheld.ui.timeline import Timeline


class Console:
    """What all screens share."""

    def __init__(self, device: Device, store: Store, thinker: Thinker, seed: int | None) -> None:
        self.geometry = device.display.geometry
        self.power = device.power
        self.store = store
        self.preferences = Preferences(store)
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
    def theme(self) -> Theme:
        game = next((screen.game for screen in reversed(self.screens) if screen.game), "")
        return theme_for(self.geometry, self.preferences[LANGUAGE], game)

    def play(self, tune: tunes.Tune) -> None:
        if self.preferences[SOUND]:
            self._speaker.play(tune)


class Screen(ABC):
    game = ""  # Whose translations this screen uses, and those above it.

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

    def go_to(self, screen: "Screen") -> None:
        self.console.play(tunes.CONFIRM)
        self.console.open(screen)

    def go_back(self) -> None:
        self.console.play(tunes.BACK)
        self.console.close()
