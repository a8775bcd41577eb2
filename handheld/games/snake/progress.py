"""What a player has done: best scores, and the way through the mazes."""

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
        files = [*context.level_files().items(), *context.own_level_files().items()]
        self._files = [read_mazes(*file) for file in files]
        self.mazes = [maze for file in self._files for maze in file]

    def find(self, fingerprint: str) -> Maze:
        return {maze.fingerprint: maze for maze in self.mazes}[fingerprint]

    def open_mazes(self) -> dict[int, Maze]:
        """By number, from 1."""
        found, first = {}, 1
        for file in self._files:
            is_open = True
            for number, maze in enumerate(file, first):
                if is_open := is_open or self.is_cleared(maze):
                    found[number] = maze
                    # A maze that can't be played must not bar the way.
                    is_open = self.is_cleared(maze) or maze.problem is not None
            first += len(file)
        return found

    def after(self, maze: Maze) -> Maze | None:
        numbers = self.open_mazes()
        return next((numbers.get(n + 1) for n in numbers if numbers[n] is maze), None)

    def is_cleared(self, maze: Maze) -> bool:
        return self._saves.get(f"cleared/{maze.fingerprint}", False)

    def clear(self, maze: Maze) -> None:
        self._saves.set(f"cleared/{maze.fingerprint}", True)
