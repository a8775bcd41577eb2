"""A field as one-way streets, on which it is easy to tell whether a snake can still fill it.

The field is cut into blocks of 2x2 cells, and the snake keeps to the right. So each cell has
two exits: along its block's wall to the next corner, or through a door into the next block.

    +-------+-------+
    | v   <   <   < |     Two blocks with a door between them, and six corners (+).
    | >   >   >   ^ |
    +-------+-------+

Blocks and corners are both called places. All the corners on the field's edge are one place.
A snake is *tidy* if it only ever comes back to a place through the door, or along the wall, by
which it left. Then its doors form no loop and nor do its walls, so the doors can be extended to a
spanning tree of the blocks, and the way round that tree is a cycle through every cell.
"""

from array import array

NOWHERE = -1


class Streets:
    """Tables by cell, which is y * width + x, or by exit: cell * 2, plus 1 for the door."""

    def __init__(self, width: int, height: int) -> None:
        if width % 2 or height % 2:
            raise ValueError(f"a {width}x{height} field can't be cut into 2x2 blocks")
        self.width = width
        cells = [(x, y) for y in range(height) for x in range(width)]
        numbers = {cell: number for number, cell in enumerate(cells)}
        places: dict[tuple[int, int], int] = {}

        def place(x: int, y: int) -> int:
            """The number of the block or corner at a point where the grid's lines cross."""
            inside = 0 < x < width and 0 < y < height
            return places.setdefault((x, y) if inside else (0, 0), len(places))

        self.block = array("i", [place(x | 1, y | 1) for x, y in cells])
        self.corner = array("i", [place(x + x % 2, y + y % 2) for x, y in cells])
        self.place_count = len(places)

        self.leads_to = array("i")  # By exit: a cell.
        self.twin = array("i")  # The cell from which the same door or wall is taken the other way.
        for x, y in cells:
            dx, dy = 1 if y % 2 else -1, -1 if x % 2 else 1
            across, along = (x + dx, y), (x, y + dy)
            wall, door = (along, across) if x % 2 == y % 2 else (across, along)
            self.leads_to.extend((numbers[wall], numbers.get(door, NOWHERE)))
            self.twin.append(numbers.get((x + dx, y + dy), NOWHERE))

        self.comes_from = array("i", [NOWHERE]) * len(self.leads_to)  # The same, for entrances.
        for way_out, cell in enumerate(self.leads_to):
            if cell != NOWHERE:
                self.comes_from[cell * 2 + way_out % 2] = way_out // 2
