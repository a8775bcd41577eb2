"""Someone at a headless console."""

import re

from drivers.hal import Geometry
from drivers.headless import Headless, parse_script
from handheld.games.catalogue import game_named
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker
from handheld.ui.strings import translate

MONO = Geometry(128, 64, colour=False)
SIZES = {
    "128x64": MONO,
    "128x128": Geometry(128, 128, colour=True),
    "240x240": Geometry(240, 240, colour=True),
    "320x240": Geometry(320, 240, colour=True),
}
LURD_WORDS = {"l": "left", "u": "up", "r": "right", "d": "down"}


def reraise(error):
    raise error


class Player:
    def __init__(
        self,
        game=None,
        *,
        geometry=MONO,
        seed=1,
        folder=None,
        thinker=None,
        on_fault=reraise,
        language=None,
        live=False,
    ):
        self.frames = []
        self.tunes = []
        self.brightness = 1.0
        self.geometry = geometry
        headless = Headless(geometry)
        self._playback = headless.playback
        store = Store(folder)
        if language:
            store.settings.set("language", language)
        device = headless.device._replace(display=self, speaker=self)
        self.shell = Shell(
            device,
            store,
            thinker or InlineThinker(),
            seed=seed,
            game=game_named(game),
            on_fault=on_fault,
            live=live,
        )

    def do(self, script):
        """Play a script, in which [Label] picks that row of the list on the screen."""
        for words, label in re.findall(r"([^\[]*)(?:\[(.*?)\])?", script)[:-1] or [("", "")]:
            self._playback.append(parse_script(words))
            self.shell.run()
            if label:
                screen = self.shell.console.screen
                labels = [translate(entry.row.label, str) for entry in screen.entries()]
                self.do("down " * ((labels.index(label) - screen.menu.index) % len(labels)) + "a")
        return self

    def choose(self, label):
        """Pick a row of the pause menu."""
        return self.do(f"menu [{label}]")

    def walk(self, lurd):
        return self.do(" ".join(LURD_WORDS[letter] for letter in lurd.lower()))

    def place(self, *points):
        """Put Gomoku stones on these points."""
        for x, y in points:
            dx, dy = x - self.scene.cursor[0], y - self.scene.cursor[1]
            self.walk("r" * dx + "l" * -dx + "d" * dy + "u" * -dy).do("a")
        return self

    @property
    def now(self):
        return self._playback.now()

    @property
    def screen(self):
        return type(self.shell.console.screen).__name__

    @property
    def scene(self):
        return self.shell.console.screen.scene

    @property
    def headline(self):
        result = self.scene.result()
        return result and result.headline.message

    def show(self, frame):
        self.frames.append(frame)

    def set_brightness(self, brightness):
        self.brightness = brightness

    def play(self, tune):
        self.tunes.append(tune)
