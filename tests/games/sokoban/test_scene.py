from handheld.games.sokoban.scene import STUCK
from tests.support.player import Player


def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward():
    player = Player("sokoban").do("left left a")
    start = player.frames[-1]
    end = player.walk(player.scene.level.solution[:-1]).frames[-1]
    assert player.do("hold:b:8000").frames[-1] == start != end
    assert player.do("hold:a:8000").frames[-1] == end


def test_walking_into_a_wall_is_not_a_move():
    history = Player("sokoban").do("a left up right right").scene.history
    assert (len(history.moves), history.position.pushes) == (2, 1)


def test_a_stuck_box_is_announced_until_it_is_undone():
    player = Player("sokoban").do("right a right")
    fine = player.frames[-1]
    assert player.do("right").tunes[-1] == STUCK
    assert player.do("b").frames[-1] == fine


def test_only_a_shorter_solution_replaces_the_best(tmp_path):
    def best_after(lurd):
        scene = Player("sokoban", folder=tmp_path).do("a").walk(lurd).scene
        return scene.context.saves.get(f"solution/{scene.level.fingerprint}", "")

    assert [best_after(lurd) for lurd in ("rlrrr", "rrr", "rlrrr")] == ["rlrRR", "rRR", "rRR"]


def test_the_pause_menu_leads_to_the_level_choice():
    player = Player("sokoban").do("a").choose("New game")
    assert player.do("right a").scene.level.title == "Round the back"
