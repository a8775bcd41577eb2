import json
from random import Random

import pytest

from handheld.games.snake import scene
from handheld.games.snake.picture import FieldPicture, field_size
from handheld.games.snake.rules import LEFT, RIGHT, Field, Snake, Step
from handheld.shell.context import LEVELS
from handheld.ui.canvas import Canvas
from tests.support.player import SIZES, Player

WRAP, MAZES, WATCH = "down right ", "down right right ", "down left "


def feed(player, apples):
    """Put each apple straight ahead, at the default speed."""
    snake = player.scene.snake
    for _ in range(apples):
        snake.food = snake.field.beyond(snake.body[0], snake.heading)
        player.do("wait:210")
    return player


def test_fields_have_even_sides():
    assert [field_size(size) for size in SIZES.values()] == [(30, 14), (20, 18), (18, 16), (26, 16)]


@pytest.mark.parametrize(("choice", "steps"), [("left left", 3), ("", 5), ("left left left", 16)])
def test_speed_sets_the_pace(choice, steps):
    assert Player("snake").do(f"{choice} a wait:2000").scene.snake.body[0][0] == 4 + steps


@pytest.mark.parametrize("button", ["menu", "b"])
def test_a_pause_stops_the_snake_and_a_countdown_follows(button):
    player = Player("snake").do("a wait:2000")
    snake = player.scene.snake
    head = snake.body[0]
    assert player.do(f"{button} wait:9000").screen == "PauseScreen"
    assert player.do("a wait:1000").scene.snake.body[0] == head
    assert player.do("wait:300").scene.snake.body[0] != head


def test_two_taps_within_a_step_make_a_u_turn():
    player = Player("snake").do("left left a a up left wait:500")
    assert list(player.scene.snake.body) == [(3, 6), (4, 6), (4, 7)]


@pytest.mark.parametrize(("late_ms", "ending"), [(100, None), (120, Step.CRASHED)])
def test_a_turn_that_is_a_little_late_still_saves_the_snake(late_ms, ending):
    crash_due = 26 * 210 - 100
    snake = Player("snake").do(f"a a wait:{crash_due + late_ms} up").scene.snake
    assert (snake.body[0], snake.ending) == ((29, 7 if ending else 6), ending)


def test_a_fatal_turn_can_be_taken_back_in_the_grace():
    player = Player("snake").do("a a")
    player.scene.begin(Snake(Field((30, 14)), [(5, 0), (4, 0)], RIGHT, Random(1)))
    assert player.do("up wait:60 right").scene.snake.body[0] == (6, 0)


def test_eating_and_crashing_are_heard_and_a_pause_does_not_stop_the_wilting():
    player = feed(Player("snake").do("a a"), 1)
    assert player.tunes[-1] == scene.SOUNDS[Step.ATE]
    while not player.scene.snake.ending:
        player.do("wait:50")
    assert (player.tunes[-1], player.headline) == (scene.SOUNDS[Step.CRASHED], None)
    assert player.do("menu b wait:400").headline == "Game over"


def test_records_are_kept_by_mode_and_field_even_on_quitting(tmp_path):
    feed(Player("snake", folder=tmp_path).do("a a"), 2).choose("Quit")
    player = Player("snake", folder=tmp_path).do("down down a " + WRAP + "a a")
    context = feed(player, 1).scene.context
    assert [value for _, value in scene.SCENE.records(context)] == ["6", "3", "0/12", "0"]
    context.geometry = SIZES["320x240"]
    assert [value for _, value in scene.SCENE.records(context)] == ["0", "0", "0/12", "0"]


def test_filling_the_field_shows_a_win():
    player = Player("snake").do("a")
    player.scene.begin(Snake(Field((2, 2)), [(1, 1), (1, 0), (0, 0)], LEFT, Random(1)))
    assert player.do("wait:3000").headline == "You win!"


def test_clearing_a_maze_opens_the_next_and_no_other():
    player = Player("snake").do(MAZES + "down right a a")
    assert player.scene.maze.title == "Boulders"
    assert feed(player, 8).headline == "Maze cleared"
    assert player.do("wait:800 a").scene.maze.title == "Garden gates"
    assert player.choose("New game").do("right a").scene.maze.title == "Boulders"


def test_a_players_mazes_are_open_and_a_faulty_one_says_why(tmp_path):
    (tmp_path / "levels/snake").mkdir(parents=True)
    (tmp_path / "levels/snake/mine.txt").write_text(
        "Title: Bad\n..\nTitle: Good\n..>...\n" + "......\n" * 5
    )
    player = Player("snake", folder=tmp_path).do(MAZES + "down right a wait:800")
    assert player.headline == "Faulty maze"
    assert player.scene.result().detail.values["line"] == 1
    assert player.do("b right a").scene.snake.field.size == (6, 6)


