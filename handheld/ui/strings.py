"""Words for the screen.

`_` marks a phrase for gettext, but it is translated only when drawn. So a phrase can be a
constant, and no global holds the language. A plain `str` is shown as it is.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Phrase(NamedTuple):
    message: str
    values: Mapping[str, "Phrase | str | int"]


Label = Phrase | str


def _(message: str, **values: Label | int) -> Phrase:
    return Phrase(message, values)


def translate(label: Label | int, gettext: Callable[[str], str]) -> str:
    if not isinstance(label, Phrase):
        return str(label)
    values = {name: translate(value, gettext) for name, value in label.values.items()}
    return gettext(label.message).format_map(values)
