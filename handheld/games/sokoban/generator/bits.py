"""Sets of squares as whole numbers, a bit a square, as the search takes them."""

from collections.abc import Iterable

from handheld.games.sokoban.rules import Square


class Frame:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self._all = (1 << width * height) - 1
        self._left_edge = self.bits((0, y) for y in range(height))
        self._right_edge = self._left_edge << width - 1

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << y * self.width + x for x, y in squares)

    def squares(self, bits: int) -> list[Square]:
        return [divmod(bit.bit_length() - 1, self.width)[::-1] for bit in each(bits)]

    def around(self, bits: int) -> tuple[int, int, int, int]:
        """The squares moved left, up, right and down."""
        return (
            (bits & ~self._left_edge) >> 1,
            bits >> self.width,
            (bits & ~self._right_edge) << 1,
            bits << self.width & self._all,
        )

    def is_connected(self, bits: int) -> bool:
        reached, grown = 0, bits & -bits
        while grown != reached:
            reached = grown
            left, up, right, down = self.around(grown)
            grown |= (left | up | right | down) & bits
        return reached == bits

    def dead_ends(self, floor: int) -> int:
        left, up, right, down = self.around(floor)
        return floor & ~(left & right | up & down | (left | right) & (up | down))

    def corners(self, floor: int) -> int:
        """How many corners the walls make for a box to stick in. Few make a calm room."""
        left, up, right, down = self.around(floor)
        return sum((floor & ~(a | b)).bit_count() for a in (left, right) for b in (up, down))


def each(bits: int) -> list[int]:
    return [1 << index for index in range(bits.bit_length()) if bits >> index & 1]
