"""The console's one loop: sleep, handle what happened, draw."""

from drivers.hal import ButtonEvent, Device, Frame, earliest
from handheld.games.catalogue import Game
from handheld.shell.autosave import Autosave
from handheld.shell.keypad import Keypad, Press
from handheld.shell.launcher import Launcher
from handheld.shell.screen import Console
from handheld.shell.sleep import SleepTimer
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
        live: bool = False,
    ) -> None:
        self.theme = theme_for(device.display.geometry)
        self.console = Console(device, store, thinker, seed)
        self._device = device
        self._keypad = Keypad()
        self._shown: Frame | None = None
        self._now = device.clock.now()
        self._sleep = SleepTimer(device.display, self._now)
        wake = device.input.wake if live else None
        self._autosave = Autosave(store, lambda: self.console.screen.note_progress(), wake)
        launcher = Launcher(self.console)
        self.console.open(launcher)
        launcher.point_at_latest()
        if game:
            launcher.launch(game)

    def run(self) -> None:
        try:
            self._draw()
            while self._device.power.is_on():
                self._turn()
        finally:
            self.console.screen.note_progress()
            self.console.store.flush()

    def _turn(self) -> None:
        events = self._wait()
        before, self._now = self._now, self._device.clock.now()
        presses = list(self._keypad.presses(events, self._now))
        changed = False
        if not self._sleep.is_asleep:
            changed = self._advance(self._now - before, presses)
        elif presses:  # The press that wakes the screen does nothing else.
            self._keypad.stop_repeating()
        self._sleep.update(self._now, pressed=bool(presses))
        self._autosave.update(self._now, played=changed)

    def _wait(self) -> list[ButtonEvent]:
        wait = None if self._sleep.is_asleep else self.console.screen.timeline.next_wake()
        return self._device.input.wait(
            earliest(
                None if wait is None else self._now + wait,
                self._keypad.deadline(),
                self._sleep.deadline(),
                self._autosave.deadline(),
                self._device.power.tend(),
            )
        )

    def _advance(self, elapsed: int, presses: list[Press]) -> bool:
        console = self.console
        changed = console.screen.timeline.elapse(elapsed)
        for button, is_repeat in presses:
            screen = console.screen
            if is_repeat and not (self._keypad.is_repeating and button in screen.repeats):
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
        return changed

    def _draw(self) -> None:
        canvas = Canvas(self.theme)
        self.console.screen.draw(canvas)
        frame = canvas.frame()
        if frame != self._shown:
            self._device.display.show(frame)
            self._shown = frame
            self._sleep.notice_change(self._now)
