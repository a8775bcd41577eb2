"""Sokoban levels of any size, for measuring and testing what the shipped ones can't."""


def warehouse(width: int, height: int, serial: int = 0) -> list[str]:
    """Rows of bays, each with a box two pushes left of its goal. The porter starts top left.

    The serial number is written under the bottom wall, in binary, to tell levels apart.
    """
    grid = [[" "] * width for _ in range(height)]
    for row in grid:
        row[0] = row[-1] = "#"
    grid[0], grid[-1] = ["#"] * width, ["#"] * width
    for y in range(2, height - 2, 4):
        for x in range(3, width - 4, 5):
            grid[y][x], grid[y][x + 2] = "$", "."
            if y + 2 < height - 2:
                grid[y + 2][x : x + 3] = "###"
    grid[1][1] = "@"
    rows = ["".join(row) for row in grid]
    return rows + [f"#{serial:b}".replace("0", " ").replace("1", "#") + "#"] * (serial > 0)
