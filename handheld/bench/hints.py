"""How long Sokoban's help takes on every shipped level, through the real worker process.

Each time runs from choosing the menu's row to drawing the answer. No background search has had a
head start, as it would in play.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from random import Random
from statistics import median
from threading import Event

from drivers.hal import Geometry
from drivers.headless import Headless
from handheld.bench.rig import Figure
from handheld.games.sokoban.automatic import Asking, Finishing, help_with
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.play import Play
from handheld.games.sokoban.routes import follow, walk
from handheld.games.sokoban.rules import Direction, Position, Push
from handheld.games.sokoban.shelf import Place, Shelf
from handheld.games.sokoban.tape import Tape
from handheld.games.sokoban.walking import Hinting, Walking
from handheld.shell.context import GameContext
from handheld.shell.screen import Console
from handheld.shell.store import Store
from handheld.shell.worker import Worker
from handheld.ui.canvas import Canvas
from handheld.ui.theme import theme_for
from handheld.ui.timeline import Timeline

GEOMETRY = Geometry(128, 64, colour=False)
DETOURS_A_LEVEL = 6
MOST_STRAY_PUSHES = 6


def measure() -> Iterator[Figure]:
    answered, random = Event(), Random(1)
    times: dict[str, list[float]] = defaultdict(list)
    with closing(Worker(answered.set)) as worker:
        console = Console(Headless(GEOMETRY).device, Store(None), worker, 1)
        context = GameContext(console, "sokoban", Timeline(), seed=1)
        sets = Shelf(context).sets
        places = [Place(it, at) for it in sets for at in range(it.count)]

        def ask(place: Place, moves: str, mode: type[Hinting | Finishing]) -> tuple[Play, float]:
            play, began = _play(context, place, moves), time.perf_counter()
            help_with(play, mode)
            while isinstance(play.mode, Asking):
                answered.wait()
                answered.clear()
                context.deliver_answer()
            (play.mode or Walking(play)).draw(Canvas(theme_for(GEOMETRY)))
            return play, 1000 * (time.perf_counter() - began)

        cold = ask(places[-1], _detour(places[-1], random), Hinting)[1]
        yield "first answer, if the worker had yet to start", cold, "ms"
        unanswered = 0
        for place in places:
            times["hint at the start"].append(ask(place, "", Hinting)[1])
            for moves in (_detour(place, random) for _ in range(DETOURS_A_LEVEL)):
                play, ms = ask(place, moves, Hinting)
                if play.adviser.is_lost:
                    times["a search proves it lost, and finds where to rewind to"].append(ms)
                else:
                    unanswered += not play.helped
                    times["hint, off the stored solution"].append(ms)
                    times["finish, off the stored solution"].append(ask(place, moves, Finishing)[1])
    for what, all_ms in times.items():
        yield f"{what} ({len(all_ms)}): median", median(all_ms), "ms"
        yield f"{what}: worst", max(all_ms), "ms"
    yield f"positions with no answer, on {len(places)} levels", unanswered, "positions"


def _play(context: GameContext, place: Place, moves: str) -> Play:
    tape = Tape(place.level.start)
    for letter in moves:
        tape.play(letter)
    return Play(context, place, tape)


def _detour(place: Place, random: Random) -> str:
    """Part of the stored solution, and then stray pushes that draw no instant warning."""
    solution = place.level.solution
    moves = solution[: random.randrange(len(solution))]
    for _ in range(random.randint(1, MOST_STRAY_PUSHES)):
        moves += random.choice(list(_quiet_pushes(follow(place.level.start, moves))) or [""])
    return moves


def _quiet_pushes(position: Position) -> Iterator[str]:
    for push in (Push(box, way) for box in sorted(position.boxes) for way in Direction):
        approach = walk(position, push.stand)
        if approach is not None and follow(position, approach).is_legal(push.direction):
            moves = approach + push.direction.name[0]
            after = follow(position, moves)
            if not (after.is_won or stuck_boxes(after)):
                yield moves
