"""Warnings, rewinding, hints and finishing."""

from random import Random

import pytest

from drivers.hal import Button
from handheld.bench.rig.warehouse import warehouse
from handheld.games.sokoban import advice
from handheld.games.sokoban.play import STUCK
from handheld.games.sokoban.progress import Grade
from handheld.games.sokoban.rules import Direction
from handheld.games.sokoban.solver import Verdict
from tests.support.player import Player
from tests.support.sokoban import hints, move, notice, playing

OPEN = "########|#      #|#@$  . #|#      #|#      #|########"
TWO = "########|#      #|#@$  . #|# $  . #|#      #|########"
SOLVED = "\nSolution\nRRR"


@pytest.fixture
def blind(monkeypatch):
    """Only a search can tell that a position is lost."""
    for module in ("advice", "adviser"):
        monkeypatch.setattr(f"handheld.games.sokoban.{module}.stuck_boxes", lambda _: frozenset())


@pytest.fixture
def baffled(monkeypatch):
    monkeypatch.setattr(advice, "solve", lambda *_: Verdict("unknown", None))


def test_a_stuck_box_is_marked_at_once_and_until_it_is_undone():
    player = move(playing(OPEN), "RurD")
    assert notice(player) is None
    player.scene.press(Button.DOWN)  # With no time for a search.
    assert (player.tunes[-1], player.scene.mode.marks().blamed) == (STUCK, {(3, 4)})
    assert notice(player.do("left left")) == "Stuck! A rewinds"
    assert player.tunes.count(STUCK) == 1
    assert notice(player.do("b b")) == "Stuck!"
    assert notice(player.do("b wait:500")) is None


def test_a_search_finds_a_deeper_loss_and_blames_the_box_that_made_it(blind):
    player = move(playing(TWO), "RurDDu").do("wait:200")
    assert player.scene.mode.marks().blamed == {(3, 4)}
    move(player, "llddrRR").do("wait:200")
    assert player.scene.mode.marks().blamed == {(5, 4)}
    assert player.tunes.count(STUCK) == 1


@pytest.mark.parametrize("pause", ["", "wait:200"])
def test_rewinding_stops_just_before_the_fatal_push_and_can_be_redone(blind, pause):
    player = playing(TWO)
    for letter in "RurDDuulldddrRR":
        move(player, letter).do(pause)
    lost = player.scene.tape.position
    assert player.do("wait:200 a wait:2000").scene.tape.lurd == "RurD"
    assert notice(player) is None
    assert player.do("hold:a:3000").scene.tape.position == lost


def test_a_long_rewind_can_be_skipped():
    player = move(playing(OPEN), "RurDD" + "lr" * 30).do("a wait:100")
    assert 4 < player.scene.tape.moves < 40
    assert player.do("a").scene.tape.lurd == "RurD"


@pytest.mark.parametrize(("solution", "kept"), [(SOLVED, "Rur"), ("", "RurD")])
def test_with_no_verdicts_a_rewind_trusts_the_stored_solution_or_else_the_last_doubt(
    baffled, solution, kept
):
    player = move(playing(OPEN + solution), "RurDD").do("a wait:1000")
    assert player.scene.tape.lurd == kept


def test_a_level_with_no_solution_says_so_and_offers_no_rewind():
    player = playing("######|#$ @.#|######").do("wait:200")
    assert (notice(player), hints(player)) == ("It has no solution", ["Aim", "Undo"])


def test_a_large_room_finds_its_deadlocks_in_the_background():
    player = move(playing("|".join(warehouse(30, 20))), "drRdrU").do("wait:200")
    assert player.scene.mode.marks().blamed == {(4, 1)}
    assert player.do("a wait:500").scene.tape.lurd == "drRdr"


def test_warnings_stay_off_until_help_is_asked_for(tmp_path):
    playing(OPEN, folder=tmp_path).choose("Warnings")
    player = move(Player("sokoban", folder=tmp_path).do("a"), "RurDD").do("wait:500")
    assert (notice(player), player.scene.mode.marks().blamed) == (None, set())
    assert STUCK not in player.tunes
    assert notice(player.choose("Hint")) == "Stuck! A rewinds"
    assert not player.scene.play.helped


def test_a_hint_stays_while_the_porter_walks_and_goes_with_a_push():
    player = playing(OPEN + SOLVED).choose("Hint")
    assert move(player, "ud").scene.mode.marks().hint == ((2, 2), Direction.RIGHT)
    assert move(player, "R").scene.mode.marks().hint is None


def test_a_takes_hint_after_hint_to_a_win_that_is_marked_as_helped():
    player = move(playing(TWO), "RurD").choose("Hint")
    for _ in range(20):
        if not player.headline:
            player.do("a wait:1000")
    assert player.headline == "Solved with help"
    play = player.scene.play
    assert play.progress.best(play.level) == (Grade.HELPED, "", 0)


def test_a_hint_rejoins_the_stored_solution_with_no_search(baffled):
    player = move(playing(OPEN + SOLVED), "RRurrdLu").choose("Hint")
    assert player.scene.mode.marks().hint == ((3, 2), Direction.RIGHT)


def test_a_search_that_gives_up_is_no_warning_and_no_help(baffled):
    player = playing(OPEN).do("wait:500").choose("Hint")
    assert (notice(player), player.scene.play.helped) == ("No way found", False)
    assert notice(player.do("wait:2000")) is None


def test_finishing_can_be_stopped_undone_by_the_push_and_taken_up_again():
    player = playing(TWO).choose("Finish it for me").do("wait:150 b")
    stopped = player.scene.tape.position
    assert stopped.pushes > 0
    assert player.do("wait:2000").scene.tape.position == stopped
    assert player.do("b").scene.tape.position.pushes >= stopped.pushes - 1
    assert player.choose("Finish it for me").do("wait:9000").headline == "Solved with help"


@pytest.mark.parametrize("seed", range(12))
def test_after_any_wandering_a_rewind_and_a_finish_win(seed):
    random = Random(seed)
    player = Player("sokoban").do("right " * (5 + seed % 5) + "a")
    player.do(" ".join(random.choices(["left", "up", "right", "down"] * 3 + ["b"], k=40)))
    if player.do("wait:200").scene.play.is_warning:
        player.choose("Rewind").do("wait:1300")
    assert player.choose("Finish it for me").do("a wait:3000").headline == "Solved with help"


def test_a_level_that_starts_solved_is_finished_with_a_push():
    player = playing("#######|#     #|#@*   #|#     #|#######").choose("Finish it for me")
    assert player.do("wait:5000").headline == "Solved with help"
