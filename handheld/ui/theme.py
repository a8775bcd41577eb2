"""The fonts, spacing and language for one screen."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from drivers.hal import Geometry
from handheld.ui.font import Font, load_font
from handheld.ui.sprite import MARKS, Sheet, Sprite
from handheld.ui.strings import gettext_for


class Theme(NamedTuple):
    geometry: Geometry
    unit: int  # The width of a line and the step of all spacing: 1, or 2 on large screens.
    digits: Font  # For counters, which stay small in a language whose letters can't.
    small: Font
    body: Font
    title: Font
    language: str
    gettext: Callable[[str], str]

    def mark(self, name: str, sheet: Sheet = MARKS) -> Sprite:
        """A one-colour sprite the height of a small line of text."""
        return sheet.get(name if self.unit == 1 else f"{name}-large")

    def art(self, name: str, sheet: Sheet) -> Sprite:
        """A picture that has a mono and a colour form."""
        return sheet.get(f"{name}-colour", self.unit) if self.geometry.colour else sheet.get(name)


@cache
def theme_for(geometry: Geometry, language: str = "en", game: str = "") -> Theme:
    """In English after all, if the language needs a font that is not installed."""
    large = geometry.height >= 240
    small = load_font("bold" if large else "small")
    fonts = small, load_font("regular", doubled=large), load_font("bold", doubled=large)
    if language != "en":
        from handheld.ui.chinese import MissingFontError, chinese_fonts

        try:
            fonts = chinese_fonts(large=large)
        except MissingFontError:
            language = "en"
    return Theme(geometry, 2 if large else 1, small, *fonts, language, gettext_for(language, game))
