"""All that was played on a level, for undo and redo. A move can be played backward, so the tape
holds only letters, however long it grows."""

from functools import reduce
from typing import Any

from handheld.games.sokoban.routes import follow
from handheld.games.sokoban.rules import DIRECTION_OF, Position, count_pushes

RESTART = "!"


class Tape:
    """A list of steps. Each is what one undo takes back: some moves in LURD, or a restart."""

    def __init__(self, start: Position) -> None:
        self.start = self.position = start
        self.moves = 0  # Since the last restart.
        self._done: list[str] = []
        self._undone: list[str] = []

    @property
    def lurd(self) -> str:
        """The moves from the start to this position."""
        return "".join(self._done).rpartition(RESTART)[2]

    @property
    def next_undo(self) -> str:
        return self._done[-1] if self._done else ""

    @property
    def next_redo(self) -> str:
        return self._undone[-1] if self._undone else ""

    def play(self, step: str) -> None:
        """What was undone can still be redone if this is the same step again."""
        self._advance(step)
        self._done.append(step)
        if step == self.next_redo:
            self._undone.pop()
        else:
            self._undone.clear()

    def extend(self, moves: str) -> None:
        """Play on, as part of the last step."""
        self._advance(moves)
        self._done[-1] += moves
        self._undone.clear()

    def undo(self) -> None:
        step = self._done.pop()
        self._undone.append(step)
        if step == RESTART:
            self._replay()
        else:
            self.position = reduce(Position.take_back, reversed(step), self.position)
            self.moves -= len(step)

    def steps_since(self, pushes: int) -> int:
        """How many undos lead to the last position with no more pushes than that."""
        steps, left = 0, self.position.pushes
        while left > pushes:
            steps += 1
            left -= count_pushes(self._done[-steps])
        return steps

    def undo_many(self, steps: int) -> None:
        if steps > 0:
            self._undone += reversed(self._done[-steps:])
            del self._done[-steps:]
            self._replay()

    def snapshot(self) -> dict[str, Any]:
        return {"done": " ".join(self._done), "undone": " ".join(reversed(self._undone))}

    def restore(self, snapshot: dict[str, Any]) -> None:
        done, undone = snapshot["done"].split(), snapshot["undone"].split()
        whole = "".join(done) + "".join(undone)
        if whole.count(RESTART) != done.count(RESTART) + undone.count(RESTART):
            raise ValueError("a restart is a step of its own")
        for attempt in set(whole.split(RESTART)):
            follow(self.start, attempt)
        self._done, self._undone = done, undone[::-1]
        self._replay()

    def _advance(self, step: str) -> None:
        if step == RESTART:
            self.position, self.moves = self.start, 0
            return
        if len(step) == 1:
            self.position = self.position.play(DIRECTION_OF[step])
        else:
            self.position = follow(self.position, step)
        self.moves += len(step)

    def _replay(self) -> None:
        lurd = self.lurd
        self.position, self.moves = follow(self.start, lurd), len(lurd)
