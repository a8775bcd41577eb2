"""Sokoban players on levels of a test's own."""

from functools import partial

from handheld.bench.rig.warehouse import warehouse
from handheld.cli.sokoban.sets import ConsoleSets
from handheld.game import DIRECTIONS
from handheld.games.catalogue import GAMES
from handheld.games.sokoban.formats import read_board, read_collection
from handheld.games.sokoban.library import add_set, level_sets
from handheld.games.sokoban.rules import DIRECTION_OF
from handheld.games.sokoban.solver import Verdict
from handheld.shell.thinker import InlineThinker
from tests.support.player import Player

SOKOBAN = next(game for game in GAMES if game.name == "sokoban")
SHIPPED_SETS = level_sets(ConsoleSets(None))
SHIPPED_LEVELS = [level for level_set in SHIPPED_SETS for level in level_set.levels()]


def write_moves(start, moves):
    """In LURD notation: a letter a move, in capitals for a push."""
    letters, position = [], start
    for move in moves:
        letters.append(position.letter(move))
        position = position.play(move)
    return "".join(letters)


class Baffled(InlineThinker):
    """Gives up on every search, or never answers at all."""

    def __init__(self, *, answers):
        super().__init__()
        self._answers = [Verdict("unknown")] if answers else []

    def collect(self):
        return self._answers


def board(text):
    return read_board(text.split("|"))


def random_level(random):
    inside = list("@$$..##" + " " * 13)
    random.shuffle(inside)
    rows = ["".join(inside[start : start + 5]) for start in range(0, 20, 5)]
    return read_board(["#" * 7, *(f"#{row}#" for row in rows), "#" * 7])


def at_options(*boards, title="MINE", **settings):
    """Someone who has imported the boards, whose rows `|` divides, and chosen that set."""
    player = Player(**settings)
    console = player.shell.console
    collection = read_collection("\n\n".join(boards).replace("|", "\n"))._replace(title=title)
    added = add_set(partial(console.store.library, "sokoban"), collection)
    console.store.saves("sokoban").set("option/set", added.level_set.key)
    console.screen.launch(SOKOBAN)
    return player


def playing(*boards, **settings):
    return at_options(*boards, **settings).do("a")


def arrows(player, lurd):
    """The script for those moves, whichever way the room is turned."""
    frame = player.scene.play.frame
    words = {frame.direction(button): button.value for button in DIRECTIONS}
    return " ".join(words[DIRECTION_OF[letter]] for letter in lurd)


def move(player, lurd):
    return player.do(arrows(player, lurd))


def notice(player):
    shown = player.scene.mode.notice()
    return shown and shown.label.message


def hints(player):
    return [label.message for label in player.scene.mode.hints().values()]


def imported_screens(looks):
    """For the gallery: the screens that no shipped level shows."""
    small, large = "|".join(warehouse(20, 14)), "|".join(warehouse(34, 26))
    yield "smallest-tiles", playing(small, **looks).do("down right right wait:100")
    yield "turned", playing("|".join(warehouse(9, 15)), **looks)
    player = playing(large, **looks).do("down right right")
    yield "scrolled", player
    yield "overview", player.do("menu [Overview] right down")
    yield "hopeless", playing("######|#$ @.#|######", **looks).do("wait:200")
    for name, answers in (("thinking", False), ("no-way-found", True)):
        player = playing(small, thinker=Baffled(answers=answers), **looks)
        yield name, player.do("menu [Hint] wait:200")
