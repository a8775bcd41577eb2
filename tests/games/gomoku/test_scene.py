from itertools import product

import pytest

from handheld.games.gomoku.boards import picture
from handheld.games.gomoku.records import tally
from handheld.games.gomoku.rules import Position, Stone
from handheld.games.gomoku.scene import Gomoku
from handheld.games.gomoku.table import STONE_SOUNDS
from handheld.shell.thinker import InlineThinker
from handheld.ui import tunes
from handheld.ui.palette import Colour
from tests.support.player import SIZES, Player

BLACK_WINS = [(x, y) for x in range(5, 10) for y in (7, 8)][:-1]

OPEN_THREE = [(5, 7), (5, 8), (6, 7), (6, 6), (7, 7)]
THREE_IGNORED = [*OPEN_THREE, (0, 0), (8, 7), (9, 7), (4, 7)]


class SlowThinker(InlineThinker):
    is_ready = False

    def collect(self):
        return super().collect() if self.is_ready else []


def friends(**options):
    return Player("gomoku", **options).do("right a")


def test_two_players_play_to_a_win_and_can_play_on_from_before_it():
    player = friends().place(*BLACK_WINS)
    assert player.scene.position.outcome.winner is Stone.BLACK
    assert player.tunes[-3:] == [STONE_SOUNDS[Stone.BLACK], STONE_SOUNDS[Stone.WHITE], tunes.WIN]
    assert player.do("wait:700 b down a").headline is None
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
    ("action", "stones"), [("b", 0), ("Restart", 0), ("Resume", 2), ("right a", 2)]
)
def test_what_happens_during_a_search_never_adds_a_stale_stone(action, stones):
    thinker = SlowThinker()
    player = Player("gomoku", thinker=thinker).do("a a")
    player.choose(action) if action.istitle() else player.do(action)
    thinker.is_ready = True
    assert len(player.do("wait:100").scene.position.points) == stones


@pytest.mark.parametrize("script", ["menu", "menu up a", "b"], ids=["pause", "quit", "undo"])
def test_the_search_is_cancelled(script):
    thinker = SlowThinker()
    Player("gomoku", thinker=thinker).do(f"a a {script}")
    thinker.is_ready = True
    assert thinker.collect() == []


@pytest.mark.parametrize(("answer", "headline"), [("a", "A draw"), ("b", None)])
def test_a_friend_may_take_or_refuse_a_draw(answer, headline):
    player = friends().do("a").choose("Offer a draw").do(answer)
    assert (player.headline, len(player.scene.position.points)) == (headline, 1)


def test_the_computer_takes_a_draw_unless_it_is_ahead():
    assert Player("gomoku").do("a a").choose("Offer a draw").headline == "A draw"
    player = Player("gomoku").do("a").place((0, 0), (14, 0))
    assert player.choose("Offer a draw").headline is None
    assert len(player.place((14, 14)).scene.position.points) == 6


def test_redo_brings_back_the_robots_own_answers():
    player = Player("gomoku").do("a").place((7, 7), (2, 2), (12, 2))
    played = player.scene.position
    assert player.do("b b b").scene.position == Position()
    assert player.do("a a left").choose("Redo").scene.position == played
    assert "Redo" not in [item.label.message for item in player.scene.menu_items()]


def test_a_hint_points_at_the_block_and_plays_nothing():
    scene = friends().place(*OPEN_THREE).choose("Hint").scene
    assert scene.cursor in [(4, 7), (8, 7)]
    assert len(scene.position.points) == len(OPEN_THREE)


def test_a_hint_that_comes_after_the_move_is_dropped():
    thinker = SlowThinker()
    player = friends(thinker=thinker).place(*OPEN_THREE).choose("Hint").place((1, 1))
    thinker.is_ready = True
    assert player.do("wait:100").scene.cursor == (1, 1)


