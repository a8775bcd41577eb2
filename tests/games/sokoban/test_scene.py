from functools import partial

import pytest

from handheld.bench.rig.warehouse import warehouse
from handheld.games.sokoban.formats import Collection, Level
from handheld.games.sokoban.lessons import TIPS, TITLES
from handheld.games.sokoban.library import add_set
from handheld.games.sokoban.progress import Grade
from handheld.games.sokoban.shelf import Shelf
from tests.support.player import SIZES, Player
from tests.support.sokoban import at_options, hints, move, notice, playing

TRADE = "########|#      #|# $ .  #|#@     #|########\nSolution\nuRR"
SET = ["|".join(warehouse(9, 5, serial)) for serial in range(1, 9)]


def best(player):
    play = player.scene.play
    return play.progress.best(play.level)


def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward():
    player = Player("sokoban").do("right right right a")
    solution, tape = player.scene.level.solution, player.scene.tape
    end = move(player, solution[:-1]).scene.tape.position
    assert player.do("hold:b:4000").scene.tape.position == tape.start != end
    assert player.do("hold:a:4000").scene.tape.position == end


def test_walking_into_a_wall_is_not_a_move():
    assert Player("sokoban").do("a left up right right").scene.tape.lurd == "rR"


def test_a_restart_can_be_undone_even_after_more_moves():
    player = move(playing(TRADE), "uR").choose("Restart")
    assert (player.scene.tape.moves, notice(player)) == (0, "B undoes the restart")
    assert move(player, "rr").do("b b b").scene.tape.lurd == "uR"


def test_the_fewest_moves_and_the_fewest_pushes_are_each_kept(tmp_path):
    at_options(TRADE, folder=tmp_path).do("")

    def win(lurd):
        player = move(Player("sokoban", folder=tmp_path).do("a"), lurd)
        return player.headline, *best(player)

    round_about, long_way = "uRurrdLulldRR", "rlrlrlrlrlrluRR"
    assert win(round_about) == ("Solved!", Grade.SOLVED, round_about, 4)
    assert win(long_way) == ("New best!", Grade.PAR, round_about, 2)
    assert win("uRR") == ("New best!", Grade.PAR, "uRR", 2)
    assert win(long_way) == ("Perfect!", Grade.PAR, "uRR", 2)


def test_help_sets_no_record_and_takes_none_away():
    player = playing(TRADE).choose("Finish it for me").do("wait:2000")
    assert best(player) == (Grade.HELPED, "", 0)
    assert best(move(player.do("a"), "rluRR")) == (Grade.PAR, "rluRR", 2)
    player.do("wait:800 a").choose("Finish it for me").do("wait:2000")
    assert best(player) == (Grade.PAR, "rluRR", 2)


def test_a_saved_solution_that_does_not_win_is_not_trusted():
    player = playing(TRADE)
    player.scene.context.saves.set(f"solution/{player.scene.level.fingerprint}", "R")
    assert best(move(player, "rluRR")) == (Grade.PAR, "rluRR", 2)


def test_the_best_solution_replays_beside_the_game_in_hand():
    player = move(playing(TRADE), "rluRR").do("wait:800 a up").choose("Replay my best")
    replay = player.scene.mode
    assert player.do("wait:3000").scene.mode.tape.position.is_won
    assert player.do("left left left right wait:1000").scene.mode.tape.lurd == "rlu"
    assert player.do("a wait:1000").scene.mode.tape.position.is_won
    assert player.do("a").scene.mode is not replay
    assert (player.do("b").scene.tape.lurd, player.headline) == ("u", None)


@pytest.mark.parametrize("size", ["128x64", "240x240"])
def test_continue_brings_back_the_whole_tape_and_the_help_on_any_screen(tmp_path, size):
    player = move(playing(TRADE, folder=tmp_path), "rr").choose("Restart")
    move(player, "uRl").do("b").choose("Hint").choose("Quit")
    player = Player("sokoban", folder=tmp_path, geometry=SIZES[size]).do("b")
    assert (player.scene.tape.lurd, hints(player)) == ("uR", ["Redo", "Undo"])
    assert player.do("b b b").scene.tape.lurd == "rr"
    assert player.do("a a a right").headline == "Solved with help"


@pytest.mark.parametrize("done", ["l", "u R R", 3])
def test_a_wrong_snapshot_is_refused(done):
    with pytest.raises((ValueError, AttributeError)):
        playing(TRADE).scene.restore({"done": done, "undone": "", "helped": False})


def test_a_lost_game_is_still_lost_when_it_is_continued(tmp_path):
    move(playing(TRADE, folder=tmp_path), "rUl").choose("Quit")
    player = Player("sokoban", folder=tmp_path).do("b a wait:1000")
    assert player.scene.tape.lurd == "r"


def test_the_browser_opens_on_this_level_and_leads_to_any_other():
    player = playing(*SET).do("right").choose("Levels")
    assert player.do("a").scene.tape.moves == 1
    assert player.choose("Levels").do("down right a").scene.play.place.at == 4
    assert player.choose("Levels").do("down right a").scene.play.place.at == 0
    assert player.choose("Levels").do("b down a right a").scene.level.title == "Round the back"


def test_a_held_arrow_crosses_a_long_set_in_seconds():
    player = playing(*("|".join(warehouse(9, 5, serial)) for serial in range(1, 2001)))
    assert player.choose("Levels").do("hold:down:9000 a").scene.play.place.at == 1999


def test_a_set_opens_at_its_first_unfinished_level_and_next_passes_over_copies():
    player = playing(SET[0], SET[1], SET[0], SET[2])
    for expected in (1, 3):
        assert move(player, "drRR").do("wait:800 a").scene.play.place.at == expected
    player.choose("New game").do("down right left a")
    assert player.scene.play.place.at == 3


def test_next_leads_from_the_last_shipped_level_to_the_players_own():
    player = at_options(TRADE).do("down left up left a")
    move(player, player.scene.level.solution).do("wait:800 a")
    assert player.scene.play.place.level_set.title == "MINE"


def test_records_count_levels_by_how_they_were_won():
    player = move(Player("sokoban").do("a"), "rRR").do("wait:800 a")
    player.choose("Finish it for me").do("a wait:3000")
    values = [value for _label, value in player.scene.records(player.scene.context)]
    assert values[:4] == ["1", "1", "1", f"2/{player.scene.play.place.level_set.count}"]


def test_restart_after_a_win_plays_the_same_level_again():
    player = Player("sokoban").do("a right right right menu [Restart]")
    assert (player.scene.level.title, player.scene.tape.moves) == ("First push", 0)


def test_each_lesson_opens_with_a_tip_until_it_is_solved():
    player = Player("sokoban").do("a")
    assert notice(player) == "Push it onto the ring"
    assert notice(player.do("wait:2000")) is None
    assert notice(player.do("right right right menu [Restart]")) is None
    lessons, *others = Shelf(player.scene.context).sets
    assert [level.title for level in lessons.levels()] == list(TIPS)
    assert {it.title for it in (lessons, *others)} <= TITLES.keys()


def test_the_list_of_sets_counts_each_once_it_rests():
    player = playing(SET[0])
    store = player.shell.console.store
    for number in range(30):
        levels = [Level("", "", warehouse(9, 5, 100 + number)), player.scene.level]
        add_set(partial(store.library, "sokoban"), Collection(str(number), "", levels))
    move(player, "drRR").do("menu [Restart] menu [Levels] b hold:down:1500")
    tallies = player.scene.mode._tallies
    before = len(tallies)
    player.do("wait:300")
    assert list(tallies.values())[before:] == ["1/2"] * 15
