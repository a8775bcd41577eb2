"""Gomoku's options and records, and the kind of game that the options start."""

from collections.abc import Sequence

from handheld.game import Choices, Context, Option
from handheld.games.gomoku import records, view
from handheld.games.gomoku.attempt import Attempt, graded_puzzles
from handheld.games.gomoku.engine.levels import LEVELS
from handheld.games.gomoku.match import PLAYERS, Match
from handheld.games.gomoku.table import Table
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.strings import Label, _

MODES = {"computer": _("Robot"), "human": _("Friend"), "puzzle": _("Puzzles")}
LEVEL_NAMES = {
    1: _("1 Beginner"),
    2: _("2 Easy"),
    3: _("3 Casual"),
    4: _("4 Keen"),
    5: _("5 Club"),
    6: _("6 Strong"),
    7: _("7 Expert"),
    8: _("8 Master"),
}
DEFAULT_LEVEL = 3


class Gomoku(Table):
    @classmethod
    def start(cls, context: Context, choices: Choices) -> Table:
        return (Attempt if choices["opponent"] == "puzzle" else Match)(context, choices)

    @classmethod
    def options(cls, context: Context, choices: Choices) -> Sequence[Option]:
        mode = Option("opponent", _("Mode"), MODES, default="computer")
        if choices.get("opponent") == "puzzle":
            return [mode, *_puzzle_options(context, choices.get("grade", 0))]
        if choices.get("opponent") == "human":
            starters = {stone.value: name for stone, name in PLAYERS.items()}
            return [mode, Option("first", _("First"), starters, default="black")]
        return [
            mode,
            Option("first", _("First"), {"black": _("You"), "white": _("Robot")}, default="black"),
            Option("level", _("Level"), LEVEL_NAMES, default=DEFAULT_LEVEL),
        ]

    @classmethod
    def preview(cls, context: Context, choices: Choices, canvas: Canvas, box: Box) -> None:
        caption = None
        if "level" in choices and any(tally := records.tally(context.saves, choices["level"])):
            caption = _("Won {won}, drew {drawn}, lost {lost}", **tally._asdict())
        view.draw_preview(canvas, box, caption)

    @classmethod
    def records(cls, context: Context) -> Sequence[tuple[Label, Label]]:
        rows: list[tuple[Label, Label]] = [
            (_("Level {level}", level=level), _("{won}W {drawn}D {lost}L", **tally._asdict()))
            for level in LEVELS
            if any(tally := records.tally(context.saves, level))
        ]
        puzzles = [puzzle for grade in graded_puzzles(context).values() for puzzle in grade]
        solved = sum(records.is_solved(context.saves, puzzle) for puzzle in puzzles)
        return [*rows, (_("Puzzles"), f"{solved}/{len(puzzles)}")]


def _puzzle_options(context: Context, grade: int) -> list[Option]:
    grades = graded_puzzles(context)
    numbers = {
        number: _("{number} solved", number=number)
        if records.is_solved(context.saves, puzzle)
        else str(number)
        for number, puzzle in enumerate(grades.get(grade, grades[min(grades)]), 1)
    }
    return [
        Option("grade", _("Win in"), {grade: str(grade) for grade in grades}, default=min(grades)),
        Option("puzzle", _("Puzzle"), numbers, default=1),
    ]


SCENE = Gomoku
