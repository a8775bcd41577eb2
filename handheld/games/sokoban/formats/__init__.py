"""Level files and solutions as text. docs/levels.md has the formats and the limits.

`files.read_file` takes a player's file as bytes. It is apart, since the console does not need it.
"""

from handheld.games.sokoban.formats.board import read_board, read_moves, write_board
from handheld.games.sokoban.formats.level import Collection, Level, LevelFileError, Par
from handheld.games.sokoban.formats.sok import read_collection, read_levels

__all__ = [
    "Collection",
    "Level",
    "LevelFileError",
    "Par",
    "read_board",
    "read_collection",
    "read_levels",
    "read_moves",
    "write_board",
]
