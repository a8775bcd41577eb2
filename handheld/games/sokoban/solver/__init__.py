"""The Sokoban solver. docs/solver.md says how it works."""

from handheld.games.sokoban.solver.portfolio import Verdict, solve

__all__ = ["Verdict", "solve"]
