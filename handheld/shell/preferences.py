"""The console's settings, as data, and what they do to the buttons."""

from typing import Any

from drivers.hal import Button
from handheld.game import ON_OFF, Option
from handheld.shell.store import Store
from handheld.ui.strings import LANGUAGES, _

_SLEEP_DELAYS = {minutes: _("{minutes} min", minutes=minutes) for minutes in (1, 3, 10, 30)}

SOUND = Option("sound", _("Sound"), ON_OFF, True)
BRIGHTNESS = Option("brightness", _("Brightness"), {n: f"{n}%" for n in (25, 50, 75, 100)}, 100)
SLEEP = Option("sleep-minutes", _("Sleep after"), _SLEEP_DELAYS, 3)
LEFT_HANDED = Option("left-handed", _("Left-handed"), ON_OFF, False)
SWAP = Option("swap-a-b", _("Swap A and B"), ON_OFF, False)
LANGUAGE = Option("language", _("Language"), LANGUAGES, "en")
SETTINGS = (SOUND, BRIGHTNESS, SLEEP, LEFT_HANDED, SWAP, LANGUAGE)

_TURNED = {
    Button.UP: Button.DOWN,
    Button.DOWN: Button.UP,
    Button.LEFT: Button.RIGHT,
    Button.RIGHT: Button.LEFT,
}
_SWAPPED = {Button.A: Button.B, Button.B: Button.A}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __getitem__(self, setting: Option) -> Any:
        return setting.saved(self._store.settings, setting.key)

    def __setitem__(self, setting: Option, value: object) -> None:
        self._store.settings.set(setting.key, value)

    def meaning(self, button: Button) -> Button:
        if self[LEFT_HANDED]:
            button = _TURNED.get(button, button)
        return _SWAPPED.get(button, button) if self[SWAP] else button
