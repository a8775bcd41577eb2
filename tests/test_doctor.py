import errno
from threading import Thread

import pytest

from drivers.boards import load_board
from drivers.hal import Button
from drivers.pi import writer
from handheld.cli import doctor
from handheld.cli.main import main
from tests.support.virtual_pi import eventually


@pytest.fixture(autouse=True)
def machine(monkeypatch, tmp_path):
    """One with no modules to compile and no I2C adapter to read, unless a test adds them."""
    monkeypatch.setattr(doctor, "ROOT", tmp_path)
    monkeypatch.setattr(doctor, "I2C_ADAPTERS", tmp_path)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.001)


def examine(pi, capsys):
    status = main(["doctor", "--board", pi.board.name])
    output = capsys.readouterr().out
    return status, [line for line in output.splitlines() if line.startswith("FAULT")]


@pytest.mark.parametrize("name", ["waveshare-oled-1.3", "gamepi20"])
def test_a_sound_pi_passes_and_each_press_shows_on_the_test_card(name, virtual_pi, capsys):
    pi = virtual_pi(load_board(name))

    def press_everything():
        eventually(lambda: pi.panel.is_on)
        for button in Button:
            before = pi.glass()
            pi.set_button(button, True)
            eventually(lambda before=before: pi.glass() != before or not pi.is_open)

    owner = Thread(target=press_everything)
    owner.start()
    assert examine(pi, capsys) == (0, [])
    owner.join()


def test_each_fault_comes_with_its_remedy(virtual_pi, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "PATIENCE_MS", 0)
    (tmp_path / "drivers").mkdir()
    (tmp_path / "drivers/hot.py").write_text("\nimport cython\n")
    (tmp_path / "i2c-1/of_node").mkdir(parents=True)
    (tmp_path / "i2c-1/of_node/clock-frequency").write_bytes((100_000).to_bytes(4))
    (tmp_path / "home").touch()
    status, (compiled, folder, speed, buttons) = examine(
        virtual_pi(load_board("breadboard")), capsys
    )
    assert status == 1
    assert "hot run interpreted" in compiled
    assert "HANDHELD_HOME" in folder
    assert "100 kHz" in speed
    assert "up (GPIO 17)" in buttons


def test_a_missing_bus_is_found(virtual_pi, capsys):
    pi = virtual_pi(load_board("waveshare-lcd-1.3"))
    pi.fault = FileNotFoundError(errno.ENOENT, "No such file")
    status, [fault] = examine(pi, capsys)
    assert (status, "do_spi 0" in fault) == (1, True)
