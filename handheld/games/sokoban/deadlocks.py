"""Finds boxes that can never reach a goal. It misses some lost positions, but is never wrong."""

from functools import lru_cache

from handheld.games.sokoban.rules import Direction, Position, Room, Square

AXES = ((Direction.LEFT, Direction.RIGHT), (Direction.UP, Direction.DOWN))


@lru_cache(maxsize=4)
def live_squares(room: Room) -> frozenset[Square]:
    """Where a lone box could still get to a goal: all that it can be pulled to from one."""
    live, frontier = set(room.goals), list(room.goals)
    while frontier:
        box = frontier.pop()
        for pull in Direction:
            pulled_to, porter = pull.of(box), pull.of(box, 2)
            if pulled_to not in live and pulled_to in room.floor and porter in room.floor:
                live.add(pulled_to)
                frontier.append(pulled_to)
    return frozenset(live)


def stuck_boxes(position: Position) -> frozenset[Square]:
    """Boxes on dead squares, and boxes frozen off their goals."""
    room, live = position.room, live_squares(position.room)
    # Suppose that all are frozen, and free each that could move were the freed ones gone.
    frozen, suspects = set(position.boxes), list(position.boxes)
    while suspects:
        box = suspects.pop()
        axes = [{back.of(box), forth.of(box)} for back, forth in AXES]
        if box in frozen and any(
            ends <= room.floor and ends.isdisjoint(frozen) and ends & live for ends in axes
        ):
            frozen.remove(box)
            suspects += frozen & set().union(*axes)
    return (position.boxes - live | frozen) - room.goals
