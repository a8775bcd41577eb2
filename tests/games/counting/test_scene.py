from tests.support.player import Player


def started():
    player = Player("counting").do("a")
    assert player.scene.history.position.longest_step == 3
    return player


def test_the_amount_stays_within_the_longest_step():
    player = started()
    assert player.do("right " * 9).scene.amount == 3
    assert player.do("left " * 9).scene.amount == 1


def test_the_computer_stops_on_a_safe_number():
    position = started().do("right a").scene.history.position
    assert (position.target - position.count) % 4 == 0


def test_each_number_is_sounded_and_a_turn_rises():
    player = started().do("right right")
    player.tunes.clear()
    pitches = [tune[0].hz for tune in player.do("a wait:3000").tunes]
    assert len(pitches) == player.scene.history.position.count
    assert pitches[0] < pitches[1] < pitches[2] > pitches[3]


def test_a_press_during_the_count_only_skips_it():
    assert len(started().do("a a").scene.history.moves) == 2


def test_undo_takes_back_a_whole_round():
    player = started()
    start = player.frames[-1]
    assert player.do("a b wait:3000").frames[-1] == start
