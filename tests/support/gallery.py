"""The scripts in tests/gallery, which reach each kind of screen."""

import tomllib
from pathlib import Path

from tests.support.player import Player

GALLERIES = {
    path.stem: tomllib.loads(path.read_text())
    for path in sorted((Path(__file__).parents[1] / "gallery").glob("*.toml"))
}


def visit(gallery, geometry):
    """Yield each screen's name, and a player who is looking at it."""
    for name, script in GALLERIES[gallery].items():
        yield name, Player(gallery, geometry=geometry).do(script)
