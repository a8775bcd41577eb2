"""An attempt at a puzzle, against the robot's longest defence."""

from functools import partial
from typing import Any

from handheld.game import Choices, Context, Result
from handheld.games.gomoku import records, view
from handheld.games.gomoku.engine import DECIDED, Analysis, analyse
from handheld.games.gomoku.puzzles import FILE_NAME, Puzzle, read_puzzles
from handheld.games.gomoku.rules import Stone
from handheld.games.gomoku.table import ADVICE, PACE_MS, Table
from handheld.ui import tunes
from handheld.ui.strings import Label, _


def graded_puzzles(context: Context) -> dict[int, list[Puzzle]]:
    return read_puzzles(context.level_files()[FILE_NAME].decode())


class Attempt(Table):
    """No move is refused, so any win solves it: by another way, or a longer one."""

    def __init__(self, context: Context, choices: Choices) -> None:
        self._grades = graded_puzzles(context)
        self.puzzle = self._grades[choices["grade"]][choices["puzzle"] - 1]
        super().__init__(context, choices, self.puzzle.start, robot=Stone.WHITE)
        self._escapes: set[int] = set()  # After how many of the moves so far the robot saw no loss.

    def snapshot(self) -> Any:
        moves = self.history.snapshot()
        return moves and moves | {"escapes": sorted(self._escapes)}

    def restore(self, snapshot: Any) -> None:
        super().restore(snapshot)
        self._escapes = set(map(int, snapshot["escapes"]))

    def result(self) -> Result | None:
        outcome = self.position.outcome
        if outcome is None:
            return None
        if outcome.winner is not Stone.BLACK:
            return Result(_("Not solved"), can_undo=True)
        detail = _("In {count} moves", count=self._moves_made)
        return Result(_("Solved!"), detail, again=_("Next"), next_choices=self._next_puzzle())

    def status(self) -> Label:
        if self._moves_made in self._escapes:
            return _("Missed it")
        left = self.puzzle.moves - self._moves_made
        return _("Win in {count}", count=left) if left > 0 else _("Keep going")

    def counter(self) -> view.Counter:
        return view.Counter(_("Puzzle"), "puzzle", f"{self.puzzle.moves}-{self.choices['puzzle']}")

    def ask_robot(self) -> None:
        self.context.think(partial(analyse, self.position, 0), ADVICE, self._defend, PACE_MS)

    def on_game_over(self) -> None:
        if self.position.outcome and self.position.outcome.winner is Stone.BLACK:
            records.add_solved(self.context.saves, self.puzzle)

    @property
    def _moves_made(self) -> int:
        return (len(self.history.moves) + 1) // 2

    def _defend(self, defence: Analysis) -> None:
        made = self._moves_made
        self._escapes.discard(made)
        self.play(defence.point)
        if defence.score > -DECIDED and not self.position.outcome:
            self._escapes.add(made)
            if made - 1 not in self._escapes:
                self.context.play(tunes.REFUSE)

    def _next_puzzle(self) -> Choices:
        every = [
            {"grade": grade, "puzzle": number}
            for grade, puzzles in self._grades.items()
            for number in range(1, len(puzzles) + 1)
        ]
        this = every.index({"grade": self.puzzle.moves, "puzzle": self.choices["puzzle"]})
        return every[(this + 1) % len(every)]
