"""Who steers, and how fast: the player, or the autopilot while the player watches."""

from collections.abc import Iterator
from itertools import islice

from drivers.hal import Button
from handheld.game import DIRECTIONS
from handheld.games.snake.rules import Snake, Step
from handheld.ui.box import clamp

STEP_MS = {1: 320, 2: 260, 3: 210, 4: 170, 5: 140, 6: 115, 7: 95, 8: 75, 9: 60}
GRACE_MS = 110
# The time between pictures, and the steps in it.
WATCHING_PACES = {speed: (ms, 1) for speed, ms in STEP_MS.items()}
WATCHING_PACES |= {10: (30, 1), 11: (30, 3), 12: (20, 5), 13: (20, 10)}


class Steering:
    """The snake hangs back for a moment before a crash, so that a late turn still saves it."""

    def __init__(self, snake: Snake, speed: int) -> None:
        self.speed = speed
        self._snake = snake
        self._is_hanging_back = False

    @property
    def wait_ms(self) -> int:
        return GRACE_MS if self._is_hanging_back else STEP_MS[self.speed]

    def press(self, button: Button) -> bool:
        """Say whether the next step is now due at once."""
        if button in DIRECTIONS:
            (self._snake.swerve if self._is_hanging_back else self._snake.turn)(DIRECTIONS[button])
        return self._is_hanging_back and not self._snake.is_about_to_crash

    def steps(self) -> Iterator[Step]:
        self._is_hanging_back = self._snake.is_about_to_crash and not self._is_hanging_back
        if not self._is_hanging_back:
            yield self._snake.step()


class Watching:
    def __init__(self, snake: Snake, speed: int) -> None:
        from handheld.games.snake.autopilot import fly  # No other mode waits for it to load.

        self.speed = speed
        self._flight = fly(snake)

    @property
    def wait_ms(self) -> int:
        return WATCHING_PACES[self.speed][0]

    def press(self, button: Button) -> bool:
        dx, dy = DIRECTIONS.get(button, (0, 0))
        self.speed = clamp(self.speed + dx - dy, 1, len(WATCHING_PACES))
        return False

    def steps(self) -> Iterator[Step]:
        return islice(self._flight, WATCHING_PACES[self.speed][1])
