"""The screen that hosts a game's scene, and shows how the game ended."""

from collections.abc import Callable

from drivers.hal import Button
from handheld.game import Choices, Result
from handheld.games.catalogue import Game
from handheld.shell import hand
from handheld.shell.context import GameContext
from handheld.shell.pause import PauseScreen
from handheld.shell.screen import Console, Screen
from handheld.ui.canvas import Canvas
from handheld.ui.dialog import draw_dialog
from handheld.ui.strings import _

# The last position stays in view this long, and presses meant for the game are dropped.
RESULT_DELAY_MS = 700


class PlayScreen(Screen):
    def __init__(
        self,
        console: Console,
        game: Game,
        start: hand.Hand,
        restart: Callable[[Choices], None],
    ) -> None:
        super().__init__(console)
        self._game = game
        self._start = start
        self._context = GameContext(console, game.name, self.timeline, start.seed, restart)
        self._ended_at: int | None = None
        self.scene = game.load_scene().start(self._context, start.choices)
        if start.snapshot is not None:
            self._context.stop_thinking()  # Whatever it began was for the starting position.
            self.timeline.cancel()
            self.scene.restore(start.snapshot)

    @property
    def repeats(self) -> frozenset[Button]:
        return frozenset() if self.scene.result() else self.scene.repeats

    def enter(self) -> None:
        self._context.resume_thinking()
        if not self.scene.result():
            self.scene.resume()

    def leave(self) -> None:
        self._context.suspend_thinking()
        self.note_progress()

    def note_progress(self) -> None:
        snapshot = None if self.scene.result() else self.scene.snapshot()
        hand.save(self.console.store, self._game, self._start._replace(snapshot=snapshot))

    def pause_screen(self) -> PauseScreen:
        return PauseScreen(self.console, self.scene)

    def press(self, button: Button) -> None:
        if button is Button.MENU:
            self.go_to(self.pause_screen())
        elif not self.scene.result():
            self.scene.press(button)
        elif result := self._shown_result():
            self._press_on_result(button, result)

    def update(self) -> bool:
        changed = super().update() or self._context.deliver_answer()
        if not self.scene.result():
            self._ended_at = None
        elif self._ended_at is None:
            self._ended_at = self.timeline.now
            self.timeline.after(RESULT_DELAY_MS, lambda: None)  # Only to be woken and redrawn.
            self.note_progress()  # With its record, so that a power cut can't let it count twice.
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        if result := self._shown_result():
            hints = {
                Button.A: result.again,
                Button.B: result.undo if result.can_undo else _("Back"),
            }
            area = self.scene.result_area(canvas)
            draw_dialog(canvas, area, result.headline, result.detail, hints)

    def _shown_result(self) -> Result | None:
        if self._ended_at is None or self.timeline.now < self._ended_at + RESULT_DELAY_MS:
            return None
        return self.scene.result()

    def _press_on_result(self, button: Button, result: Result) -> None:
        if button is Button.A:
            self._context.restart(result.next_choices)
        elif button is Button.B and result.can_undo:
            self.scene.press(button)
        elif button is Button.B:
            self.go_back()
