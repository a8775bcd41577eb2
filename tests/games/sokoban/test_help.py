"""Warnings, rewinding, hints and finishing."""

from collections import Counter
from functools import cache
from random import Random
from threading import Event

import pytest

from drivers.hal import Button
from handheld.bench.rig.warehouse import warehouse
from handheld.game import DIRECTIONS
from handheld.games.sokoban import advice
from handheld.games.sokoban.play import STUCK
from handheld.games.sokoban.progress import Grade
from handheld.games.sokoban.routes import follow
from handheld.games.sokoban.rules import Direction
from handheld.games.sokoban.solver import Verdict, solve
from handheld.search import Limit
from handheld.shell.thinker import InlineThinker
from handheld.ui.strings import _
from tests.support.player import Player
from tests.support.sokoban import hints, move, notice, playing

OPEN = "########|#      #|#@$  . #|#      #|#      #|########"
TWO = "########|#      #|#@$  . #|# $  . #|#      #|########"
SOLVED = "\nSolution\nRRR"


@pytest.fixture
def blind(monkeypatch):
    """Only a search can tell that a position is lost."""
    for module in ("advice", "adviser"):
        monkeypatch.setattr(
            f"handheld.games.sokoban.{module}.stuck_boxes", lambda _position: frozenset()
        )


@pytest.fixture
def baffled(monkeypatch):
    monkeypatch.setattr(advice, "solve", lambda *_args: Verdict("unknown", None))


def test_a_stuck_box_is_marked_at_once_and_until_it_is_undone():
    player = move(playing(OPEN), "RurD")
    assert notice(player) is None
    player.scene.press(Button.DOWN)  # With no time for a search.
    assert (player.tunes[-1], player.scene.mode.marks().blamed) == (STUCK, {(3, 4)})
    assert notice(player.do("left left")) == "Stuck! A: {action}"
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
    player = move(playing("|".join(warehouse(80, 80))), "drRdrU").do("wait:200")
    assert player.scene.mode.marks().blamed == {(4, 1)}
    assert player.do("a wait:500").scene.tape.lurd == "drRdr"


def test_warnings_stay_off_until_help_is_asked_for(tmp_path):
    playing(OPEN, folder=tmp_path).choose("Warnings")
    player = move(Player("sokoban", folder=tmp_path).do("a"), "RurDD").do("wait:500")
    assert (notice(player), player.scene.mode.marks().blamed) == (None, set())
    assert STUCK not in player.tunes
    assert notice(player.choose("Hint")) == "Stuck! A: {action}"
    assert not player.scene.play.helped


def test_a_hint_stays_while_the_porter_walks_and_goes_with_a_push():
    player = playing(OPEN + SOLVED).choose("Hint")
    assert move(player, "ud").scene.mode.marks().hint == ((2, 2), Direction.RIGHT)
    assert move(player, "R").scene.mode.marks().hint is None


def test_a_takes_hint_after_hint_to_a_win_that_is_marked_as_helped():
    player = move(playing(TWO), "RurD").choose("Hint")
    for _push in range(20):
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


def test_a_level_that_starts_solved_is_finished_with_a_push():
    player = playing("#######|#     #|#@*   #|#     #|#######").choose("Finish it for me")
    assert player.do("wait:5000").headline == "Solved with help"


class Laggard(InlineThinker):
    """Answers when it pleases, so that answers arrive in the middle of anything."""

    def __init__(self, random):
        super().__init__()
        self._random = random

    def collect(self):
        return super().collect() if self._random.random() < 0.3 else []


def test_whatever_is_pressed_the_advice_is_right(soak):
    seen = Counter()
    for seed in range(300 if soak else 6):
        random = Random(seed)
        player = Player("sokoban", thinker=Laggard(random))
        player.do(f"down right up {'right ' * (seed % 40)} a")
        screen, scene = player.shell.console.screen, player.scene
        for _turn in range(600):
            if scene.result():
                break
            if random.random() < 0.06:
                scene.resume()
                actions = [item.action for item in scene.menu_items() if item.label != _("Levels")]
                random.choice([*actions, scene.play.restart])()
            else:
                scene.press(random.choice([*DIRECTIONS, *DIRECTIONS, Button.A, Button.B]))
            screen.timeline.elapse(random.choice([0, 50, 200]))
            while screen.update():
                pass
            scene.mode.marks(), scene.mode.hints(), scene.mode.notice()
            seen.update(checked_advice(scene.play))
    assert min(seen["lost"], seen["winnable"]) > 100


def checked_advice(play):
    adviser, position = play.adviser, play.tape.position
    assert position == play.motion.position == follow(play.tape.start, play.tape.lurd)
    assert adviser.blamed <= position.boxes
    if adviser.is_lost:
        assert not can_win(position._replace(pushes=0))
        yield "lost"
    elif adviser.next_push:
        after = follow(position, adviser.next_moves())
        assert after.is_won or can_win(after._replace(pushes=0))
        yield "winnable"


@cache
def can_win(position):
    return solve(position, Limit(), Event()).status == "solved"
