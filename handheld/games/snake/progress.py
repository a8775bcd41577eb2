"""What a player has done: best scores, and the way through the mazes."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from handheld.game import Context
from handheld.games.snake.mazes import Maze, read_mazes
from handheld.games.snake.rules import Size


def field_record_key(mode: str, size: Size) -> str:
    return f"best/{mode}/{size[0]}x{size[1]}"


def maze_record_key(maze: Maze) -> str:
    return f"best/maze/{maze.fingerprint}"


class Campaign:
    """All the mazes. Each file's first is open, and clearing a maze opens the next."""

    def __init__(self, context: Context) -> None:
        self._saves = context.saves
        files = (*context.level_files().items(), *context.own_level_files().items())
        self.mazes, self._firsts = _gather(files)

    def open_mazes(self) -> Iterator[tuple[int, Maze]]:
        """With their numbers, from 1."""
        is_open = True
        for number, maze in enumerate(self.mazes.values(), 1):
            is_cleared = self.is_cleared(maze)
            if is_open or is_cleared or maze.fingerprint in self._firsts:
                yield number, maze
                is_open = is_cleared or maze.problem is not None  # A fault must not bar the way.

    def after(self, maze: Maze) -> Maze | None:
        return next((later for one, later in pairwise(self.mazes.values()) if one is maze), None)

    def is_cleared(self, maze: Maze) -> bool:
        return self._saves.get(f"cleared/{maze.fingerprint}", False)

    def clear(self, maze: Maze) -> None:
        self._saves.set(f"cleared/{maze.fingerprint}", True)


@lru_cache(1)
def _gather(files: tuple[tuple[str, bytes], ...]) -> tuple[dict[str, Maze], set[str]]:
    """The mazes by fingerprint, less any copies, and the fingerprint of each file's first."""
    mazes: dict[str, Maze] = {}
    firsts = set()
    for file in files:
        new = [
            maze for maze in read_mazes(*file) if mazes.setdefault(maze.fingerprint, maze) is maze
        ]
        firsts |= {maze.fingerprint for maze in new[:1]}
    return mazes, firsts
