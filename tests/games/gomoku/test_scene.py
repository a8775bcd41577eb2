from itertools import product

import pytest

from handheld.games.gomoku.rules import Position, Stone
from handheld.games.gomoku.scene import STONE_SOUNDS
from handheld.shell.thinker import InlineThinker
from handheld.ui import tunes
from handheld.ui.palette import Colour
from tests.support.player import SIZES, Player

BLACK_WINS = [(x, y) for x in range(5, 10) for y in (7, 8)][:-1]


class SlowThinker(InlineThinker):
    is_ready = False

    def collect(self):
        return super().collect() if self.is_ready else []


def friends(**options):
    return Player("gomoku", **options).do("right a")


def test_two_players_play_to_a_win_and_can_undo_it():
    player = friends().place(*BLACK_WINS)
    assert player.scene.position.outcome.winner is Stone.BLACK
    assert player.tunes[-3:] == [STONE_SOUNDS[Stone.BLACK], STONE_SOUNDS[Stone.WHITE], tunes.WIN]
    assert player.do("wait:700 b").headline is None
    assert len(player.scene.position.points) == 8


@pytest.mark.parametrize("size", ["128x128", "240x240", "320x240"])
@pytest.mark.parametrize("top", [0, 4, 5, 6, 10])
def test_the_result_never_hides_the_winning_line(size, top):
    player = friends(geometry=SIZES[size])
    player.place(*[(x, y) for y, x in product(range(top, top + 5), (7, 8))][:-1])
    before, after = player.frames[-1], player.do("wait:700").frames[-1]
    assert before != after
    assert before.pixels.count(Colour.RED) == after.pixels.count(Colour.RED) > 50


def test_an_occupied_point_is_refused():
    player = friends().do("a a")
    assert (player.scene.position.points, player.tunes[-1]) == (((7, 7),), tunes.REFUSE)


def test_the_computer_can_start_and_its_first_stone_stays():
    player = Player("gomoku").do("down right a b b")
    assert player.scene.position == Position(Stone.BLACK, ((7, 7),))


def test_undo_takes_back_both_moves_and_returns_the_cursor():
    scene = Player("gomoku").do("a").place((3, 3)).do("down down b").scene
    assert (scene.position.points, scene.cursor) == ((), (3, 3))


@pytest.mark.parametrize(
    ("script", "stones"), [("b", 0), ("menu down a", 0), ("menu b", 2), ("right a", 2)]
)
def test_what_happens_during_a_search_never_adds_a_stale_stone(script, stones):
    thinker = SlowThinker()
    player = Player("gomoku", thinker=thinker).do(f"a a {script}")
    thinker.is_ready = True
    assert len(player.do("wait:100").scene.position.points) == stones


def test_a_pause_cancels_the_search():
    thinker = SlowThinker()
    Player("gomoku", thinker=thinker).do("a a menu")
    thinker.is_ready = True
    assert thinker.collect() == []


@pytest.mark.parametrize(("answer", "headline"), [("a", "A draw"), ("b", None)])
def test_a_friend_may_take_or_refuse_a_draw(answer, headline):
    player = friends().do("a").choose("Offer a draw").do(answer)
    assert (player.headline, len(player.scene.position.points)) == (headline, 1)


def test_the_computer_takes_a_draw_unless_it_is_ahead():
    assert Player("gomoku").do("a a").choose("Offer a draw").headline == "A draw"
    player = Player("gomoku").do("a").place((0, 0), (14, 0), (0, 14))
    assert player.choose("Offer a draw").headline is None
    assert len(player.place((14, 14)).scene.position.points) == 8
