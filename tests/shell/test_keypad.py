from drivers.hal import Button, ButtonEvent
from handheld.shell.keypad import Keypad, Press

A, UP = Button.A, Button.UP


def edges(button, *times):
    """Down at the first time, up at the second, and so on."""
    return [ButtonEvent(button, index % 2 == 0, at) for index, at in enumerate(times)]


def test_a_press_counts_at_its_first_edge():
    assert list(Keypad().presses(edges(A, 0), now=0)) == [Press(A)]


def test_a_bouncing_contact_is_one_press():
    assert list(Keypad().presses(edges(A, 0, 1, 2, 4, 5, 90, 91, 93), now=200)) == [Press(A)]


def test_a_tap_shorter_than_the_bounce_time_still_ends():
    keypad = Keypad()
    assert list(keypad.presses(edges(A, 0, 10, 60, 70), now=1000)) == [Press(A)] * 2
    assert keypad.deadline() is None


def test_a_held_button_repeats_after_a_delay():
    keypad, times = Keypad(), []
    list(keypad.presses(edges(UP, 0), now=0))
    while (now := keypad.deadline()) < 500:
        times += [now for press in keypad.presses([], now) if press == (UP, True)]
    assert times == [300, 380, 460]


def test_a_stall_brings_no_burst_of_repeats():
    assert list(Keypad().presses(edges(UP, 0), now=5000)) == [Press(UP), Press(UP, True)]


def test_only_the_newest_button_repeats():
    presses = Keypad().presses(edges(UP, 0) + edges(A, 50), now=400)
    assert [press.button for press in presses if press.is_repeat] == [A]
