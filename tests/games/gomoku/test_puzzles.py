from threading import Event

import pytest

from handheld.games.gomoku.engine import DECIDED, analyse
from handheld.games.gomoku.engine.grid import point_at
from handheld.games.gomoku.puzzles import FILE_NAME, Puzzle, read_puzzles
from handheld.games.gomoku.rules import Position
from handheld.games.gomoku.table import ADVICE
from handheld.shell.context import LEVELS
from tests.support.player import Player
from training.proof import Prover
from training.puzzles import plays_out

GRADES = read_puzzles((LEVELS / "gomoku" / FILE_NAME).read_text())
FAR_AWAY = [(0, 0), (14, 0), (0, 14), (14, 14)]


def proves(position, moves):
    return Prover(position, most_nodes=100_000).wins(moves)


def black_to_move(black, white):
    return Position(points=tuple(p for pair in zip(black, white, strict=True) for p in pair))


def attempt(grade, **options):
    return Player("gomoku", **options).do("left down " + "right " * (grade - 2) + "a")


def solve(player):
    while not player.headline:
        player.place(analyse(player.scene.position, 0, ADVICE, Event()).point)
    return player


def test_there_are_enough_and_all_differ():
    puzzles = [puzzle for grade in GRADES.values() for puzzle in grade]
    assert len({puzzle.fingerprint for puzzle in puzzles}) == len(puzzles) >= 60


@pytest.mark.parametrize("moves", GRADES)
def test_each_is_a_legal_position_with_a_proved_win_and_none_quicker(moves):
    for puzzle in GRADES[moves]:
        position = Position()
        for point in puzzle.start.points:
            position = position.play(point)
        assert Puzzle.of(moves, position.points) == puzzle
        assert proves(puzzle.start, moves)
        assert not proves(puzzle.start, moves - 1)


@pytest.mark.parametrize("moves", GRADES)
def test_hints_win_each_in_its_number_of_moves(moves):
    """A change to the engine can break this. Pick the puzzles again if it does."""
    assert [puzzle for puzzle in GRADES[moves] if not plays_out(puzzle.start, moves)] == []


def test_the_prover_counts_the_defenders_fours():
    fork = [(5, 7), (6, 7), (7, 5), (7, 6)]
    assert proves(black_to_move(fork, FAR_AWAY), 3)
    delayed = black_to_move(fork, [(0, 0), (1, 0), (2, 0), (14, 14)])
    assert not proves(delayed, 3)
    assert proves(delayed, 4)
    assert not proves(black_to_move(fork, [(5, 0), (6, 0), (7, 0), (14, 14)]), 5)


def test_a_solved_puzzle_is_recorded_and_leads_to_the_next():
    player = solve(attempt(3))
    assert player.headline == "Solved!"
    assert player.scene.result().detail.values == {"count": 3}
    assert player.do("wait:700 a").scene.puzzle == GRADES[3][1]
    assert player.choose("New game").shell.console.screen._options[2].values[1] != "1"


def test_every_winning_move_solves_it_even_a_slower_one():
    start = GRADES[2][0].start
    forcing = Prover(start, most_nodes=1)._attacks()
    lengths = set()
    for point in map(point_at, forcing):
        if analyse(start.play(point), 0, ADVICE, Event()).score < -DECIDED:
            player = attempt(2).place(point)
            assert player.scene.status().message != "Missed it"
            assert solve(player).headline == "Solved!"
            lengths.add(player.scene.result().detail.values["count"])
    assert min(lengths) == 2 < max(lengths)


def test_a_move_that_loses_the_win_is_named_and_can_be_taken_back(tmp_path):
    player = attempt(7, folder=tmp_path).place((0, 0))
    assert player.scene.status().message == "Missed it"
    player.choose("Quit")
    player = Player("gomoku", folder=tmp_path).do("b")
    assert player.scene.status().message == "Missed it"
    assert player.do("b b").scene.position == GRADES[7][0].start
    assert player.scene.status().values == {"count": 7}
