import pytest

from drivers.boards import FOLDER, board_names, load_board
from drivers.hal import Button, UserError
from tests.support.player import SIZES

GOOD = (FOLDER / "waveshare-oled-1.3.toml").read_text()


def test_eight_boards_cover_the_four_sizes():
    boards = [load_board(name) for name in board_names()]
    assert len(boards) == 8
    assert {board.panel.geometry for board in boards} == set(SIZES.values())


def test_an_owners_file_from_notepad_loads(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(GOOD.replace("up = 6", "up = 12"), encoding="utf-8-sig", newline="\r\n")
    board = load_board(str(path))
    assert (board.name, board.buttons[Button.UP]) == ("mine", (12,))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rotate", "rotation", "unknown key 'panel.rotation'"),
        ("up = 6", "up = 19", "GPIO 19 is both up and down"),
        ("up = 6", "up = 24", "GPIO 24 is both dc and up"),
        ("up = 6", "up = 10", "GPIO 10 is both MOSI and up"),
        ("up = 6", "", "buttons.up is missing"),
        ("up = 6", "up = []", "buttons.up can't be []"),
        ("up = 6", "up = 40", "use 0 to 27"),
        ("up = 6", "up = true", "buttons.up can't be True"),
        ("sh1106", "ili9341", "use ssd1306, sh1106"),
        ("128x64", "240x240", "panel.size can't be '240x240'; use 128x64"),
        ("rotate = 2", "rotate = 1", "use 0, 2"),
        ("mhz = 4", "mhz = 500", "spi.mhz can't be 500"),
        ("[spi]", "[low_battery]\npin = 6\n[spi]", "GPIO 6 is both up and low_battery"),
        ("[spi]", "[i2c]\naddress = 60\n[spi]", "either an [spi] or an [i2c]"),
        ("[panel]", "[panel", "line 3"),
    ],
)
def test_a_wrong_file_is_refused_by_name(old, new, cause, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(GOOD.replace(old, new))
    with pytest.raises(UserError) as refusal:
        load_board(str(path))
    assert cause in str(refusal.value)
    assert "mine.toml" in str(refusal.value)
