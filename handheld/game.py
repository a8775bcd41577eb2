"""The contract between the shell and a game.

A game is a Scene. It never loops, sleeps, reads a clock or touches a file: the shell calls it,
redraws it after each call, and lends it a Context for all that lies outside.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from drivers.hal import Button, Geometry
from handheld.history import History
from handheld.search import Answer, Job, Limit
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _
from handheld.ui.timeline import Timeline
from handheld.ui.tunes import Tune

DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
ON_OFF = {False: _("Off"), True: _("On")}

Value = TypeVar("Value")
Choices = Mapping[str, Any]  # The value chosen for each Option, by its key.


class Saves(Protocol):
    def get(self, key: str, default: Value) -> Value:
        """The saved value, or the default if there is none of that type."""

    def set(self, key: str, value: object) -> None:
        """Save anything that JSON can hold. None removes the key."""

    def keys(self) -> list[str]: ...


class Context(Protocol):
    geometry: Geometry
    saves: Saves  # The current player's own.
    random: Random
    timeline: Timeline  # Timers and animation. It stops while the game is paused.

    def play(self, tune: Tune) -> None: ...

    def pause(self) -> None:
        """Open the pause menu, as Menu does."""

    def leave(self) -> None:
        """Give up the game and go back to its options."""

    def restart(self, changes: Choices) -> None:
        """Start a new game, with these choices changed."""

    def library(self, name: str) -> Saves:
        """Saves that all players share: a file a name, read only when asked for."""

    def level_files(self) -> Mapping[str, bytes]:
        """By name, the files in this game's folder under levels/."""

    def own_level_files(self) -> Mapping[str, bytes]:
        """Likewise, those that players have put under levels/ in the data folder."""

    def think(
        self, job: Job[Answer], limit: Limit, then: Callable[[Answer], None], pace_ms: int = 0
    ) -> None:
        """Run the job in the background, in place of any other, and pass its answer to `then`.

        An answer that takes less than `pace_ms` is held back until then.
        """

    def stop_thinking(self) -> None:
        """Cancel the job. Its answer never arrives."""


class Option(NamedTuple):
    """A row of the screen before a game. The shell remembers the choice."""

    key: str
    label: Label
    values: Mapping[Any, Label]
    default: Any

    def saved(self, saves: Saves, key: str) -> Any:
        value = saves.get(key, self.default)
        return value if value in self.values else self.default

    def beside(self, value: Any, step: int) -> Any:
        values = list(self.values)
        return values[(values.index(value) + step) % len(values)]


class MenuItem(NamedTuple):
    label: Label
    action: Callable[[], None]
    value: Label | None = None  # With one, the item is a switch, and the menu stays open.


class Switch(NamedTuple):
    """Something to turn on or off in the pause menu. It is remembered."""

    key: str
    label: Label
    default: bool

    def is_on(self, saves: Saves) -> bool:
        return saves.get(self.key, self.default)

    def item(self, context: Context) -> MenuItem:
        is_on = self.is_on(context.saves)
        return MenuItem(self.label, lambda: context.saves.set(self.key, not is_on), ON_OFF[is_on])


class Result(NamedTuple):
    """How a game ended. The shell shows it on a card, where A plays again."""

    headline: Label
    detail: Label | None = None
    can_undo: bool = False  # Whether B goes on to the scene, or leaves the game.
    undo: Label = _("Undo")
    again: Label = _("Again")
    next_choices: Choices = MappingProxyType({})  # What changes for the next game.


class Scene(ABC):
    how_to_play: ClassVar[Label]
    repeats: frozenset[Button] = frozenset(DIRECTIONS)  # When held down.
    history: History[Any, Any] | None = None  # If it has one, that is what Continue restores.

    def __init__(self, context: Context, choices: Choices) -> None:
        self.context = context
        self.choices = choices

    @classmethod
    def start(cls, context: Context, choices: Choices) -> "Scene":
        """Override it where the choices call for different kinds of scene."""
        return cls(context, choices)

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        """The options to offer. They may depend on the choices so far, which start empty."""
        return ()

    @classmethod  # noqa: B027 - optional
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        """Draw what the choices mean, in the room left below the options."""

    @classmethod
    def records(cls, context: Context) -> Sequence[tuple[Label, Label]]:
        """The names and values of the player's records."""
        return ()

    @abstractmethod
    def press(self, button: Button) -> None:
        """Handle any button but Menu."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the whole screen, changing nothing."""

    @abstractmethod
    def result(self) -> Result | None:
        """None while the game goes on."""

    def result_area(self, canvas: Canvas) -> Box:
        """The part of the screen that the result's card may cover."""
        return canvas.box

    def menu_items(self) -> Sequence[MenuItem]:
        """This game's own rows in the pause menu."""
        return ()

    def resume(self) -> None:  # noqa: B027 - optional
        """Called when play starts, and again after each pause."""

    def restart(self) -> None:
        self.context.restart({})

    def snapshot(self) -> Any:
        """The game so far as JSON data, or None if there is nothing worth continuing."""
        return None if self.history is None else self.history.snapshot()

    def restore(self, snapshot: Any) -> None:
        """Called on a scene just made with the same choices and seed. It raises on wrong data."""
        assert self.history is not None
        self.history.restore(snapshot)
