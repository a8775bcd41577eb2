"""Reaches each kind of screen, by the scripts in tests/gallery. Run it to draw them all."""

import sys
import tomllib
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from handheld.ui.strings import LANGUAGES
from handheld.ui.theme import theme_for
from tests.support import sokoban
from tests.support.player import MONO, SIZES, Player

COLUMNS, GUTTER = 4, 4
GALLERIES = {
    path.stem: tomllib.loads(path.read_text())
    for path in sorted((Path(__file__).parents[1] / "gallery").glob("*.toml"))
}


def installed_languages():
    return [language for language in LANGUAGES if theme_for(MONO, language).language == language]


def visit(gallery, geometry, language=None):
    """Yield each screen's name, and a player who is looking at it."""
    looks = {"geometry": geometry, "language": language}
    for name, script in GALLERIES[gallery].items():
        yield name, Player(gallery, **looks).do(script)
    if gallery == "shell":
        yield from _troubles(looks)
    if gallery == "sokoban":
        yield from sokoban.imported_screens(looks)


def _troubles(looks):
    """The screens that no script can reach."""
    with TemporaryDirectory() as name:
        settings = Path(name, "settings.json")
        settings.touch()
        yield "damaged", Player(folder=settings.parent, **looks).do("")
        settings.write_text('{"format": 2}')
        yield "not-saving", Player(folder=settings.parent, **looks).do("")
    player = Player("snake", on_fault=lambda error: None, **looks).do("a")
    player.scene.press = None
    yield "crashed", player.do("up")


def contact_sheet(gallery, geometry, language=None):
    """A picture of all a gallery's screens, and where in it each one is."""
    frames = {name: player.frames[-1] for name, player in visit(gallery, geometry, language)}
    width, height = geometry.width + GUTTER, geometry.height + GUTTER
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(frames) // COLUMNS) * height), "grey")
    boxes = {}
    for index, (name, frame) in enumerate(frames.items()):
        x, y = index % COLUMNS * width, index // COLUMNS * height
        boxes[name] = x, y, x + width, y + height
        sheet.paste(frame.image(), (x + GUTTER // 2, y + GUTTER // 2))
    return sheet, boxes


def draw_all(galleries, folder=Path("build/gallery")):
    folder.mkdir(parents=True, exist_ok=True)
    for gallery, size, language in product(galleries, SIZES, installed_languages()):
        sheet = contact_sheet(gallery, SIZES[size], language)[0]
        scale = 2 if SIZES[size].width < 240 else 1
        sheet = sheet.resize((sheet.width * scale, sheet.height * scale), Image.Resampling.NEAREST)
        sheet.save(folder / f"{gallery}-{size}-{language}.png")
    print(f"The pictures are in {folder.absolute()}")


if __name__ == "__main__":
    draw_all(sys.argv[1:] or GALLERIES)
