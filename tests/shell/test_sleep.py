from handheld.shell.sleep import SleepTimer
from tests.support.player import Player


def cursor(player):
    return player.shell.console.screen.menu.index


def test_an_idle_screen_dims_and_then_sleeps():
    player = Player()
    waits = ("wait:149999", "wait:1", "wait:29999", "wait:1")
    levels = [player.do(wait).brightness for wait in waits]
    assert levels == [1, 0.2, 0.2, 0]


def test_a_press_on_a_dim_screen_counts():
    player = Player().do("wait:170000 down")
    assert (player.brightness, cursor(player)) == (1.0, 1)


def test_the_press_that_wakes_it_does_nothing_else_however_long_it_is_held():
    player = Player().do("wait:200000 hold:down:400")
    assert (player.brightness, cursor(player), player.tunes) == (1.0, 0, [])
    assert cursor(player.do("down")) == 1


def test_a_moving_picture_keeps_it_awake_but_not_for_ever():
    display = Player()
    timer = SleepTimer(display, display.shell.console.preferences, now=0)
    levels = {}
    for now in range(0, 40 * 60_000, 30_000):
        timer.notice_change(now)
        timer.update(now, pressed=False)
        levels.setdefault(display.brightness, now / 60_000)
    assert levels == {1: 0, 0.2: 32.5, 0: 33}
