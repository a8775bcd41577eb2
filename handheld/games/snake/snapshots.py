"""A game in hand as JSON data. It has its own field's size, so it opens on any screen."""

from itertools import pairwise
from random import Random
from typing import Any

from handheld.games.snake.mazes import HEIGHTS, WIDTHS
from handheld.games.snake.rules import Cell, Field, Snake

_COUNTS = ("eaten", "points", "bonus_steps_left")


def pack(snake: Snake) -> dict[str, Any]:
    """Cells are numbered y * width + x."""
    width, height = snake.field.size
    return {
        "size": [width, height],
        "body": [y * width + x for x, y in snake.body],
        "snacks": [y * width + x for x, y in filter(None, (snake.food, snake.bonus))],
        **{name: getattr(snake, name) for name in _COUNTS},
    }


def unpack(data: Any, field: Field, random: Random) -> Snake:
    """The snake on a field like this one. Raises if the data is not a game that can go on."""
    width, height = size = tuple(data["size"])
    counts = [data[name] for name in _COUNTS]
    if any(type(n) is not int or n < 0 for n in (*size, *counts, *data["body"], *data["snacks"])):
        raise ValueError("not a whole number")
    if width not in WIDTHS or height not in HEIGHTS or (field.apples_to_win and size != field.size):
        raise ValueError(f"the field can't be {width}x{height}")
    field = field._replace(size=(width, height))

    def cells(key: str) -> list[Cell]:
        return [(number % width, number // width) for number in data[key]]

    body, snacks = cells("body"), cells("snacks")
    if len(set(body + snacks).intersection(field.floor())) != len(body + snacks):
        raise ValueError("a cell is off the floor, or is used twice")
    heading, *_rest = (field.direction(behind, ahead) for ahead, behind in pairwise(body))
    snake = Snake(field, body, heading, random)
    snake.eaten, snake.points, snake.bonus_steps_left = counts
    snake.food, snake.bonus = snacks if len(snacks) > 1 else (*snacks, None)
    if snake.bonus and not 0 < snake.bonus_steps_left <= field.bonus_steps:
        raise ValueError("the bonus has no time left")
    if field.apples_to_win and snake.eaten >= field.apples_to_win:
        raise ValueError("the maze is already cleared")
    return snake
