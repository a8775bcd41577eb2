"""Undo and redo, for any game whose positions are immutable."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, Self, TypeVar

Move = TypeVar("Move")
_AcceptedMove = TypeVar("_AcceptedMove", contravariant=True)


class Playable(Protocol[_AcceptedMove]):
    def play(self, move: _AcceptedMove, /) -> Self: ...


Position = TypeVar("Position", bound=Playable[Any])


class History(Generic[Position, Move]):
    """A game as its start and its moves, with every position on the way."""

    def __init__(self, start: Position) -> None:
        self.positions = [start]
        self.moves: list[Move] = []
        self._undone: list[Move] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def next_redo(self) -> Move | None:
        return self._undone[-1] if self._undone else None

    def play(self, move: Move) -> None:
        """Make a move. What was undone can still be redone if this is the same move again."""
        self.positions.append(self.position.play(move))
        self.moves.append(move)
        if move == self.next_redo:
            self._undone.pop()
        else:
            self._undone.clear()

    def undo(self, until: Callable[[Position], bool] = lambda _: True) -> bool:
        """Go back to the latest earlier position that passes the test, and say if there was one."""
        for index in reversed(range(len(self.moves))):
            if until(self.positions[index]):
                self._undone += reversed(self.moves[index:])
                del self.moves[index:], self.positions[index + 1 :]
                return True
        return False
