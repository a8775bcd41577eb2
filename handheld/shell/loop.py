"""The console's one loop: sleep, handle what happened, draw."""

from drivers.hal import Device, Frame
from handheld.games.catalogue import Game
from handheld.shell.keypad import Keypad
from handheld.shell.launcher import Launcher
from handheld.shell.screen import Console
from handheld.shell.store import Store
from handheld.shell.thinker import Thinker
from handheld.ui.canvas import Canvas
from handheld.ui.theme import theme_for


class Shell:
    def __init__(
        self,
        device: Device,
        store: Store,
        thinker: Thinker,
        *,
        seed: int | None = None,
        game: Game | None = None,
    ) -> None:
        self.theme = theme_for(device.display.geometry)
        self.console = Console(self.theme.geometry, device.speaker, store, thinker, seed)
        self._device = device
        self._keypad = Keypad()
        self._shown: Frame | None = None
        self._now = device.clock.now()
        launcher = Launcher(self.console)
        self.console.open(launcher)
        if game:
            launcher.launch(game)

    def run(self) -> None:
        try:
            self._draw()
            while self._device.power.is_on():
                self._turn()
        finally:
            self.console.store.flush()

    def _turn(self) -> None:
        console = self.console
        wait = console.screen.timeline.next_wake()
        if wait is None:  # Save only while nothing moves, so that a slow card can't make it jerk.
            console.store.flush()
        deadlines = (self._keypad.deadline(), None if wait is None else self._now + wait)
        until = min((deadline for deadline in deadlines if deadline is not None), default=None)
        events = self._device.input.wait(until)

        before, self._now = self._now, self._device.clock.now()
        changed = console.screen.timeline.elapse(self._now - before)
        for button, is_repeat in self._keypad.presses(events, self._now):
            screen = console.screen
            if is_repeat and button not in screen.repeats:
                self._keypad.stop_repeating()
                continue
            screen.press(button)
            changed = True
            if console.screen is not screen:  # A held button stays with the screen it began on.
                self._keypad.stop_repeating()
        while console.screen.update():
            changed = True
        if changed:
            self._draw()

    def _draw(self) -> None:
        canvas = Canvas(self.theme)
        self.console.screen.draw(canvas)
        frame = canvas.frame()
        if frame != self._shown:
            self._device.display.show(frame)
            self._shown = frame
