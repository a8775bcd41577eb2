"""Proves wins by threats. Unlike the engine it prunes nothing, and has no weights to trust."""

from handheld.games.gomoku.engine.board import Board
from handheld.games.gomoku.engine.patterns import COMBINATIONS, Shape, Threat
from handheld.games.gomoku.rules import Position

ATTACKER, DEFENDER = 0, 1
FORCING_CODES = {
    code for code, shapes in enumerate(COMBINATIONS) if max(shapes) >= Shape.OPEN_THREE
}


class TooHardError(Exception):
    """The proof would take more positions than are allowed."""


class Prover:
    """The attacker tries every four and open three, and the defender everything that answers it."""

    def __init__(self, position: Position, most_nodes: int) -> None:
        self.nodes = 0
        self._most_nodes = most_nodes
        self._board = Board()
        self._board.set_up(*position.sides)
        self._known: dict[tuple[int, int], bool] = {}

    def wins(self, moves: int) -> bool:
        """Whether the attacker, who is to move, can force a five in so many moves."""
        board = self._board
        if board.has(ATTACKER, Threat.FIVE):
            return moves >= 1
        if moves <= 1 or (moves == 2 and not board.has(ATTACKER, Threat.UNSTOPPABLE)):
            return False
        key = board.key(), moves
        if key not in self._known:
            self._known[key] = any(self._wins_by(point, moves) for point in self._attacks())
        return self._known[key]

    def _attacks(self) -> list[int]:
        board = self._board
        if board.has(DEFENDER, Threat.FIVE):
            return board.points(DEFENDER, Threat.FIVE)
        forcing = [p for p in board.points(ATTACKER, 0) if board.code(p, ATTACKER) in FORCING_CODES]
        return sorted(forcing, key=lambda point: -board.threat(point, ATTACKER))

    def _wins_by(self, point: int, moves: int) -> bool:
        self._place(point, ATTACKER)
        defences = self._defences()
        wins = bool(defences) and all(self._fails(defence, moves - 1) for defence in defences)
        self._board.take_back()
        return wins

    def _defences(self) -> list[int]:
        """None if the defender is not under threat."""
        board = self._board
        if board.has(DEFENDER, Threat.FIVE):
            return []
        if board.has(ATTACKER, Threat.FIVE):
            return board.points(ATTACKER, Threat.FIVE)
        if not board.has(ATTACKER, Threat.UNSTOPPABLE):
            return []
        # A block lies where the attacker could make a four. Any other quiet move loses in two.
        return board.points(ATTACKER, Threat.FOUR) + board.points(DEFENDER, Threat.FOUR)

    def _fails(self, defence: int, moves: int) -> bool:
        self._place(defence, DEFENDER)
        fails = self.wins(moves)
        self._board.take_back()
        return fails

    def _place(self, point: int, side: int) -> None:
        self.nodes += 1
        if self.nodes > self._most_nodes:
            raise TooHardError
        self._board.place(point, side)
