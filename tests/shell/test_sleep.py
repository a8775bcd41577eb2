from drivers.hal import Brightness
from handheld.shell.sleep import SleepTimer
from tests.support.player import Player


def cursor(player):
    return player.shell.console.screen.menu.index


def test_an_idle_screen_dims_and_then_sleeps():
    player = Player()
    waits = ("wait:59999", "wait:1", "wait:119999", "wait:1")
    levels = [player.do(wait).brightness.name for wait in waits]
    assert levels == ["FULL", "DIM", "DIM", "OFF"]


def test_a_press_on_a_dim_screen_counts():
    player = Player().do("wait:70000 down")
    assert (player.brightness, cursor(player)) == (Brightness.FULL, 1)


def test_the_press_that_wakes_it_does_nothing_else_however_long_it_is_held():
    player = Player().do("wait:200000 hold:down:400")
    assert (player.brightness, cursor(player), player.tunes) == (Brightness.FULL, 0, [])
    assert cursor(player.do("down")) == 1


def test_a_moving_picture_keeps_it_awake_but_not_for_ever():
    display = Player()
    timer = SleepTimer(display, now=0)
    levels = {}
    for minute in range(40):
        timer.notice_change(minute * 60_000)
        timer.update(minute * 60_000, pressed=False)
        levels.setdefault(display.brightness.name, minute)
    assert levels == {"FULL": 0, "DIM": 31, "OFF": 33}
