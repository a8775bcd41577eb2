"""The console's one loop: sleep, handle what happened, draw."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from drivers.hal import ButtonEvent, Device, Frame, earliest
from handheld.games.catalogue import Game
from handheld.shell.autosave import Autosave
from handheld.shell.keypad import Keypad, Press
from handheld.shell.launcher import Launcher
from handheld.shell.notice import NoticeScreen, draw_unsaved_sign
from handheld.shell.play import PlayScreen
from handheld.shell.players import PlayersScreen, players
from handheld.shell.preferences import LEFT_HANDED
from handheld.shell.screen import Console
from handheld.shell.sleep import SleepTimer
from handheld.shell.store import Store
from handheld.shell.thinker import Thinker
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _


def log_fault(error: Exception) -> None:
    import traceback

    traceback.print_exception(error)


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
        on_fault: Callable[[Exception], None] = log_fault,
    ) -> None:
        """A `live` console writes its saves in a thread."""
        self.console = console = Console(device, store, thinker, seed)
        self._device = device
        self._on_fault = on_fault
        self._keypad = Keypad()
        self._shown: Frame | None = None
        self._shows_unsaved = False
        self._is_stale = True
        self._now = device.clock.now()
        self._sleep = SleepTimer(device.display, console.preferences, self._now)
        self._autosave = Autosave(store, self._note_progress, device.input.wake if live else None)
        self._launcher = Launcher(console)
        console.open(self._launcher)
        if game:
            with self._surviving_faults():
                self._launcher.launch(game)
        elif len(players(store)) > 1:
            console.open(PlayersScreen(console))

    def run(self) -> None:
        try:
            self._finish_turn(pressed=False, played=False)
            while self._device.power.is_on():
                self._turn()
        finally:
            self._note_progress()
            self.console.store.flush()

    def _turn(self) -> None:
        events = self._wait()
        before, self._now = self._now, self._device.clock.now()
        presses = list(self._keypad.presses(events, self._now))
        if not self._sleep.is_asleep:
            with self._surviving_faults():
                self._advance(self._now - before, presses)
        elif presses:  # The press that wakes the screen does nothing else.
            self._keypad.stop_repeating()
        self._finish_turn(pressed=bool(presses), played=self._is_stale)

    def _wait(self) -> list[ButtonEvent]:
        wait = None if self._sleep.is_asleep else self.console.screen.timeline.next_wake()
        return self._device.input.wait(
            earliest(
                None if wait is None else self._now + wait,
                self._keypad.deadline(),
                self._sleep.deadline,
                self._autosave.deadline(),
                self._device.power.tend(),
            )
        )

    def _advance(self, elapsed: int, presses: list[Press]) -> None:
        console = self.console
        self._is_stale |= console.screen.timeline.elapse(elapsed)
        for pressed, is_repeat in presses:
            screen, button = console.screen, console.preferences.meaning(pressed)
            if is_repeat and not (self._keypad.is_repeating and button in screen.repeats):
                self._keypad.stop_repeating()
                continue
            screen.press(button)
            self._is_stale = True
            if console.screen is not screen:  # A held button stays with the screen it began on.
                self._keypad.stop_repeating()
        while console.screen.update():
            self._is_stale = True

    def _finish_turn(self, *, pressed: bool, played: bool) -> None:
        self._autosave.update(self._now, played=played)
        if damaged := self.console.store.take_damaged():
            has_copy = all(section.keys() for section in damaged)
            detail = _("Its spare copy is in use") if has_copy else _("It is set aside")
            self._tell(_("Damaged save"), detail)
        if self._is_stale or self._shows_unsaved != self.console.store.is_failing:
            self._show(self._picture())
        self._sleep.update(self._now, pressed=pressed)

    def _picture(self) -> Frame:
        with self._surviving_faults():
            return self._draw()
        return self._draw()

    def _draw(self) -> Frame:
        console = self.console
        canvas = Canvas(console.theme)
        console.screen.draw(canvas)
        self._is_stale, self._shows_unsaved = False, console.store.is_failing
        if self._shows_unsaved:
            draw_unsaved_sign(canvas, with_words=not isinstance(console.screen, PlayScreen))
        frame = canvas.frame()
        if console.preferences[LEFT_HANDED]:
            return frame._replace(pixels=frame.pixels[::-1])
        return frame

    def _show(self, frame: Frame) -> None:
        if frame != self._shown:
            self._device.display.show(frame)
            self._shown = frame
            self._sleep.notice_change(self._now)

    def _note_progress(self) -> None:
        with self._surviving_faults():
            self.console.screen.note_progress()

    def _tell(self, headline: Label, detail: Label) -> None:
        with self._surviving_faults():
            self.console.open(NoticeScreen(self.console, headline, detail))
        self._keypad.stop_repeating()
        self._is_stale = True

    @contextmanager
    def _surviving_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._on_fault(error)
            was_set_aside = self._launcher.recover()
            detail = _("Its save is set aside") if was_set_aside else _("Your records are safe")
            self._tell(_("The game stopped"), detail)
