"""The last pushes of a level, once they are obvious."""

from handheld.games.sokoban.routes import follow, walk
from handheld.games.sokoban.rules import Direction, Position, Push, count_pushes

MOST_BOXES = 3


def obvious_finish(position: Position) -> str | None:
    """Moves that win, if a few boxes are left and each in turn can go home in a straight line."""
    loose = position.boxes - position.room.goals
    if not loose:
        return ""
    if len(loose) > MOST_BOXES:
        return None
    finishes = []
    for box in sorted(loose):
        for direction in Direction:
            for moves in _ways_home(position, Push(box, direction)):
                if (rest := obvious_finish(follow(position, moves))) is not None:
                    finishes.append(moves + rest)
    return min(finishes, key=lambda lurd: (count_pushes(lurd), len(lurd)), default=None)


def _ways_home(position: Position, push: Push) -> list[str]:
    distances = []
    distance, square = 1, push.target
    while square in position.room.floor and square not in position.boxes:
        if square in position.room.goals:
            distances.append(distance)
        distance, square = distance + 1, push.direction.of(square)
    if not distances or (approach := walk(position, push.stand)) is None:
        return []
    return [approach + push.direction.name[0] * distance for distance in distances]