@pytest.mark.parametrize("size", SIZES)
def test_marks_are_off_at_first_and_show_only_on_a_threat(size):
    for stones, is_marked in ((OPEN_THREE[:-1], False), (OPEN_THREE, True)):
        player = friends(geometry=SIZES[size]).place(*stones)
        before = player.frames[-1]
        assert (player.choose("Marks").do("b").frames[-1] != before) == is_marked


def test_a_game_is_tallied_once_for_its_level():
    player = Player("gomoku").do("up right a a").choose("Resign")
    saves = player.scene.context.saves
    assert (player.headline, tally(saves, 4), tally(saves, 3)) == (
        "Robot wins",
        (0, 0, 1),
        (0, 0, 0),
    )
    assert player.do("wait:700 b a").choose("Resign").headline == "Robot wins"
    player.do("wait:700 a").choose("Offer a draw")
    assert tally(saves, 4) == (0, 1, 1)
    (level, counts), _puzzles = Gomoku.records(player.scene.context)
    assert (level.values, counts.values) == ({"level": 4}, {"won": 0, "drawn": 1, "lost": 1})


def test_a_player_who_takes_the_hints_beats_level_1():
    player = Player("gomoku").do("up left left a")
    while not player.headline:
        player.choose("Hint").do("a")
    assert (player.headline, tally(player.scene.context.saves, 1)) == ("You win!", (1, 0, 0))


def test_the_time_cap_can_be_switched_off():
    class Watcher(SlowThinker):
        def submit(self, job, limit, pace_ms=0):
            self.limit = limit

    thinker = Watcher()
    player = Player("gomoku", thinker=thinker).do("up left left left a a")
    assert thinker.limit.seconds == 3
    player.choose("Time cap").do("b")
    assert thinker.limit.seconds is None


def test_the_review_opens_on_the_losing_move_and_a_tries_the_better_one():
    player = friends().place(*THREE_IGNORED).do("wait:700 b")
    review = player.scene.review
    assert review.number == 6
    steps = [player.do(word) and review.number for word in ("left", "up", "up", "down", "down")]
    assert steps == [5, 0, 0, 6, 9]
    scene = player.do("up a").scene
    assert (scene.position.points, scene.cursor) == (tuple(OPEN_THREE), review.mistake.better)


def test_b_leaves_the_review_for_the_result():
    assert friends().place(*THREE_IGNORED).do("wait:700 b left b").headline == "{player} wins"


def test_retrying_from_the_start_keeps_the_robots_first_stone():
    player = Player("gomoku").do("down right a").place((0, 0)).choose("Resign")
    assert player.do("wait:700 b up up a").scene.position.points == ((7, 7),)


def test_a_game_continues_on_another_screen_with_its_undone_moves(tmp_path):
    player = Player("gomoku", folder=tmp_path).do("a").place((7, 7), (2, 2), (12, 2))
    whole, shorter = player.scene.position, player.do("b").scene.position
    player.choose("Quit")
    player = Player("gomoku", folder=tmp_path, geometry=SIZES["240x240"]).do("b")
    assert player.scene.position == shorter
    assert player.choose("Redo").scene.position == whole


def test_a_game_left_while_the_robot_thought_continues_with_its_move(tmp_path):
    Player("gomoku", folder=tmp_path, thinker=SlowThinker()).do("a a").choose("Quit")
    assert len(Player("gomoku", folder=tmp_path).do("b").scene.position.points) == 2


@pytest.mark.parametrize(
    "moves", [[[7, 7], [7, 7]], [[15, 0]], [[1.5, 2]], [[1, 2, 3]], ["pass"], ["resign", [1, 1]], 3]
)
def test_a_wrong_snapshot_is_refused(moves):
    with pytest.raises((ValueError, TypeError)):
        friends().scene.restore({"moves": moves, "made": 1})


@pytest.mark.parametrize("size", SIZES)
def test_the_kept_picture_shows_no_trace_of_an_undone_stone(size):
    player = friends(geometry=SIZES[size]).place(*OPEN_THREE[:2]).do("b")
    undone = player.frames[-1]
    picture.cache_clear()
    assert player.do("left right").frames[-1] == undone
