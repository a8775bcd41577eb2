"""Every screen's words are translated, and fit, in every language."""

import re
from contextlib import contextmanager
from itertools import combinations

import pytest

from handheld.shell.context import LEVELS
from handheld.shell.preferences import LANGUAGE
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.palette import Colour
from tests.support.gallery import GALLERIES, installed_languages, visit
from tests.support.player import SIZES


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


class WatchedCanvas(Canvas):
    """Keeps a list of the text that is in view, and where."""

    def __init__(self, theme):
        super().__init__(theme)
        self.words = []
        self._clips = []

    def text(self, label, box, font, colour=Colour.INK, align=Align.LEFT):
        text = self.translate(label)
        width = font.width(text)
        ink = box.centred(width, font.cap_height)._replace(
            x=box.x + (box.width - width) * align // 2
        )
        if all(overlap(ink, clip) for clip in self._clips):
            self.words.append((text, ink, width <= box.width))

    def fill(self, box, colour, radius=0):
        if min(box.width, box.height) > 4:
            self.words = [word for word in self.words if not overlap(word[1], box)]

    @contextmanager
    def clipped(self, box):
        self._clips.append(box)
        yield
        self._clips.pop()


def shout(message):
    return re.sub(r"\{\w+\}|[a-z]", lambda m: m[0] if m[0][0] == "{" else "!", message)


def words_on(player, **theme):
    console = player.shell.console
    canvas = WatchedCanvas(console.theme._replace(**theme))
    console.screen.draw(canvas)
    return canvas.words


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("gallery", GALLERIES)
def test_words_stay_on_the_screen_and_apart_in_every_language(gallery, size):
    geometry = SIZES[size]
    screen = Box(0, 0, geometry.width, geometry.height)
    faults = []
    for name, player in visit(gallery, geometry):
        for language in installed_languages():
            player.shell.console.preferences[LANGUAGE] = language
            words = words_on(player)
            assert words
            for text, ink, whole in words:
                corners = [Box(ink.x, ink.y, 1, 1), Box(ink.right - 1, ink.bottom - 1, 1, 1)]
                if not (whole and all(overlap(corner, screen) for corner in corners)):
                    faults.append(f"{name}: {text!r} is cut")
            for a, b in combinations(words, 2):
                if overlap(a[1], b[1]):
                    faults.append(f"{name}: {a[0]!r} meets {b[0]!r}")
    assert faults == []


@pytest.mark.parametrize("size", ["128x64", "320x240"])
@pytest.mark.parametrize("gallery", GALLERIES)
def test_every_word_but_a_name_goes_through_gettext(gallery, size):
    names = "".join(path.read_text() for path in LEVELS.glob(f"{gallery}/*")) + " English\n"
    names = names.replace("\n", "\n ")
    for _, player in visit(gallery, SIZES[size]):
        for text, *_ in words_on(player, gettext=shout):
            assert not re.search("[a-z]", text) or f" {text}\n" in names
