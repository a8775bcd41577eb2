"""The options before a game, and the table that they set: the deal, and who sits where."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from handheld.game import Choices, Option
from handheld.games.counting.rules import (
    LONGEST_STEPS,
    SEAT_COUNTS,
    TARGETS,
    Position,
    classic_deal,
    fair_deal,
)
from handheld.ui.strings import Label, _

DEALS = {"fair": _("Fair"), "classic": _("Classic"), "custom": _("Custom")}
LEVELS = {"careless": _("Careless"), "clever": _("Clever"), "perfect": _("Perfect")}
SOLO = 1  # The choice of players that seats one person against one robot.


class Table(NamedTuple):
    deal: Position
    humans: frozenset[int]  # Seats.
    level: str

    @property
    def lone_human(self) -> int | None:
        return min(self.humans) if len(self.humans) == 1 else None

    def name(self, seat: int) -> Label:
        if seat == self.lone_human:
            return _("You")
        if seat in self.humans:
            return _("Player {number}", number=seat + 1)
        return (
            _("Robot")
            if self.deal.seats == 2 and self.humans
            else _("Robot {number}", number=seat + 1)
        )


def options(choices: Choices) -> Iterator[Option]:
    deal, players = choices.get("deal"), choices.get("players", SOLO)
    yield Option("deal", _("Game"), DEALS, default="fair")
    if deal == "classic":  # The paper leaves nothing to choose.
        return
    yield Option("computer", _("Robot"), LEVELS, default="clever")
    yield Option("players", _("Players"), _numbers(range(SOLO, SEAT_COUNTS.stop)), default=SOLO)
    if players != SOLO:
        kinds = {"human": _("Human"), "robot": _("Robot")}
        for seat in range(1, players + 1):
            yield Option(f"seat{seat}", _("Seat {number}", number=seat), kinds, default="human")
    if deal == "custom":
        yield Option("target", _("Count to"), _numbers(TARGETS), default=21)
        yield Option("step", _("Most a turn"), _numbers(LONGEST_STEPS), default=3)
        endings = {"wins": _("Wins"), "loses": _("Loses")}
        yield Option("ending", _("Last number"), endings, default="wins")
        starters = (
            {1: _("You"), 2: _("Robot")} if players == SOLO else _numbers(range(1, players + 1))
        )
        yield Option("first", _("Who starts"), starters, default=1)


def set_table(choices: Choices, random: Random) -> Table:
    players, level = choices.get("players", SOLO), level_of(choices)
    seats = max(2, players)
    if players == SOLO:
        humans = frozenset({0})
    else:
        humans = frozenset(seat for seat in range(seats) if choices[f"seat{seat + 1}"] == "human")
    if choices["deal"] == "classic":
        deal = classic_deal(random)
    elif choices["deal"] == "fair":  # It is fair to whoever starts, so a person does.
        deal = replace(fair_deal(random), seats=seats, turn=min(humans, default=0))
    else:
        target_loses = choices["ending"] == "loses"
        deal = Position(
            choices["target"], choices["step"], seats, target_loses, choices["first"] - 1
        )
    return Table(deal, humans, level)


def level_of(choices: Choices) -> str:
    return str(choices.get("computer", "perfect"))


def _numbers(numbers: range) -> dict[int, Label]:
    return {number: str(number) for number in numbers}
