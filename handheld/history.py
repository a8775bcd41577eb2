"""Undo and redo, for any game whose positions are immutable."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, Self, TypeVar

Move = TypeVar("Move")
_AcceptedMove = TypeVar("_AcceptedMove", contravariant=True)


class Playable(Protocol[_AcceptedMove]):
    def play(self, move: _AcceptedMove, /) -> Self: ...


Position = TypeVar("Position", bound=Playable[Any])


def _as_move(data: Any) -> Any:
    return tuple(data) if isinstance(data, list) else data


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

    def snapshot(self) -> dict[str, Any] | None:
        moves = [*self.moves, *reversed(self._undone)]
        return {"moves": moves, "made": len(self.moves)} if moves else None

    def restore(self, snapshot: dict[str, Any], as_move: Callable[[Any], Move] = _as_move) -> None:
        """Play a snapshot's moves from the start. `as_move` makes each from its JSON."""
        del self.moves[:], self.positions[1:], self._undone[:]
        for data in snapshot["moves"]:  # The undone ones too, which proves them legal.
            self.play(as_move(data))
        while len(self.moves) > snapshot["made"] and self.undo():
            pass
