"""The fonts, spacing and language for one screen."""

from gettext import NullTranslations
from typing import NamedTuple

from drivers.hal import Geometry
from handheld.ui.font import Font, load_font
from handheld.ui.sprite import MARKS, Sheet, Sprite


class Theme(NamedTuple):
    geometry: Geometry
    unit: int  # The width of a line and the step of all spacing: 1, or 2 on large screens.
    digits: Font  # For counters, which stay small in a language whose letters can't.
    small: Font
    body: Font
    title: Font
    translations: NullTranslations

    def mark(self, name: str, sheet: Sheet = MARKS) -> Sprite:
        """A one-colour sprite the height of a small line of text."""
        return sheet.get(name if self.unit == 1 else f"{name}-large")

    def art(self, name: str, sheet: Sheet) -> Sprite:
        """A picture that has a mono and a colour form."""
        return sheet.get(f"{name}-colour", self.unit) if self.geometry.colour else sheet.get(name)


def theme_for(geometry: Geometry) -> Theme:
    large = geometry.height >= 240
    small = load_font("bold" if large else "small")
    body, title = load_font("regular", doubled=large), load_font("bold", doubled=large)
    return Theme(geometry, 2 if large else 1, small, small, body, title, NullTranslations())
