from tests.support.sokoban import hints, move, notice, playing

ROOM = "#########|#@  #   #|# $ # . #|#       #|# $   . #|#       #|#########"
TO_FAR_CORNER = "a " + "right " * 6 + "a"
FIRST_BOX_HOME = "a down right a right right right right a"


def test_pointing_at_a_square_walks_there_as_one_step():
    player = playing(ROOM).do(f"{TO_FAR_CORNER} wait:1000")
    tape = player.scene.tape
    assert (tape.position.porter, tape.moves, tape.position.pushes) == ((7, 1), 10, 0)
    assert hints(player) == ["Walk", "Undo"]
    assert player.do("b").scene.tape.position == tape.start
    assert player.do("b a").scene.tape.moves == 10


def test_pointing_at_a_box_and_a_square_pushes_it_there_and_is_not_help():
    player = playing(ROOM).do(f"{FIRST_BOX_HOME} wait:3000")
    position = player.scene.tape.position
    assert (position.boxes, position.pushes) == ({(6, 2), (2, 4)}, 6)
    player.do("down left left left left a right right right right a wait:3000")
    assert player.headline == "Solved!"


def test_what_cannot_be_done_is_refused_with_the_reason():
    player = playing(ROOM).do("a right right right a")
    assert notice(player) == "No way there"
    assert notice(player.do("left left down a right right a")) == "No way there"
    assert player.scene.tape.moves == 0
    player = playing("#######|#@$$..#|#######").do("a right a")
    assert notice(player) == "It can't be pushed"


def test_b_drops_the_box_and_then_puts_the_pointer_away():
    player = playing(ROOM).do("right a down a right")
    assert player.scene.mode.marks().held == (2, 2)
    assert player.do("b").scene.mode.marks().held is None
    assert player.do("b right").scene.tape.lurd == "rr"


def test_a_journey_can_be_skipped_or_stopped():
    assert playing(ROOM).do(f"{TO_FAR_CORNER} a").scene.tape.moves == 10
    assert 0 < playing(ROOM).do(f"{TO_FAR_CORNER} b wait:1000").scene.tape.moves < 10


def test_a_journey_ends_where_it_wins():
    player = playing("########|#@$ .  #|########").do("a right a right right right a a")
    assert player.scene.tape.lurd == "RR"
    assert player.headline == "Solved!"


def test_the_pointer_stays_in_the_room():
    assert playing(ROOM).do("a hold:up:900 hold:right:2000").scene.mode.square == (7, 1)


def test_the_obvious_last_pushes_are_made_only_if_that_is_switched_on():
    assert not playing(ROOM).do(f"{FIRST_BOX_HOME} wait:5000").headline
    player = playing(ROOM).choose("Auto-end").do("b")
    assert player.do(f"{FIRST_BOX_HOME} wait:5000").headline == "Solved!"
    player = playing("#######|#@$  .#|#######").choose("Auto-end").do("b wait:1000")
    assert move(player, "R").do("wait:1000").scene.tape.lurd == "RRR"


def test_a_held_a_redoes_to_the_end_and_opens_no_pointer():
    player = move(playing(ROOM), "rrdd").do("hold:b:1000 hold:a:2000")
    assert (player.scene.tape.moves, hints(player)) == (4, ["Aim", "Undo"])


def test_the_menu_has_the_pointer_while_a_would_redo():
    assert playing(ROOM).do("right b menu [Pointer] down a wait:500").scene.tape.lurd == "d"
