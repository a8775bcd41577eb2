"""Someone at a headless console."""

from drivers.hal import Brightness, Geometry
from drivers.headless import Headless, parse_script
from handheld.games.catalogue import GAMES
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from handheld.shell.thinker import InlineThinker

MONO = Geometry(128, 64, colour=False)
SIZES = {
    "128x64": MONO,
    "128x128": Geometry(128, 128, colour=True),
    "240x240": Geometry(240, 240, colour=True),
    "320x240": Geometry(320, 240, colour=True),
}
LURD_WORDS = {"l": "left", "u": "up", "r": "right", "d": "down"}


class Player:
    def __init__(self, game=None, *, geometry=MONO, seed=1, folder=None, thinker=None):
        self.frames = []
        self.tunes = []
        self.brightness = Brightness.FULL
        self.geometry = geometry
        headless = Headless(geometry)
        self._playback = headless.playback
        device = headless.device._replace(display=self, speaker=self)
        game = next((entry for entry in GAMES if entry.name == game), None)
        self.shell = Shell(device, Store(folder), thinker or InlineThinker(), seed=seed, game=game)

    def do(self, script):
        self._playback.append(parse_script(script))
        self.shell.run()
        return self

    def choose(self, label):
        """Pick a row of the pause menu."""
        self.do("menu")
        labels = [row.label.message for row, _ in self.shell.console.screen._entries()]
        return self.do("down " * labels.index(label) + "a")

    def walk(self, lurd):
        return self.do(" ".join(LURD_WORDS[letter] for letter in lurd.lower()))

    def place(self, *points):
        """Put Gomoku stones on these points."""
        for x, y in points:
            dx, dy = x - self.scene.cursor[0], y - self.scene.cursor[1]
            self.walk("r" * dx + "l" * -dx + "d" * dy + "u" * -dy).do("a")
        return self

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
