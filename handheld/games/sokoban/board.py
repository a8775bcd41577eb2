"""Draws the room in play, and the marks over it. Its cost follows the screen, not the level."""

from functools import cache, lru_cache
from math import pi, sin
from typing import NamedTuple

from PIL import Image

from handheld.games.sokoban.camera import Camera, Frame, camera_for
from handheld.games.sokoban.motion import Motion, Point
from handheld.games.sokoban.routes import BoxRoutes
from handheld.games.sokoban.rules import Direction, Push, Room, Square
from handheld.games.sokoban.tiles import DOTTED, FLOOR, STUCK, ArtTiles
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.palette import Colour
from handheld.ui.sprite import Sprite

_POSES = {Direction.UP: "up", Direction.DOWN: "down"}
MOST_SPARKLES = 12


class Marks(NamedTuple):
    blamed: frozenset[Square] = frozenset()
    focus: Point | None = None  # What a scrolling view follows, if not the porter.
    pointer: Point | None = None
    held: Square | None = None  # A box that has been picked,
    reach: BoxRoutes | None = None  # and where it can go.
    hint: Push | None = None


def draw_board(canvas: Canvas, area: Box, motion: Motion, marks: Marks) -> Camera:
    position = motion.position
    room, boxes = position.room, position.boxes
    camera = camera_for(canvas.theme.geometry, area, room, marks.focus or motion.porter)
    frame, tiles = camera.frame, camera.tiles
    columns, rows = camera.window(area)
    picture = _picture(room, boxes, marks.blamed, marks.reach, frame, tiles, columns, rows)
    with canvas.clipped(area):
        corner = camera.box(frame.square(columns.start, rows.start))
        canvas.picture(picture, corner.x, corner.y)
        if sliding := motion.sliding_box:
            square, point = sliding
            _draw_ground(canvas, camera, room, square)
            letter = STUCK if square in marks.blamed else "$"
            canvas.sprite(tiles.piece(letter), camera.box(point))
        _draw_porter(canvas, camera, motion)
        for square, age in motion.sparkles[:MOST_SPARKLES]:
            canvas.sprite(_sparkle(tiles.size, int(4 * age)), camera.box(square))
        _draw_marks(canvas, camera, marks)
    return camera


@lru_cache(maxsize=2)
def _picture(
    room: Room,
    boxes: frozenset[Square],
    blamed: frozenset[Square],
    reach: BoxRoutes | None,
    frame: Frame,
    tiles: ArtTiles,
    columns: range,
    rows: range,
) -> Image.Image:
    goals, floor, walls = room.goals, room.floor, room.walls

    def letter(square: Square) -> str:
        if square in boxes:
            return STUCK if square in blamed else "*" if square in goals else "$"
        if square in floor:
            ground = "." if square in goals else FLOOR
            return DOTTED[ground] if reach and square in reach else ground
        return "#" if square in walls else "." if square in goals else " "

    return tiles.mosaic(["".join([letter(frame.square(x, y)) for x in columns]) for y in rows])


def _draw_ground(canvas: Canvas, camera: Camera, room: Room, square: Square) -> None:
    box = camera.box(square)
    canvas.fill(box, Colour.PANEL)
    if square in room.goals:
        canvas.sprite(camera.tiles.piece("."), box)


def _draw_porter(canvas: Canvas, camera: Camera, motion: Motion) -> None:
    position, size = motion.position, camera.tiles.size
    facing, box = camera.frame.shown_direction(motion.facing), camera.box(motion.porter)
    pose = _POSES.get(facing, "side")
    lift = size // 8 if motion.is_mid_stride and pose == "side" else 0
    if position.is_won and motion.sliding_box is None:
        pose, lift = "cheer", round(abs(sin(2 * pi * (motion.cheer or 0))) * size / 3)
    sprite = camera.tiles.sprite(pose, mirrored=facing is Direction.LEFT)
    canvas.sprite(sprite, box.moved(0, -lift))
    if position.porter in position.room.goals and motion.porter == position.porter:
        canvas.sprite(_corners(size, max(1, size // 5), 1 + size // 20, "g"), box)


def _draw_marks(canvas: Canvas, camera: Camera, marks: Marks) -> None:
    size = camera.tiles.size
    if marks.held:
        canvas.sprite(_brackets(size, whole=True), camera.box(marks.held))
    if marks.hint:
        canvas.sprite(_brackets(size, whole=True), camera.box(marks.hint.box))
        arrow = _arrow(size, camera.frame.shown_direction(marks.hint.direction))
        canvas.sprite(arrow, camera.box(marks.hint.target))
    if marks.pointer:
        canvas.sprite(_brackets(size, whole=False), camera.box(marks.pointer))


@cache
def _corners(side: int, arm: int, width: int, letter: str) -> Sprite:
    return Sprite(_corner_rows(side, arm, width, letter))


def _corner_rows(side: int, arm: int, width: int, letter: str) -> list[str]:
    depths = [min(at, side - 1 - at) for at in range(side)]
    return [
        "".join(letter if min(x, y) < width and max(x, y) < arm else "." for x in depths)
        for y in depths
    ]


@cache
def _brackets(size: int, *, whole: bool) -> Sprite:
    width = 1 + size // 16
    side = size + 2 * width
    return _haloed(_corner_rows(side, side if whole else side // 3 + 1, width, "y"))


@cache
def _arrow(size: int, direction: Direction) -> Sprite:
    half = max(2, size // 3)
    dx, dy = direction.value
    span = range(-half, half + 1)

    def is_inside(along: int, across: int) -> bool:
        return abs(across) <= (half - along if along >= 0 else half // 3)

    rows = [[is_inside(x * dx + y * dy, x * dy + y * dx) for x in span] for y in span]
    return _haloed(["".join(".y"[inside] for inside in row) for row in rows])


@cache
def _sparkle(size: int, stage: int) -> Sprite:
    """Four sparks that fly from a box's corners, and shrink."""
    arm = max(1, size // 8) if stage < 3 else 0
    reach = size // 2 + 1 + stage * max(1, size // 8)
    span = [abs(abs(at) - reach) for at in range(-reach - arm, reach + arm + 1)]
    thickness = size // 20
    return _haloed(
        ["".join(".y"[min(x, y) <= thickness and max(x, y) <= arm] for x in span) for y in span]
    )


def _haloed(rows: list[str]) -> Sprite:
    """With a dark edge, which sets it apart from whatever is behind."""
    grid = [["."] * (len(rows[0]) + 2) for _ in range(len(rows) + 2)]
    ink = [(x, y) for y, row in enumerate(rows, 1) for x, it in enumerate(row, 1) if it != "."]
    for x, y in ink:
        for line in grid[y - 1 : y + 2]:
            line[x - 1 : x + 2] = "kkk"
    for x, y in ink:
        grid[y][x] = rows[y - 1][x - 1]
    return Sprite(["".join(line) for line in grid])
