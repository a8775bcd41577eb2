"""The picture that shows whether a panel is set up rightly, and which buttons have worked."""

from collections.abc import Collection

from drivers.hal import Button
from handheld.ui.box import Box
from handheld.ui.canvas import Align, Canvas
from handheld.ui.palette import Colour

SWATCHES = {"R": Colour.RED, "G": Colour.GREEN, "B": Colour.DARK_BLUE}
KEYS = {  # Each one's label, column and row.
    Button.UP: ("U", 1, 0),
    Button.LEFT: ("L", 0, 1),
    Button.RIGHT: ("R", 2, 1),
    Button.DOWN: ("D", 1, 2),
    Button.MENU: ("M", 4, 2),
    Button.B: ("B", 6, 1),
    Button.A: ("A", 7, 0),
}


def draw_test_card(canvas: Canvas, pressed: Collection[Button]) -> None:
    unit, font = canvas.unit, canvas.theme.body
    canvas.fill(canvas.box, Colour.INK)
    canvas.fill(canvas.box.inset(1), Colour.BLACK)
    top, box = canvas.box.inset(4 * unit).cut_top(canvas.box.height // 5)
    x = top.centre[0]
    for row in range(top.height):
        half = row if row < top.height * 2 // 3 else top.height // 5
        canvas.fill(Box(x - half, top.y + row, 2 * half + 1, 1), Colour.INK)
    if canvas.has_colour:
        strip, box = box.cut_bottom(box.height // 4)
        for letter, colour in SWATCHES.items():
            swatch, strip = strip.cut_left(box.width // 3)
            canvas.fill(swatch, colour)
            canvas.text(letter, swatch, canvas.theme.title, Colour.BLACK, Align.CENTRE)
    size = 13 * unit
    pad = box.centred(8 * size, 3 * size)
    for button, (label, column, row) in KEYS.items():
        key = Box(pad.x + column * size, pad.y + row * size, size, size)
        (canvas.fill if button in pressed else canvas.outline)(key, Colour.YELLOW, 3 * unit)
        canvas.text(
            label, key, font, Colour.BLACK if button in pressed else Colour.INK, Align.CENTRE
        )
