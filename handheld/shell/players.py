"""Up to four players, each with their own saves: choosing, adding and erasing one."""

from functools import partial

from handheld.games.catalogue import GAMES
from handheld.shell import hand
from handheld.shell.lists import Entry, ListScreen
from handheld.shell.screen import Console
from handheld.shell.store import PLAYERS, Store
from handheld.ui import tunes
from handheld.ui.menu import Menu, Row
from handheld.ui.strings import Label, _


def players(store: Store) -> list[int]:
    listed = store.settings.get("players", [store.player])
    return [player for player in PLAYERS if player in listed or player == store.player]


def name_of(player: int) -> Label:
    return _("Player {number}", number=player)


class PlayersScreen(ListScreen):
    title = _("Who is playing?")

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.menu = Menu(self.timeline, players(console.store).index(console.store.player))

    def entries(self) -> list[Entry]:
        present = players(self.console.store)
        rows = {player: name_of(player) for player in present}
        if free := [player for player in PLAYERS if player not in present]:
            rows[free[0]] = _("Add a player")
        return [Entry(Row(label), partial(self._choose, player)) for player, label in rows.items()]

    def _choose(self, player: int) -> None:
        _seat(self.console, sorted({*players(self.console.store), player}), player)


class EraseScreen(ListScreen):
    """It opens on No, so that pressing A twice erases nothing."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        store = console.store
        self._others = [player for player in players(store) if player != store.player]
        if self._others:
            self.title = _("Erase {player}?", player=name_of(store.player))
        else:
            self.title = _("Erase progress?")

    def entries(self) -> list[Entry]:
        return [
            Entry(Row(_("No, keep it")), self.go_back),
            Entry(Row(_("Yes, erase")), self._erase),
        ]

    def _erase(self) -> None:
        store = self.console.store
        for game in GAMES:
            store.saves(game.name).clear()
            hand.erase(store, game)
        left = self._others or [store.player]
        _seat(self.console, left, left[0])


def _seat(console: Console, present: list[int], player: int) -> None:
    console.store.settings.set("players", present)
    console.store.settings.set("player", player)
    console.play(tunes.CONFIRM)
    console.close(len(console.screens) - 1)
