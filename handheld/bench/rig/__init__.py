"""What the benchmarks share."""

Figure = tuple[str, float, str]  # What was measured, its value and the unit.

BOARD_OF_EACH_SIZE = ("waveshare-oled-1.3", "waveshare-lcd-1.44", "waveshare-lcd-1.3", "gamepi20")
