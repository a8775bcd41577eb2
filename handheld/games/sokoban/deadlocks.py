"""Recognises a lost position at a glance. It misses some, but is never wrong."""

from functools import lru_cache

from handheld.games.sokoban.rules import Position, Room, Square
from handheld.games.sokoban.solver.blame import Inquest
from handheld.games.sokoban.solver.floor import Floor


def stuck_boxes(position: Position) -> frozenset[Square]:
    """The boxes to blame: on dead squares, frozen, short of goals, or sealing a corral."""
    room = position.room
    if walled_off := position.boxes - room.floor - room.goals:
        return walled_off
    boxes = position.boxes & room.floor
    if len(boxes) != len(room.goals & room.floor):  # An empty goal is walled off.
        return position.boxes - room.goals
    floor, inquest = _prepared(room)
    culprits = inquest.culprits(floor.numbered(boxes), floor.numbers[position.porter])
    return frozenset(floor.squares[number] for number in culprits)


@lru_cache(maxsize=2)
def _prepared(room: Room) -> tuple[Floor, Inquest]:
    floor = Floor(room)
    return floor, Inquest(floor, floor.numbered(room.goals))
