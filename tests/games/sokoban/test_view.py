import pytest

from handheld.bench.rig.warehouse import warehouse
from handheld.games.sokoban.camera import camera_for
from handheld.games.sokoban.formats import read_board
from handheld.games.sokoban.miniature import draw_miniature
from handheld.games.sokoban.tiles import playing_tiles
from handheld.ui.box import Box
from handheld.ui.canvas import Canvas
from handheld.ui.hud import board_area
from handheld.ui.palette import Colour
from handheld.ui.theme import theme_for
from tests.support.player import MONO, SIZES, Player
from tests.support.sokoban import move, playing

TALL = "|".join(["#####", "#@  #", "# $ #", *["#   #"] * 8, "# . #", "#####"])


@pytest.mark.parametrize(
    ("size", "width", "height", "tile", "is_turned"),
    [
        ("128x64", 9, 6, 12, False),
        ("128x64", 13, 9, 8, False),
        ("128x64", 17, 12, 6, False),
        ("128x64", 12, 17, 6, True),
        ("128x64", 20, 14, 5, False),
        ("128x64", 14, 21, 6, False),
        ("128x128", 19, 17, 6, False),
        ("240x240", 19, 17, 12, False),
        ("320x240", 8, 8, 32, False),
    ],
)
def test_the_largest_tile_that_fits(size, width, height, tile, is_turned):
    geometry, room = SIZES[size], read_board(warehouse(width, height)).room
    camera = camera_for(geometry, board_area(Canvas(theme_for(geometry))), room, (1, 1))
    assert (camera.tiles.size, camera.frame.is_turned) == (tile, is_turned)


@pytest.mark.parametrize("size", SIZES)
def test_every_kind_of_square_looks_different_on_every_tile_size(size):
    for tiles in playing_tiles(SIZES[size]):
        looks = set()
        for letter in "#_.$*x@,;":
            canvas = Canvas(theme_for(SIZES[size]))
            canvas.picture(tiles.mosaic([letter]), 0, 0)
            looks.add(canvas.frame().pixels)
        assert len(looks) == 9, tiles.size


@pytest.mark.parametrize("arrow", ["left", "up", "right", "down"])
def test_in_a_turned_room_the_porter_goes_where_the_arrow_points(arrow):
    player = move(playing(TALL), "ddddr")
    play = player.scene.play
    assert play.frame.is_turned
    x, y = play.frame.shown(play.tape.position.porter)
    player.do(arrow)
    dx, dy = {"left": (-1, 0), "up": (0, -1), "right": (1, 0), "down": (0, 1)}[arrow]
    assert play.frame.shown(play.tape.position.porter) == (x + dx, y + dy)
    assert play.frame.square(x + dx, y + dy) == play.tape.position.porter


@pytest.mark.parametrize("size", ["128x128", "240x240", "320x240"])
def test_the_view_follows_the_porter_across_a_large_level(size):
    player = playing("|".join(warehouse(40, 40)), geometry=SIZES[size]).choose("Warnings").do("b")
    face = player.do("right wait:200").frames[-1].pixels.count(Colour.SKIN)
    for leg in ["r" * 12] * 3 + ["d" * 12] * 3:
        move(player, leg + "lr").do("wait:200")
        assert player.frames[-1].pixels.count(Colour.SKIN) == face > 0
    assert player.scene.tape.position.porter == (38, 37)


def test_the_overview_takes_the_pointer_across_the_largest_level():
    player = playing("|".join(warehouse(100, 100))).choose("Warnings").do("b")
    player.choose("Overview").do("hold:right:1600 hold:down:1600 a a wait:3000")
    assert player.scene.tape.position.porter == (98, 98)


def test_a_push_slides_and_then_the_screen_rests():
    player = Player("sokoban", geometry=MONO).do("a right wait:500")
    before = len(player.frames)
    assert len(player.do("right wait:500").frames) >= before + 3
    assert player.shell.console.screen.timeline.next_wake() is None


def test_a_win_is_celebrated_before_its_card():
    player = Player("sokoban").do("a right right right wait:100")
    before = len(player.frames)
    assert len(player.do("wait:400").frames) > before + 8


def test_a_miniature_of_less_than_a_pixel_a_square_keeps_its_outer_wall():
    canvas = Canvas(theme_for(MONO))
    box = draw_miniature(canvas, Box(0, 0, 40, 30), tuple(warehouse(100, 60)))
    assert (box.width, box.height) == (40, 24)
    picture = canvas.frame().image()
    edges = [(x, y) for x in range(40) for y in (box.y, box.bottom - 1)]
    edges += [(x, y) for x in (0, 39) for y in range(box.y, box.bottom)]
    assert all(map(picture.getpixel, edges))
