"""Words for the screen.

`_` marks a phrase for gettext, but it is translated only when drawn. So a phrase can be a
constant, and no global holds the language. A plain `str` is shown as it is.
"""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

LANGUAGES = {"en": "English", "zh_Hans": "简体中文", "zh_Hant": "繁體中文"}


class Phrase(NamedTuple):
    message: str
    values: Mapping[str, "Phrase | str | int"]


Label = Phrase | str


def _(message: str, **values: Label | int) -> Phrase:
    return Phrase(message, values)


def gettext_for(language: str, game: str) -> Callable[[str], str]:
    """It looks in the game's own .po file, and then in the shell's."""
    package = Path(__file__).parents[1]
    translations = NullTranslations()
    for folder in (package / "games" / game, package / "shell"):
        if (path := folder / f"{language}.po").exists():
            translations.add_fallback(_read_catalogue(path))
    return cache(translations.gettext)


def _read_catalogue(path: Path) -> GNUTranslations:
    import polib

    catalogue = polib.pofile(path, encoding="utf-8")
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return GNUTranslations(BytesIO(catalogue.to_binary()))


def translate(label: Label | int, gettext: Callable[[str], str]) -> str:
    if not isinstance(label, Phrase):
        return str(label)
    if not label.values:
        return gettext(label.message)
    values = {name: translate(value, gettext) for name, value in label.values.items()}
    return gettext(label.message).format_map(values)
