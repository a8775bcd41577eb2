from pathlib import Path
from string import printable

import pytest

import handheld
from handheld.ui.font import load_font
from handheld.ui.palette import COLOUR_PALETTE
from handheld.ui.sheets import read_sheet
from handheld.ui.sprite import Sprite

FONT = load_font("regular")


@pytest.mark.parametrize("name", ["small", "regular", "bold"])
def test_every_ascii_character_has_a_glyph(name):
    font = load_font(name)
    assert [char for char in printable[:95] if font.render(char) == font.render("中")] == []


def test_an_accented_letter_shows_as_its_base():
    assert FONT.render("Café") == FONT.render("Cafe")


def test_wrapping_breaks_at_spaces_or_else_anywhere():
    assert FONT.wrap("one two three\nfour", FONT.width("one two")) == ["one two", "three", "four"]
    assert FONT.wrap("中" * 5, FONT.width("中中")) == ["中中", "中中", "中"]


def test_text_that_is_too_long_ends_in_an_ellipsis():
    assert FONT.shorten("Sokoban", FONT.width("Sokoban")) == "Sokoban"
    assert FONT.shorten("Sokoban", FONT.width("Soko…")) == "Soko…"


@pytest.mark.parametrize("path", sorted(Path(handheld.__file__).parent.rglob("*.txt")))
def test_every_sheet_is_well_formed(path):
    assert all(Sprite(rows).width for rows in read_sheet(path).values())


def test_a_ragged_sprite_is_named(tmp_path):
    (tmp_path / "sheet").write_text("dot dash\n#   ###\n#   ##\n")
    with pytest.raises(ValueError, match="'dash'"):
        read_sheet(tmp_path / "sheet")


def test_every_colour_survives_rgb565():
    for channel, bits in zip(COLOUR_PALETTE, [5, 6, 5] * 256, strict=False):
        sent = channel >> 8 - bits
        assert sent << 8 - bits | sent >> 2 * bits - 8 == channel
