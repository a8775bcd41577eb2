import json
import runpy
from itertools import combinations, islice, pairwise, product
from pathlib import Path
from random import Random
from shutil import which

import pytest

from handheld.cli.main import main
from handheld.games.snake import autopilot
from handheld.games.snake.autopilot import fly, planner
from handheld.games.snake.autopilot.streets import Streets
from handheld.games.snake.rules import Field, Snake, Step
from handheld.shell.context import LEVELS

WAYS = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}


def cycle_round(doors, width, height):
    """Each cell's successor, going round blocks that are joined by these doors."""
    following = {}
    for x, y in product(range(0, width, 2), range(0, height, 2)):
        ring = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)]
        for (cell, along), (dx, dy) in zip(pairwise(ring), map(WAYS.get, "ldru"), strict=True):
            is_open = frozenset({(x, y), (x + 2 * dx, y + 2 * dy)}) in doors
            following[cell] = (cell[0] + dx, cell[1] + dy) if is_open else along
    return following


def all_cycles(width, height):
    """By brute force, each cycle through every cell that goes round a tree of blocks."""
    blocks = list(product(range(0, width, 2), range(0, height, 2)))
    doors = [
        frozenset({a, b})
        for a, b in combinations(blocks, 2)
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 2
    ]
    for chosen in combinations(doors, len(blocks) - 1):
        following, cycle = cycle_round(chosen, width, height), [(0, 0)]
        while following[cycle[-1]] != (0, 0):
            cycle.append(following[cycle[-1]])
        if len(cycle) == width * height:
            yield cycle


def tidy_snakes(width, height):
    """Every stretch of such a cycle, head first."""
    cycles = [2 * cycle[::-1] for cycle in all_cycles(width, height)]
    cells = range(width * height)
    return {
        tuple(cycle[at : at + length + 1]) for cycle in cycles for at in cells for length in cells
    }


def after(body, route):
    for cell in route[:-1]:
        assert cell not in body
        body = (cell, *body[:-1])
    assert route[-1] not in body
    return (route[-1], *body)


@pytest.mark.parametrize("size", [(2, 2), (2, 6), (4, 4), (6, 4), (6, 6)])
def test_from_every_tidy_snake_both_routes_reach_any_food_and_leave_it_tidy(size, soak):
    """The whole induction step. On 6x6 it takes a sample, except under --soak."""
    tidy, plan = tidy_snakes(*size), planner.Planner(Streets(*size))
    for body in Random(1).sample(sorted(tidy), len(tidy) if soak or size < (6, 6) else 400):
        for food in set(Field(size).floor()) - set(body):
            sure, short = plan.sure_route(body, food), plan.short_route(body, food)
            for route in (sure, short or sure):
                assert route.index(food) == len(route) - 1
                assert after(body, route) in tidy


@pytest.mark.parametrize("size", [(8, 8), (2, 20), (20, 18), (18, 16), (26, 16)])
def test_it_fills_the_field(size):
    snake = Snake.hatching(Field(size), Random(1))
    assert list(fly(snake))[-1] is Step.WON
    assert len(set(snake.body)) == size[0] * size[1]


def test_it_wins_even_if_no_search_ever_succeeds(monkeypatch):
    class Baffled:
        def __init__(self, streets):
            self.sure_route = planner.Planner(streets).sure_route

        def short_route(self, body, food):
            return []

    monkeypatch.setattr(autopilot, "Planner", Baffled)
    assert list(fly(Snake.hatching(Field((12, 10)), Random(1))))[-1] is Step.WON


@pytest.mark.skipif(not which("cc"), reason="there is no C compiler")
def test_compiled_and_interpreted_take_the_same_route(monkeypatch):
    def headings():
        snake = Snake.hatching(Field((12, 10)), Random(2))
        return [snake.heading for _ in islice(fly(snake), 900)]

    module = Path(planner.__file__)
    assert module.suffix != ".py", "the planner was not compiled"
    compiled = headings()
    monkeypatch.setattr(
        autopilot, "Planner", runpy.run_path(module.with_name("planner.py"))["Planner"]
    )
    assert headings() == compiled


def autoplay(capsys, words):
    assert main(["snake", "autoplay", *words.split()]) == 0
    return capsys.readouterr().out.splitlines()


def test_autoplays_games_stand_up_to_a_referee_and_beat_the_target(capsys):
    games = [json.loads(line) for line in autoplay(capsys, "--size 30x14 --games 4 --json")]
    field = set(product(range(30), range(14)))
    for game in games:
        body, foods = [tuple(game["start"])], [tuple(food) for food in game["foods"]]
        for dx, dy in map(WAYS.get, game["moves"]):
            head = body[-1][0] + dx, body[-1][1] + dy
            assert head in field
            assert head not in body
            body.append(head)
            (foods if head == foods[0] else body).pop(0)
        assert (set(body), foods, game["won"], game["steps"]) == (
            field,
            [],
            True,
            len(game["moves"]),
        )
    assert len(games) == 4
    assert sum(game["steps"] for game in games) / 4 < 12_000


def test_the_seed_decides_autoplays_games(capsys):
    first, again, other = (autoplay(capsys, f"--size 8x6 --games 3 --seed {n}") for n in "112")
    assert first == again != other
    assert first[-1].startswith("won 3 of 3, in a mean of ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 7x6", "both sides must be even"),
        ("--size 0x0", "from 2 to 64"),
        ("--size 6000x6000", "from 2 to 64"),
        ("--size 30", "such as 30x14"),
        ("--games 0", "from 1 up"),
    ],
)
def test_autoplay_refuses_in_one_line(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["snake", "autoplay", *words.split()])
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)


def test_check_lists_mazes_and_fails_on_a_fault(tmp_path, capsys):
    assert main(["snake", "check", str(LEVELS / "snake/campaign.txt")]) == 0
    assert "'Tramlines': ok, 20x14, 64 walls, 11 apples\n" in capsys.readouterr().out
    (tmp_path / "mine.txt").write_text("......\n" * 6)
    assert main(["snake", "check", str(tmp_path / "mine.txt")]) == 1
    assert "Line 1: needs one start" in capsys.readouterr().out
