import pytest

from handheld.games.counting.rules import Position
from handheld.games.counting.scene import SCENE
from handheld.games.counting.strategy import best_moves
from handheld.ui.strings import translate
from tests.support.player import SIZES, Player


def started(folder=None, **choices):
    """A game against the perfect robot: to 21, by up to 3, unless the choices say otherwise."""
    player = Player("counting", folder=folder)
    for key, value in ({"deal": "custom", "computer": "perfect"} | choices).items():
        player.shell.console.store.saves("counting").set(f"option/{key}", value)
    player.shell.console.screen.enter()
    return player.do("a")


def play_out(player, *, well):
    while not (position := player.scene.history.position).is_over:
        amount = best_moves(position)[0]
        if not well:
            amount = 2 if amount == 1 and 2 in position.legal_moves else 1
        player.do("right " * (amount - 1) + "a down")
    return player.do("wait:1500")


def detail(player):
    return translate(player.scene.result().detail, str)


def test_the_default_is_a_fair_game_against_the_clever_robot():
    assert Player("counting").do("a").scene.choices == {
        "deal": "fair",
        "computer": "clever",
        "players": 1,
    }


def test_classic_is_the_papers_game_whatever_else_was_chosen():
    table = started(
        deal="classic", computer="careless", players=3, ending="loses", first=2
    ).scene.table
    assert table == (Position(table.deal.target, table.deal.longest_step), {0}, "perfect")


def test_custom_sets_every_rule_and_the_robot_may_start():
    history = started(target=40, step=4, ending="loses", first=2).scene.history
    assert (history.positions[0], history.moves) == (Position(40, 4, 2, True, turn=1), [4])


def test_a_person_starts_a_fair_game_from_any_seat():
    assert started(deal="fair", players=2, seat1="robot").scene.history.position.turn == 1


def test_the_amount_stays_within_the_longest_step():
    player = started()
    assert player.do("right " * 9).scene.amount == 3
    assert player.do("left " * 9).scene.amount == 1


def test_each_number_is_sounded_and_a_turn_rises():
    player = started().do("right right")
    player.tunes.clear()
    pitches = [tune[0].hz for tune in player.do("a wait:3000").tunes]
    assert len(pitches) == player.scene.history.position.count == 5
    assert pitches[0] < pitches[1] < pitches[2] > pitches[3] < pitches[4]


def test_a_press_during_the_count_only_skips_it():
    assert len(started().do("a a").scene.history.moves) == 2


def test_undo_takes_back_a_whole_round():
    player = started()
    start = player.frames[-1]
    assert player.do("a b wait:3000").frames[-1] == start


def test_up_and_the_pause_menu_both_ask_the_coach():
    player = started()
    plain, coached = player.frames[-1], player.do("up").frames[-1]
    assert plain != coached
    assert player.choose("Coach").do("b").frames[-1] == plain


def test_after_a_loss_undo_goes_back_to_the_slip():
    player = play_out(started().do("a down"), well=False)
    assert detail(player).startswith("Stop at 5, not ")
    assert player.do("b").scene.history.moves[0] == len(player.scene.history.moves) / 2 == 1
    assert play_out(player, well=True).headline == "You win!"


@pytest.mark.parametrize(("step", "words"), [(3, "no safe number"), (1, "never a choice")])
def test_a_game_that_could_not_be_won_says_so(step, words):
    assert words in detail(play_out(started(target=20, step=step), well=True))


def streaks(player):
    saves = player.scene.context.saves
    return saves.get("streak/perfect", 0), saves.get("best-streak/perfect", 0)


def test_a_streak_grows_only_without_help_and_a_slip_ends_it():
    player = started(deal="fair")
    play_out(play_out(player, well=True).do("a"), well=True)
    assert detail(player) == "Streak: 2  Best: 2"
    for assistance in ("up up", "a b"):
        assert streaks(play_out(player.do(f"a {assistance}"), well=True)) == (2, 2)
    assert streaks(play_out(player.do("a"), well=False)) == (0, 2)
    assert translate(SCENE.records(player.scene.context)[-1][1], str) == "2 in a row"


def test_a_custom_game_makes_no_streak():
    assert streaks(play_out(started(), well=True)) == (0, 0)


def test_people_and_robots_take_their_turns_in_order():
    player = started(players=4, seat2="robot", seat4="robot")
    turns = [
        player.do(words).scene.history.position.turn for words in ("a down", "a down", "b", "b")
    ]
    assert turns == [2, 0, 2, 0]


@pytest.mark.parametrize(
    ("ending", "headline"), [("wins", "Player 3 wins"), ("loses", "Player 3 loses")]
)
def test_the_result_names_the_seat(ending, headline):
    player = started(players=3, ending=ending).do("a " * 21 + "wait:800")
    assert translate(player.scene.result().headline, str) == headline


def test_robots_alone_play_to_the_end():
    player = started(players=2, seat1="robot", seat2="robot").do("b wait:9000")
    assert translate(player.scene.result().headline, str) == "Robot 1 wins"


def test_a_game_goes_on_on_another_screen_with_its_undo_and_its_coach(tmp_path):
    first = started(tmp_path, deal="fair", players=3, seat3="robot").do("a a a a up")
    positions = first.scene.history.positions
    first.choose("Quit")
    player = Player("counting", folder=tmp_path, geometry=SIZES["240x240"]).do("a")
    assert (player.scene.history.positions, player.scene.is_coaching) == (positions, True)
    assert player.do("b b b").scene.history.moves == []
