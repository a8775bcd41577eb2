"""The screen of the console's own settings."""

from handheld.game import Option
from handheld.shell.lists import Entry, ListScreen
from handheld.shell.notice import NoticeScreen
from handheld.shell.players import EraseScreen
from handheld.shell.preferences import LANGUAGE, SETTINGS
from handheld.ui.menu import Row
from handheld.ui.strings import _


class SettingsScreen(ListScreen):
    title = _("Settings")

    def entries(self) -> list[Entry]:
        return [*map(self.switch, SETTINGS), self.link(_("Erase data"), EraseScreen)]

    def switch(self, setting: Option) -> Entry:
        entry = super().switch(setting)
        if setting is LANGUAGE:  # The one that is shown, which a missing font can overrule.
            language = self.console.theme.language
            return entry._replace(row=Row(setting.label, setting.values[language]))
        return entry

    def change(self, setting: Option, step: int) -> None:
        super().change(setting, step)
        console = self.console
        if setting is LANGUAGE and console.theme.language != console.preferences[LANGUAGE]:
            console.preferences[LANGUAGE] = LANGUAGE.default
            advice = _("Install xfonts-wqy\nor Noto Sans CJK")
            console.open(NoticeScreen(console, _("No Chinese font"), advice))
