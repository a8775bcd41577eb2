"""How the computer counts."""

from random import Random

from handheld.games.counting.rules import Position


def winning_move(position: Position) -> int | None:
    """The amount that forces a win, if there is one.

    Whatever the opponent says, a reply can make the two turns add up to the longest step plus
    one. So a player who stops a multiple of that short of the target reaches it.
    """
    return (position.target - position.count) % (position.longest_step + 1) or None


def perfect_move(position: Position, random: Random) -> int:
    return winning_move(position) or random.choice(position.legal_moves)


def careless_move(position: Position, random: Random) -> int:
    """Sees a win only when the target is in reach."""
    left = position.target - position.count
    return left if left in position.legal_moves else random.choice(position.legal_moves)
