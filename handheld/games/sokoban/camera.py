"""Where a room's squares go on the screen: on the largest tiles that fit, turned if that helps."""

from functools import cache, lru_cache
from typing import NamedTuple

from drivers.hal import Button, Geometry
from handheld.game import DIRECTIONS
from handheld.games.sokoban.motion import Point
from handheld.games.sokoban.rules import Direction, Room, Square
from handheld.games.sokoban.tiles import ArtTiles, playing_tiles
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Canvas
from handheld.ui.hud import board_area
from handheld.ui.theme import theme_for

TALLER_BAR = 6


class Frame(NamedTuple):
    """A room's size as it is shown. A turned room is shown a quarter turn anticlockwise."""

    columns: int
    rows: int
    is_turned: bool

    def shown(self, point: Point) -> Point:
        x, y = point
        return (y, self.rows - 1 - x) if self.is_turned else point

    def square(self, column: int, row: int) -> Square:
        return (self.rows - 1 - row, column) if self.is_turned else (column, row)

    def direction(self, button: Button) -> Direction:
        """The way through the room that an arrow points."""
        dx, dy = DIRECTIONS[button]
        return Direction((-dy, dx) if self.is_turned else (dx, dy))

    def shown_direction(self, direction: Direction) -> Direction:
        dx, dy = direction.value
        return Direction((dy, -dx)) if self.is_turned else direction


class Camera(NamedTuple):
    frame: Frame
    tiles: ArtTiles
    left: int
    top: int

    def box(self, point: Point) -> Box:
        (column, row), size = self.frame.shown(point), self.tiles.size
        return Box(self.left + round(column * size), self.top + round(row * size), size, size)

    def window(self, area: Box) -> tuple[range, range]:
        """The columns and rows that are in view."""
        size = self.tiles.size

        def span(start: int, end: int, count: int) -> range:
            return range(max(0, start // size), min(count, -(-end // size)))

        return (
            span(area.x - self.left, area.right - self.left, self.frame.columns),
            span(area.y - self.top, area.bottom - self.top, self.frame.rows),
        )


@lru_cache(maxsize=64)
def frame_for(geometry: Geometry, width: int, height: int) -> Frame:
    upright, turned = Frame(width, height, False), Frame(height, width, True)

    def size(frame: Frame) -> int:
        tiles = _fitting_tiles(geometry, _usual_area(geometry), frame)
        return tiles.size if tiles else 0

    return turned if size(turned) > size(upright) else upright


def may_scroll(geometry: Geometry, room: Room) -> bool:
    area = _usual_area(geometry)
    if area.y:  # It lies between bars, which some languages make taller.
        area = area.inset(0, TALLER_BAR)
    return not _fitting_tiles(geometry, area, frame_for(geometry, room.width, room.height))


def camera_for(geometry: Geometry, area: Box, room: Room, focus: Point) -> Camera:
    frame = frame_for(geometry, room.width, room.height)
    if tiles := _fitting_tiles(geometry, area, frame):
        left, top, *_size = area.centred(frame.columns * tiles.size, frame.rows * tiles.size)
        return Camera(frame, tiles, left, top)
    tiles = playing_tiles(geometry)[-2]
    column, row = frame.shown(focus)
    left = area.x + _scroll(area.width, frame.columns, column, tiles.size)
    top = area.y + _scroll(area.height, frame.rows, row, tiles.size)
    return Camera(frame, tiles, left, top)


@cache
def _usual_area(geometry: Geometry) -> Box:
    """A level turns the same way in every language, though taller text may leave it less room."""
    return board_area(Canvas(theme_for(geometry)))


@lru_cache(maxsize=64)
def _fitting_tiles(geometry: Geometry, area: Box, frame: Frame) -> ArtTiles | None:
    """The outer wall need not be shown in its whole thickness."""
    for tiles in playing_tiles(geometry):
        rim = 1 if tiles.size <= 6 else tiles.size // 3
        width, height = ((count - 2) * tiles.size + 2 * rim for count in frame[:2])
        if width <= area.width and height <= area.height:
            return tiles
    return None


def _scroll(room_for: int, squares: int, focus: float, size: int) -> int:
    """Where the level starts on one axis: centred if it fits, else following the focus."""
    spare = room_for - squares * size
    if spare >= 0:
        return spare // 2
    return clamp((room_for - size) // 2 - round(focus * size), spare, 0)
