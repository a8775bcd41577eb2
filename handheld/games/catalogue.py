"""The games in the launcher. A game's code is not imported until it is opened."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from handheld.ui.strings import Label, _

if TYPE_CHECKING:  # The command line lists the games, and most commands draw nothing.
    from handheld.game import Scene


class Game:
    """A folder here whose scene.py names its `SCENE`, and whose sprites.txt has its icons."""

    def __init__(self, name: str, title: Label, tagline: Label) -> None:
        self.name = name
        self.title = title
        self.tagline = tagline
        self.sprites = Path(__file__).parent / name / "sprites.txt"

    def load_scene(self) -> "type[Scene]":
        scene: type[Scene] = import_module(f"{__package__}.{self.name}.scene").SCENE
        return scene


GAMES = (
    Game("counting", _("Counting"), _("Say the last number")),
    Game("snake", _("Snake"), _("Eat and grow")),
    Game("gomoku", _("Gomoku"), _("Five in a row")),
    Game("sokoban", _("Sokoban"), _("Push boxes home")),
)


def game_named(name: str | None) -> Game | None:
    return next((game for game in GAMES if game.name == name), None)
