"""The counting game of Liu, Gao and Liu (Journal of Shanxi Datong University, 2010).

Players count up from 1, each saying the next few numbers. Whoever says the target wins, or, by
the other ending, loses. The paper has two players; here there may be up to four.
"""

from dataclasses import dataclass, replace
from itertools import product
from random import Random

TARGETS = range(20, 101)
LONGEST_STEPS = range(1, 6)
SEAT_COUNTS = range(2, 5)


@dataclass(frozen=True)
class Position:
    target: int
    longest_step: int
    seats: int = 2
    target_loses: bool = False
    turn: int = 0  # A seat, from 0.
    count: int = 0  # The last number said.

    @property
    def legal_moves(self) -> range:
        """How many numbers may be said."""
        return range(1, min(self.longest_step, self.target - self.count) + 1)

    @property
    def goal(self) -> int:
        """The number that a player wants to stop on."""
        return self.target - self.target_loses

    @property
    def is_over(self) -> bool:
        return self.count == self.target

    @property
    def last_speaker(self) -> int:
        return (self.turn - 1) % self.seats

    def has_won(self, seat: int) -> bool:
        return self.is_over and (seat == self.last_speaker) != self.target_loses

    def play(self, amount: int) -> "Position":
        if amount not in self.legal_moves:
            raise ValueError(f"can't say {amount} numbers after {self.count}")
        return replace(self, count=self.count + amount, turn=(self.turn + 1) % self.seats)


def classic_deal(random: Random) -> Position:
    return Position(random.choice(TARGETS), random.choice(LONGEST_STEPS))


def fair_deal(random: Random) -> Position:
    """Any Classic deal in which the first of two players has a choice, and can force a win."""
    deals = product(TARGETS, LONGEST_STEPS)
    return Position(*random.choice([(m, n) for m, n in deals if n > 1 and m % (n + 1)]))
