"""How the porter and the boxes get from one position to the next, on screen and in sound."""

from handheld.game import Context
from handheld.games.sokoban.rules import DIRECTION_OF, Direction, Position, Square
from handheld.ui import tunes
from handheld.ui.timeline import Glide

STEP = tunes.tune("E3:8")
PUSH = tunes.tune("A3:20 G3:25")
HOME = tunes.tune("G5:35 C6:60")

SPARKLE_MS = 300
CHEER_MS = 680

Point = tuple[float, float]


class Motion:
    def __init__(self, context: Context, position: Position, facing: Direction) -> None:
        self.position = position
        self.facing = facing
        self._context = context
        self._timeline = context.timeline
        self._behind = Glide(context.timeline, 0)  # What is left of the slide, in squares.
        self._way = 0, 0
        self._box: Square | None = None  # The one that moved, where it is now.
        self._sparkle_ends = self._cheer_ends = 0

    def jump(self, position: Position) -> None:
        self.position, self._way, self._box = position, (0, 0), None
        self._sparkle_ends = self._cheer_ends = 0

    def forward(self, position: Position, letter: str) -> None:
        """Show the move that led to the position."""
        self.facing = DIRECTION_OF[letter]
        box = self.facing.of(position.porter) if letter.isupper() else None
        self._slide(position, self.facing.value, box)
        is_home = box in position.room.goals
        if is_home:
            self._sparkle_ends = self._animate(SPARKLE_MS)
        if position.is_won:
            self._cheer_ends = self._animate(CHEER_MS)
        tune = tunes.WIN if position.is_won else HOME if is_home else PUSH if box else STEP
        self._context.play(tune)

    def backward(self, position: Position, letter: str) -> None:
        """Show the move from the position being taken back."""
        self.facing = DIRECTION_OF[letter]
        box = self.facing.of(position.porter) if letter.isupper() else None
        self._slide(position, self.facing.of((0, 0), -1), box)
        self._context.play(tunes.TICK)

    def bump(self, direction: Direction) -> None:
        self.facing = direction
        self._slide(self.position, direction.of((0, 0), -1), None, distance=0.3)
        self._context.play(tunes.REFUSE)

    @property
    def porter(self) -> Point:
        return self._on_the_way_to(self.position.porter)

    @property
    def is_mid_stride(self) -> bool:
        return self._way != (0, 0) and self._behind.value > 0.25

    @property
    def sliding_box(self) -> tuple[Square, Point] | None:
        """Where it is going, and where it has got to."""
        if self._box is None or not self._behind.value:
            return None
        return self._box, self._on_the_way_to(self._box)

    @property
    def sparkles(self) -> list[tuple[Square, float]]:
        """The boxes that sparkle, and how far along each is, from 0 to 1."""
        if (cheer := self.cheer) is not None:  # A wave that runs outward from the porter.
            x, y = self.position.porter
            ages = (
                (box, 2 * cheer - (abs(box[0] - x) + abs(box[1] - y) - 1) / 10)
                for box in self.position.boxes
            )
            return [(box, age) for box, age in ages if 0 <= age < 1]
        left = self._sparkle_ends - self._timeline.now
        return [(self._box, 1 - left / SPARKLE_MS)] if self._box and left > 0 else []

    @property
    def cheer(self) -> float | None:
        """How far along the celebration of a win is, from 0 to 1."""
        left = self._cheer_ends - self._timeline.now
        return 1 - left / CHEER_MS if left > 0 else None

    def _slide(
        self, position: Position, way: Square, box: Square | None, distance: float = 1
    ) -> None:
        self.jump(position)
        self._way, self._box = way, box
        self._behind.to(0, start=distance)

    def _animate(self, ms: int) -> int:
        self._timeline.animate(ms)
        return self._timeline.now + ms

    def _on_the_way_to(self, square: Square) -> Point:
        behind = self._behind.value
        return square[0] - self._way[0] * behind, square[1] - self._way[1] * behind
