"""Finds the fours and open threes that the side to move is facing."""

from functools import lru_cache

from handheld.games.gomoku.rules import (
    BIT_STEPS,
    EVERY_POINT,
    ROW_BITS,
    Point,
    Position,
    as_bits,
    line_starts,
)

FOURS = (".xxxx", "x.xxx", "xx.xx", "xxx.x", "xxxx.")
OPEN_THREES = ("..xxx.", ".x.xx.", ".xx.x.", ".xxx..")

Threat = tuple[Point, ...]  # Its stones, from one end to the other.


@lru_cache(maxsize=1)
def threats(position: Position) -> list[Threat]:
    """Threes come before fours."""
    own, other = map(as_bits, position.sides)
    sets = {"x": other, ".": EVERY_POINT ^ own ^ other}
    found = []
    for shape in OPEN_THREES + FOURS:
        for step in BIT_STEPS:
            starts = line_starts([sets[letter] for letter in shape], step)
            while starts:
                start = starts.bit_length() - 1
                starts ^= 1 << start
                bits = [start + place * step for place, letter in enumerate(shape) if letter == "x"]
                found.append(tuple((bit % ROW_BITS, bit // ROW_BITS) for bit in bits))
    return list(dict.fromkeys(found))
