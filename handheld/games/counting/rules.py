"""The counting game of Liu, Gao and Liu (Journal of Shanxi Datong University, 2010).

Two players count up from 1, each saying the next few numbers. Whoever says the target wins.
"""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random

TARGETS = range(20, 101)
LONGEST_STEPS = range(1, 6)


class Player(Enum):
    HUMAN = "human"
    COMPUTER = "computer"

    @property
    def other(self) -> "Player":
        return Player.COMPUTER if self is Player.HUMAN else Player.HUMAN


@dataclass(frozen=True)
class Position:
    target: int
    longest_step: int
    count: int = 0  # The last number said.
    turn: Player = Player.HUMAN

    @property
    def legal_moves(self) -> range:
        """How many numbers may be said."""
        return range(1, min(self.longest_step, self.target - self.count) + 1)

    @property
    def winner(self) -> Player | None:
        return self.turn.other if self.count == self.target else None

    def play(self, amount: int) -> "Position":
        if amount not in self.legal_moves:
            raise ValueError(f"can't say {amount} numbers after {self.count}")
        return replace(self, count=self.count + amount, turn=self.turn.other)


def deal(random: Random) -> Position:
    return Position(random.choice(TARGETS), random.choice(LONGEST_STEPS))
