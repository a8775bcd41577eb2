"""All that the console knows of the machine beneath it. Times are whole milliseconds."""

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from PIL import Image


class UserError(Exception):
    """Something that the user can mend. The message is one line: the cause and the way out."""


class Button(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    A = "a"
    B = "b"
    MENU = "menu"


class ButtonEvent(NamedTuple):
    """A raw edge: it may be contact bounce, and holding a button sends no more of them."""

    button: Button
    pressed: bool
    at: int


class Geometry(NamedTuple):
    width: int
    height: int
    colour: bool


class Frame(NamedTuple):
    """An upright picture: a byte a pixel, each an index into `palette`'s RGB triples.

    On a mono screen the only indexes are 0 (dark) and 1 (lit).
    """

    size: tuple[int, int]
    pixels: bytes
    palette: bytes

    def image(self) -> "Image.Image":
        from PIL import Image  # Not before, since most commands draw nothing.

        image = Image.frombytes("P", self.size, self.pixels)
        image.putpalette(self.palette)
        return image


class Note(NamedTuple):
    """A tone, or a rest if `hz` is 0."""

    hz: int
    ms: int


class Input(Protocol):
    def wait(self, until: int | None) -> list[ButtonEvent]:
        """Sleep until there are events or the clock reads `until`. It may return sooner."""

    def wake(self) -> None:
        """End the current or next `wait`. Safe from any thread."""


class Display(Protocol):
    @property
    def geometry(self) -> Geometry: ...

    def show(self, frame: Frame) -> None:
        """Put the frame on the screen, without waiting for a slow bus."""

    def set_brightness(self, brightness: float) -> None:
        """From 0, which is off, to 1."""


class Speaker(Protocol):
    def play(self, tune: Sequence[Note]) -> None:
        """Start the tune in place of any that is playing, and return at once."""


class Clock(Protocol):
    def now(self) -> int:
        """The time since some fixed moment. It never goes back."""


class Power(Protocol):
    def is_on(self) -> bool:
        """False once the window is closed, the script has ended or the system asks us to stop."""

    def switch_off(self) -> None:
        """End the loop. A Pi then shuts down, once the console has saved and let go of it."""

    def tend(self) -> int | None:
        """Called on every turn of the loop. Returns the time by which it must be called again."""


class Device(NamedTuple):
    input: Input
    display: Display
    speaker: Speaker
    clock: Clock
    power: Power


def earliest(*deadlines: int | None) -> int | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
