"""Picks "win in N" puzzles from self-play games, and proves each."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from handheld.games.gomoku.engine import DECIDED, WIN, analyse
from handheld.games.gomoku.puzzles import Puzzle, write_puzzles
from handheld.games.gomoku.rules import Position, Stone
from handheld.games.gomoku.table import ADVICE
from handheld.games.gomoku.threats import threats
from training.proof import Prover, TooHardError
from training.selfplay import NEVER, Game, read_games

GRADES = range(2, 8)
PER_GRADE = 12
PROOF_NODES = 20_000
MIDDLE = set(range(3, 12))  # Where the last stone must be, for the close-up to open on it.
MOST_STONES = 40  # More are hard to read on a small screen.


def winners_turns(game: Game) -> Iterator[Position]:
    """Play a won game on to its five, and yield each position in which the winner has a choice."""
    won = [turn for turn, score in enumerate(game.scores) if score > DECIDED]
    if not won:
        return
    position = Position(Stone.BLACK, tuple(game.points[: game.opening_length + won[0]]))
    while not position.outcome and len(position.points) <= MOST_STONES:
        is_free = all(len(line) < 4 for line in threats(position))
        if position.turn is Stone.BLACK and is_free and set(position.points[-1]) <= MIDDLE:
            yield position
        position = position.play(analyse(position, 0, ADVICE._replace(nodes=5000), NEVER).point)


def difficulty(position: Position, moves: int) -> int | None:
    """How many positions it takes to prove that the quickest win by threats is just so long."""
    prover = Prover(position, PROOF_NODES)
    try:
        if prover.wins(moves - 1) or not prover.wins(moves):
            return None
    except TooHardError:
        return None
    return prover.nodes


def engines_moves(position: Position) -> int:
    """The length of the win that a hint would follow, which may begin with a quiet move."""
    return (WIN - analyse(position, 0, ADVICE, NEVER).score + 1) // 2


def plays_out(position: Position, moves: int) -> bool:
    """Whether hints win in just so many moves, with the defender seeing its loss throughout."""
    for _ply in range(2 * moves - 1):
        best = None if position.outcome else analyse(position, 0, ADVICE, NEVER)
        if best is None or abs(best.score) < DECIDED:
            return False
        position = position.play(best.point)
    return position.outcome is not None


def pick(games: Iterator[Game]) -> list[Puzzle]:
    """One puzzle from a game at most. Each grade goes from its easiest to its hardest."""
    found: dict[int, list[tuple[int, Puzzle]]] = {moves: [] for moves in GRADES}
    for game in games:
        wanted = [moves for moves in GRADES if len(found[moves]) < PER_GRADE]
        if not wanted:
            break
        for position in winners_turns(game):
            moves = engines_moves(position)
            nodes = difficulty(position, moves) if moves in wanted else None
            if nodes and plays_out(position, moves):
                found[moves].append((nodes, Puzzle.of(moves, position.points)))
                break
    return [puzzle for grade in found.values() for _nodes, puzzle in sorted(grade)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="the file to write")
    parser.add_argument("games", type=Path, nargs="+")
    arguments = parser.parse_args()
    arguments.puzzles.write_text(write_puzzles(pick(read_games(arguments.games))))


if __name__ == "__main__":
    main()
