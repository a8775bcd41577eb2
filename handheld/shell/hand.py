"""The game in hand: what Continue needs to put a player back where they were."""

from typing import Any, NamedTuple

from handheld.games.catalogue import GAMES, Game
from handheld.shell.store import Section, Store


class Hand(NamedTuple):
    choices: dict[str, Any]
    seed: int
    snapshot: Any


def load(store: Store, game: Game) -> Hand | None:
    match _section(store, game).get("game", {}):
        case {"choices": dict(choices), "seed": int(seed), "snapshot": snapshot}:
            return Hand(choices, seed, snapshot)
    return None


def save(store: Store, game: Game, hand: Hand) -> None:
    section = _section(store, game)
    if hand.snapshot is None:
        if load(store, game):
            section.set("game", None)
        return
    section.set("game", hand._asdict())
    if (other := latest(store)) and other is not game:
        section.set("order", _order(store, other) + 1)


def latest(store: Store) -> Game | None:
    """Of the games in hand, the one that was played last."""
    in_hand = [game for game in GAMES if load(store, game)]
    return max(in_hand, key=lambda game: _order(store, game), default=None)


def set_aside(store: Store, game: Game) -> None:
    """Stop offering a game that crashes, but keep it."""
    section, crashed = _section(store, game), _crashed(store, game)
    crashed.set(str(len(crashed.keys()) + 1), section.get("game", {}))
    section.set("game", None)


def erase(store: Store, game: Game) -> None:
    _section(store, game).clear()
    _crashed(store, game).clear()


def _crashed(store: Store, game: Game) -> Section:
    return store.saves(f"{game.name}-crashed")


def _order(store: Store, game: Game) -> int:
    return _section(store, game).get("order", 0)


def _section(store: Store, game: Game) -> Section:
    return store.saves(f"{game.name}-in-hand")
