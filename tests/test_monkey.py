"""Random presses on every size. With --soak, a million of them."""

import gc
import sys

import pytest

from drivers.hal import Button
from drivers.headless import Headless
from handheld.bench.rig.monkey import HastyThinker, Monkey
from handheld.shell.loop import Shell
from handheld.shell.store import Store
from tests.support.player import SIZES, reraise

BURST = 125


def find_the_way_out(console):
    """As someone who has read nothing would: B, and the last row of the pause menu."""
    for _ in range(6):
        name = type(console.screen).__name__
        if name == "Launcher":
            return
        if name == "PlayScreen":
            for button in (Button.MENU, Button.UP, Button.A):
                console.screen.press(button)
        else:
            console.screen.press(Button.B)
    pytest.fail(f"no way out of {name}")


@pytest.mark.parametrize("size", SIZES)
def test_nothing_raises_traps_or_leaks(size, soak, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)
    monkey = Monkey(seed=list(SIZES).index(size))
    device = monkey.device(Headless(SIZES[size]))
    shell = Shell(device, Store(tmp_path), HastyThinker(), seed=1, on_fault=reraise)
    console, bursts, blocks = shell.console, (250_000 if soak else 1250) // BURST, []
    for burst in range(bursts):
        monkey.presses_left = BURST
        shell.run()
        assert len(console.screens) <= 5
        find_the_way_out(console)
        for button in ([Button.DOWN, Button.A], [Button.MENU])[burst % 5 == 4]:
            console.screen.press(button)
        if soak and burst % (bursts // 10) == 0:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    assert not console.store.is_failing
    if soak:  # Caches fill in the first half.
        print(size, "memory blocks:", blocks)
        assert max(blocks[5:]) < 1.1 * max(blocks[:5])
