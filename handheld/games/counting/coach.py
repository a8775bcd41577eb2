"""Which numbers are good to stop on, and where a lost game slipped away."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from handheld.games.counting.rules import Position
from handheld.games.counting.strategy import best_moves, chance_after, safe_numbers
from handheld.ui.strings import Label, _

SMALLEST_SLIP = 0.05  # Of the chance of winning.


class Slip(NamedTuple):
    position: Position
    said: int
    better: int


def good_numbers(position: Position, spoken: int) -> Collection[int]:
    """The safe numbers past `spoken` or, with more than two players, this turn's best stops."""
    if position.seats == 2:
        return safe_numbers(position, past=spoken)
    return [] if position.is_over else [position.count + n for n in best_moves(position)]


def last_slip(positions: Sequence[Position], seat: int) -> Slip | None:
    for before, after in reversed(list(pairwise(positions))):
        if before.turn == seat:
            said, better = after.count - before.count, best_moves(before)[0]
            if chance_after(before, better) - chance_after(before, said) >= SMALLEST_SLIP:
                return Slip(before, said, better)
    return None


def explain(slip: Slip) -> Label:
    position = slip.position
    good, bad = position.count + slip.better, position.count + slip.said
    if good == position.goal:
        return _("Stop at {good}, not {bad}:\nthat was the winning stop.", good=good, bad=bad)
    if position.seats > 2:
        high, low = (round(100 * chance_after(position, n)) for n in (slip.better, slip.said))
        return _(
            "Stop at {good}, not {bad}:\nyour chance is {high}%, not {low}%.",
            good=good,
            bad=bad,
            high=high,
            low=low,
        )
    divisor = position.longest_step + 1
    return _(
        "Stop at {good}, not {bad}:\n{good}÷{divisor} and {goal}÷{divisor} both leave {rest}.",
        good=good,
        bad=bad,
        goal=position.goal,
        rest=good % divisor,
        divisor=divisor,
    )


def excuse(deal: Position) -> Label:
    """Why a game was lost with no slip."""
    if deal.longest_step == 1:
        return _("Not your fault:\nthere was never a choice.")
    if deal.seats > 2:
        return _("Bad luck: you counted well.")
    return _("Not your fault:\nno safe number was in reach.")
