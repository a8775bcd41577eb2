# cython: annotation_typing=False, infer_types=True
"""Puts the solver's deadlock tests to one position, and names the boxes at fault."""

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor
from handheld.games.sokoban.solver.matching import Matching
from handheld.games.sokoban.solver.prover import Prover

TABLE_BYTES = 1 << 18
MOST_CORRAL_WORK = 30_000


class Inquest:
    def __init__(self, floor: Floor, goals: list[int]) -> None:
        self._floor = floor
        self._aim = Aim(floor, goals, False, TABLE_BYTES)
        self._board = Board(floor, len(goals))
        self._prover = Prover(self._aim)
        self._matching = Matching(self._aim)

    def culprits(self, boxes: list[int], porter: int) -> list[int]:
        board = self._board
        board.set_up(boxes, porter)
        # Supposing first that the porter is everywhere spares boxes that are only out of reach.
        for square in range(self._floor.size):
            board.region[square] = board.blocked[square] | 1
        frozen = self._frozen()
        board.reach()
        return frozen or self._frozen() or self._unmatched() or self._fenced()

    def _frozen(self) -> list[int]:
        aim = self._aim
        stuck = aim.is_stuck(self._board, 0)
        frozen = [aim.frozen[box] for box in range(aim.frozen_count)]
        if stuck:
            return [square for square in frozen if not aim.is_target[square]]
        return frozen if aim.is_shut_out() else []

    def _unmatched(self) -> list[int]:
        """Boxes with no way to a goal, or that have too few goals between them."""
        aim, board, matching = self._aim, self._board, self._matching
        aim.choose_table()
        if matching.solve(board):
            return []
        boxes = [board.boxes[box] for box in range(board.count)]
        rivals = [matching.box_of[goal] for goal in range(aim.count) if matching.settled[goal]]
        return [square for square in boxes if aim.nearest(square) == aim.far] or [
            boxes[box] for box in [matching.failed, *rivals]
        ]

    def _fenced(self) -> list[int]:
        board, prover = self._board, self._prover
        board.find_regions()
        enough = self._floor.work + MOST_CORRAL_WORK
        for region in range(2, board.regions + 1):
            if self._floor.work < enough and prover.is_sealed(board, region):
                return [prover.suspects[box] for box in range(prover.suspect_count)]
        return []
