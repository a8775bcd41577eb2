"""The commands that work on the console's own sets."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import randrange

from drivers.hal import UserError
from handheld.cli.folders import data_folder
from handheld.cli.sokoban.files import counted, destination, load, named, say, shown, warn
from handheld.games.sokoban import library
from handheld.games.sokoban.formats import Collection, Level, LevelFileError
from handheld.games.sokoban.formats.level import plain_text
from handheld.games.sokoban.formats.sok import write_collection
from handheld.games.sokoban.library import Added, LevelSet
from handheld.shell.context import LEVELS
from handheld.shell.store import Section, Store

GAME = "sokoban"


class ConsoleSets:
    """The sets and the current player's solutions, as the console would see them."""

    def __init__(self, folder: Path | None) -> None:
        self.store = Store(folder)

    def library(self, name: str) -> Section:
        return self.store.library(GAME, name)

    def level_files(self) -> Mapping[str, bytes]:
        return {path.name: path.read_bytes() for path in sorted((LEVELS / GAME).glob("*.sok"))}

    def best(self, fingerprint: str) -> str:
        return self.store.saves(GAME).get(library.solution_key(fingerprint), "")

    def find(self, name: str) -> LevelSet:
        sets = library.level_sets(self)
        numbered = {str(number): it for number, it in enumerate(sets, 1)}
        titled = [it for it in sets if it.title.casefold() == name.casefold()]
        exact = [it for it in titled if it.title == name]
        if name in numbered or titled:
            return numbered.get(name) or (exact or titled)[-1]
        raise UserError(f"there is no set {name!r}; see `handheld sokoban sets`")

    def add(self, collection: Collection) -> Added:
        self.store.refresh()  # So that a set's levels are written before the index that lists it.
        added = library.add_set(self.library, collection)
        self.store.close()
        return added

    def import_file(self, path: Path) -> Added | None:
        """Says what it did, and names each bad level. None if the set ships with the console."""
        collection = load(path)
        good = {level.fingerprint for level in collection.levels if not level.problem}
        for number, level in enumerate(collection.levels, 1):
            if level.problem:
                warn(f"{shown(path)}: skipping {named(number, level)}: {level.problem}")
        if not good:
            raise UserError(f"{shown(path)}: none of its levels can be played")
        for shipped in library.level_sets(self):
            if shipped.shipped and good == set(shipped.fingerprints):
                say(f"{shipped.title} is already on the console.")
                return None
        new, old = added = self.add(collection)
        verb = "Added" if not old else "Already had" if old.key == new.key else "Updated"
        say(f"{verb} {new.title}: {counted(new.count)}.")
        return added


def import_files(paths: Sequence[Path]) -> None:
    console, refusals = ConsoleSets(data_folder()), []
    for path in paths:
        try:
            console.import_file(path)
        except UserError as error:
            refusals.append(error)
    if refusals:
        for refusal in refusals[:-1]:
            warn(str(refusal))
        raise refusals[-1]


def list_sets(as_json: bool) -> None:
    console = ConsoleSets(data_folder())
    for number, it in enumerate(library.level_sets(console), 1):
        solved = sum(bool(console.best(fingerprint)) for fingerprint in it.fingerprints)
        if as_json:
            counts = {"levels": it.count, "solved": solved, "imported": not it.shipped}
            print(json.dumps({"set": number, "title": it.title, **counts}))
        else:
            origin = "" if it.shipped else ", imported"
            say(f"{number:>4}  {it.title}: {counted(it.count)}, {solved:,} solved{origin}")


def remove(name: str) -> None:
    console = ConsoleSets(data_folder())
    unwanted = console.find(name)
    if unwanted.shipped:
        raise UserError(f"{unwanted.title} ships with the console; only imported sets can go")
    library.remove_set(console.library, unwanted.key)
    console.store.close()
    say(f"Removed {unwanted.title}. Its solutions are kept.")


def export(name: str | None, output: Path | None, force: bool) -> None:
    console = ConsoleSets(data_folder())
    if name is None:
        title, levels = "Solved levels", _solved_levels(console)
    else:
        chosen = console.find(name)
        title, levels = chosen.title, _levels_at(chosen, range(chosen.count))
    solutions = [level.checked(console.best(level.fingerprint)) for level in levels]
    text = write_collection(Collection(title, "", levels), solutions).encode()
    if output:
        path = destination(output, title, force)
        path.write_bytes(text)
        say(f"Wrote {shown(path)}: {counted(len(levels))}, {sum(map(bool, solutions)):,} solved.")
    else:
        sys.stdout.buffer.write(text)


def generate(
    count: int,
    difficulty: int,
    seed: int | None,
    title: str | None,
    output: Path | None,
    force: bool,
) -> None:
    from tqdm import tqdm

    from handheld.games.sokoban import generator

    seed = randrange(100_000) if seed is None else seed
    wanted = generator.DIFFICULTIES[difficulty]
    title = plain_text(title or "") or plain_text(f"{wanted.name} {seed}")
    path = output and destination(output, title, force)
    levels = list(tqdm(generator.generate(wanted, count, seed), title, count, unit="level"))
    collection = Collection(title, "", levels)
    if path:
        note = (
            f":: handheld sokoban generate --difficulty {difficulty} --count {count} --seed {seed}"
        )
        text = write_collection(collection, [level.solution for level in levels])
        path.write_bytes(f"{note}\n{text}".encode())
        say(f"Wrote {shown(path)}: {counted(count)}, from seed {seed}.")
    else:
        title = ConsoleSets(data_folder()).add(collection).level_set.title
        say(f"Added {title}: {counted(count)}, from seed {seed}.")


def _solved_levels(console: ConsoleSets) -> list[Level]:
    solved: dict[str, Level] = {}
    for level_set in library.level_sets(console):
        places = [at for at, it in enumerate(level_set.fingerprints) if console.best(it)]
        solved |= {level.fingerprint: level for level in _levels_at(level_set, places)}
    if not solved:
        raise UserError("no level is solved yet; name a set from `handheld sokoban sets`")
    return list(solved.values())


def _levels_at(level_set: LevelSet, places: Iterable[int]) -> list[Level]:
    try:
        return [level_set.level(place) for place in places]
    except LevelFileError as error:
        raise UserError(str(error)) from None
