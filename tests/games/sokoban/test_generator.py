import runpy
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from handheld.bench.levels import box_changes
from handheld.games.sokoban.generator import DIFFICULTIES, generate, pulls, shape_of
from handheld.games.sokoban.generator.rooms import STYLES, draw_plan
from tests.support.fewest_pushes import fewest_pushes

QUICK = DIFFICULTIES[1]._replace(effort=200_000)


def made(seed):
    return [(level.title, level.rows, level.solution) for level in generate(QUICK, 3, seed)]


def test_the_seed_decides_the_set():
    assert made(1) == made(1) != made(2)


def test_each_level_has_an_exact_par_and_the_changes_that_its_place_asks_for():
    for least, level in zip(QUICK.changes, generate(QUICK, len(QUICK.changes), 3), strict=True):
        assert level.par.pushes == fewest_pushes(level.start)
        assert box_changes(level) >= least


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.nouns.split()[0])
def test_each_style_draws_plans_that_the_search_can_hold(style):
    random = Random(0)
    for symmetry in style.symmetries:
        plan = draw_plan(random, style, symmetry, range(20, 60))
        assert plan.width * plan.height <= 64
        assert all(a.isdisjoint(b) for a, b in combinations(plan.orbits, 2))
        assert all(x < plan.width and y < plan.height for orbit in plan.orbits for x, y in orbit)


def test_a_shape_is_the_same_however_it_is_turned():
    ell = {(0, 0), (0, 1), (0, 2), (1, 2)}
    assert (
        shape_of(ell)
        == shape_of({(5 - y, x) for x, y in ell})
        == shape_of({(-x, y) for x, y in ell})
    )
    assert shape_of(ell) != shape_of({(0, 0), (0, 1), (0, 2), (1, 1)})


def test_compiled_and_interpreted_give_the_same_answers():
    source = Path(pulls.__file__).with_name("pulls.py")
    searches = pulls.PullSearch(400), runpy.run_path(source)["PullSearch"](400)
    random, starts = Random(0), 0
    for width in (6, 7, 8, 8, 10, 12) * 3:
        floor = random.sample(range(64 // width * width), 46)
        room = width, sum(1 << at for at in floor), sum(1 << at for at in floor[:3])
        compiled, interpreted = (search.hardest_start(*room, 20, 0) for search in searches)
        assert compiled == interpreted
        starts += compiled[0] > 0
    assert starts > 3