def test_an_edited_copy_of_the_campaign_adds_only_what_differs(tmp_path):
    copy = (LEVELS / "snake/campaign.txt").read_text().replace("Apples: 20", "Apples: 1")
    (tmp_path / "levels/snake").mkdir(parents=True)
    (tmp_path / "levels/snake/campaign.txt").write_text(copy)
    game = Player("snake", folder=tmp_path).do(MAZES + "down right a").scene
    assert (game.maze.title, game.snake.field.apples_to_win) == ("Labyrinth", 1)
    assert list(game.options(game.context, game.choices)[-1].values.values()) == ["1/13", "13/13"]


def test_watching_has_a_speed_control_and_sets_no_record():
    player = Player("snake").do(WATCH + "a left left left wait:3000")
    assert (player.scene.control.speed, player.scene._steps) == (1, 10)
    player.do("right " * 14 + "wait:2000")
    assert player.scene.control.speed == 13
    assert player.scene.snake.eaten > 20
    saves = player.scene.context.saves
    assert (sorted(saves.keys()), player.scene.snapshot()) == (["option/mode"], None)


@pytest.mark.parametrize("size", ["128x64", "320x240"])
def test_a_step_changes_only_the_cells_at_the_ends_and_the_food(size):
    player = Player("snake", geometry=SIZES[size]).do(WATCH + "a" + " right" * 10 + " wait:1500")
    snake, picture = player.do("left " * 4).scene.snake, player.scene._picture
    field = (picture.square((0, 0)).y, picture.square(snake.field.size).y)
    assert len(snake.body) > 20
    for _ in range(60):
        cells = {snake.body[0], snake.body[-1], snake.food}
        before = player.frames[-1].image().convert("RGB")
        after = player.do("wait:60").frames[-1].image().convert("RGB")
        for x, y, width, height in map(
            picture.square, cells | {snake.body[0], snake.body[-1], snake.food}
        ):
            before.paste(after.crop((x, y, x + width, y + height)), (x, y))
        area = (0, field[0], before.width, field[1])
        assert before.crop(area).tobytes() == after.crop(area).tobytes()


def test_the_kept_picture_is_what_a_new_one_would_be():
    player = Player("snake").do(WRAP + "a a")
    feed(player, 6).do("up wait:2100 left wait:300 down wait:200")
    pictures = player.scene._picture, FieldPicture(player.scene.snake, player.geometry)
    kept, new = canvases = [Canvas(player.shell.console.theme) for _ in pictures]
    for picture, canvas in zip(pictures, canvases, strict=True):
        picture.draw(canvas)
    assert player.scene.snake.bonus
    assert kept.frame() == new.frame()


def state(snake):
    return snake.field, snake.body, snake.heading, snake.food, snake.bonus, snake.points


@pytest.mark.parametrize("mode", ["", WRAP, MAZES])
@pytest.mark.parametrize("saved_on", SIZES)
def test_a_game_saved_on_one_screen_goes_on_on_every_other(mode, saved_on, tmp_path):
    first = Player("snake", geometry=SIZES[saved_on], folder=tmp_path).do(mode + "a a")
    snake = feed(first, 5).do("up wait:110").scene.snake
    first.choose("Quit")
    for geometry in SIZES.values():
        player = Player("snake", geometry=geometry, folder=tmp_path).do("a")
        assert state(player.scene.snake) == state(snake)
        assert player.scene._record == 0
        corner = player.scene._picture.square((snake.field.size[0] - 1, snake.field.size[1] - 1))
        assert corner.width >= 3
        assert corner.right < geometry.width
        assert corner.bottom < geometry.height
    assert player.do("wait:1200").scene.snake.body[1] == snake.body[0]


@pytest.mark.parametrize(
    "damage",
    [
        {"size": [3000, 3000]},
        {"size": [30.0, 14]},
        {"body": []},
        {"body": [5]},
        {"body": [5, 7]},
        {"body": [5, 6, 5]},
        {"body": [419, 420]},
        {"snacks": []},
        {"snacks": [214]},
        {"snacks": [1, 2]},
        {"snacks": [1, 2, 3]},
        {"points": -1},
        {"eaten": "1"},
    ],
    ids=json.dumps,
)
def test_a_damaged_snapshot_is_refused(damage):
    game = Player("snake").do("a").scene
    game.restore(game.snapshot())
    with pytest.raises(ValueError):  # noqa: PT011 - each has its own words
        game.restore(game.snapshot() | damage)
