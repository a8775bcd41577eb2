"""Every phrase in the source is translated, with its values, in characters that the font has."""

import ast
import re
from pathlib import Path

import polib
import pytest

from handheld.games.catalogue import GAMES
from handheld.ui.strings import LANGUAGES, gettext_for
from handheld.ui.theme import theme_for
from tests.support.gallery import installed_languages
from tests.support.player import SIZES

PACKAGE = Path(__file__).parents[2] / "handheld"
FOLDERS = {"": PACKAGE / "shell"} | {game.name: PACKAGE / "games" / game.name for game in GAMES}

every_catalogue = pytest.mark.parametrize(
    ("game", "language"), [(game, code) for game in FOLDERS for code in LANGUAGES if code != "en"]
)


def phrases_of(game):
    if game:
        paths = FOLDERS[game].rglob("*.py")
    else:
        paths = set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("games/*/**/*.py"))
    return {
        node.args[0].value
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_"
    }


def values_in(text):
    return set(re.findall(r"\{\w+\}", text))


@every_catalogue
def test_every_phrase_is_translated_and_keeps_its_values(game, language):
    def translations(game):
        entries = polib.pofile(FOLDERS[game] / f"{language}.po", encoding="utf-8")
        return {entry.msgid: entry.msgstr for entry in entries.translated_entries()}

    own, phrases = translations(game), phrases_of(game)
    assert phrases - own.keys() - translations("").keys() == set()
    assert own.keys() - phrases == set()
    assert [text for text in own if values_in(text) != values_in(own[text])] == []


@pytest.mark.parametrize("size", ["128x64", "240x240"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", FOLDERS)
def test_every_character_has_a_glyph(game, language, size):
    if language not in installed_languages():
        pytest.skip("needs a Chinese font, such as Debian's xfonts-wqy")
    theme = theme_for(SIZES[size], language)
    text = "".join(map(gettext_for(language, game), phrases_of(game))) + LANGUAGES[language]
    characters = set(re.sub(r"\{\w+\}|\n", "", text))
    for font in (theme.small, theme.body, theme.title):
        unknown = font.rows_of("\U0010fffc")
        assert {char for char in characters if font.rows_of(char) == unknown} == set()
