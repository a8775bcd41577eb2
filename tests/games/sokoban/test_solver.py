import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from threading import Event

import pytest

from handheld.games.sokoban import solver
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.formats import read_board, read_moves
from handheld.games.sokoban.rules import Direction
from handheld.games.sokoban.solver import Verdict, search, solve, styles
from handheld.games.sokoban.solver.portfolio import ENDS, Portfolio
from handheld.games.sokoban.solver.tree import Tree
from handheld.search import Limit
from tests.support.sokoban import SHIPPED_LEVELS, write_moves

NO_LIMIT = Limit(megabytes=8)
WAREHOUSE = (
    "##############|#... #   #   #|#...   $   $ #|#..  #$# #$# #|######  $  $ #"
    "|     # $# #$ #|     #    @  #|     #########"
)


def board(text):
    return read_board(text.split("|"))


def verdict(position, limit=NO_LIMIT):
    """A solution is replayed before it is returned."""
    answer = solve(position, limit, Event())
    if answer.status == "solved":
        moves = read_moves(answer.solution)
        assert write_moves(position, moves) == answer.solution
        for move in moves:
            assert not position.is_won
            assert not stuck_boxes(position)
            position = position.play(move)
        assert position.is_won
    else:
        assert answer.solution is None
    return answer


def random_level(random):
    """Boxes are pulled off their goals, and then the porter may be put anywhere."""
    width, height = random.choice([(4, 4), (5, 4), (6, 3)])
    squares = [(x, y) for y in range(1, height + 1) for x in range(1, width + 1)]
    floor = random.sample(squares, len(squares) - random.randint(1, 5))
    porter, *goals = floor[: random.randint(3, 5)]
    boxes = set(goals)
    for _ in range(random.randint(0, 120)):
        way = random.choice(list(Direction))
        if way.of(porter) in floor and way.of(porter) not in boxes:
            if way.of(porter, -1) in boxes:
                boxes ^= {porter, way.of(porter, -1)}
            porter = way.of(porter)
    if random.random() < 0.5:
        porter = random.choice([square for square in floor if square not in boxes])

    def letter(square):
        kind = " ." if square != porter else "@+"
        return "#" if square not in floor else ("$*" if square in boxes else kind)[square in goals]

    return read_board(
        ["".join(letter((x, y)) for x in range(width + 2)) for y in range(height + 2)]
    )


def brute_force(start):
    """Whether each position that play can reach can be won."""
    earlier, frontier = {start: []}, [start]
    for position in frontier:
        for way in filter(position.is_legal, Direction):
            following = position.play(way)
            following = following._replace(pushes=min(following.pushes, 1))
            if following not in earlier:
                earlier[following] = []
                frontier.append(following)
            earlier[following].append(position)
    winnable = {position for position in earlier if position.is_won}
    frontier = list(winnable)
    for position in frontier:
        frontier += set(earlier[position]) - winnable
        winnable.update(earlier[position])
    return {position: position in winnable for position in earlier}


def test_every_verdict_agrees_with_brute_force():
    counts = {True: 0, False: 0}
    for seed in range(150):
        random = Random(seed)
        truths = brute_force(start := random_level(random))
        assert not any(stuck_boxes(position) for position, wins in truths.items() if wins)
        for position in [start, *random.choices(list(truths), k=8)]:
            expected = "solved" if truths[position] else "unsolvable"
            assert verdict(position).status == expected, seed
            counts[truths[position]] += 1
    assert min(counts.values()) > 200


@pytest.mark.parametrize("pulls", [False, True])
def test_a_search_that_learns_all_it_can_never_rules_out_a_shipped_level(pulls):
    """Alone and at full effort, since in a portfolio another search would hide a false proof."""
    style = styles.stepwise(pulls)._replace(corral_percent=1000, study_percent=1000)
    for level in SHIPPED_LEVELS:
        portfolio = Portfolio(level.start, NO_LIMIT, Event())
        tree = Tree(len(level.start.boxes), 1 << 24)
        searches = [portfolio._begin(tree, end, style) for end in ENDS]
        searches[pulls].run(10**8, 5000)
        assert searches[pulls].met or not searches[pulls].is_over, level.title


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#####|#@$.#|#####", Verdict("solved", "R")),
        ("#######|#@$.#*#|#######", Verdict("solved", "R")),
        ("#######|#@$ #.#|#######", Verdict("unsolvable")),
        ("#####|#@#*#|#####", Verdict("unsolvable")),
        ("#####|#@* #|#####", Verdict("unsolvable")),
        ("#######|#     #|#@*   #|#######", Verdict("solved", "RurrdL")),
    ],
    ids=["a push", "box walled off", "goal walled off", "no box", "no way back", "starts solved"],
)
def test_odd_levels(text, expected):
    assert verdict(board(text)) == expected


def test_a_won_position_needs_no_moves():
    assert verdict(board("#####|#@$.#|#####").play(Direction.RIGHT)) == Verdict("solved", "")


def test_a_limit_or_the_stop_flag_gives_unknown():
    stop = Event()
    stop.set()
    position = board(WAREHOUSE)
    assert verdict(position).status == "solved"
    assert solve(position, NO_LIMIT, stop) == Verdict("unknown")
    assert verdict(position, Limit(nodes=3)) == Verdict("unknown")
    assert verdict(position, Limit(seconds=0)) == Verdict("unknown")


def test_the_job_can_be_pickled():
    job = pickle.loads(pickle.dumps(partial(solve, board("#####|#@$.#|#####"))))
    assert pickle.loads(pickle.dumps(job(NO_LIMIT, Event()))) == Verdict("solved", "R")


def test_the_largest_room():
    rows = ["#" * 100, *["#" + " " * 98 + "#"] * 98, "#" * 100]
    rows[3], rows[90] = "#@ $ $ $".ljust(99) + "#", "#" + "... #".rjust(99)
    assert verdict(read_board(rows), Limit(megabytes=32)).status == "solved"


INTERPRET = """
import pickle, sys, threading
from importlib.machinery import FileFinder, SourceFileLoader
sys.path_importer_cache[sys.argv[1]] = FileFinder(sys.argv[1], (SourceFileLoader, [".py"]))
from handheld.games.sokoban.deadlocks import stuck_boxes
from handheld.games.sokoban.solver import search, solve
assert search.__file__.endswith(".py")
jobs = pickle.load(sys.stdin.buffer)
answers = [(solve(*job, threading.Event()), stuck_boxes(job[0])) for job in jobs]
pickle.dump(answers, sys.stdout.buffer)
"""


def test_compiled_and_interpreted_give_the_same_answers():
    assert not search.__file__.endswith(".py"), "the solver was not compiled"
    positions = [board(WAREHOUSE), *(random_level(Random(seed)) for seed in range(20))]
    jobs = [(position, Limit(nodes=nodes)) for position in positions for nodes in (12, 5000)]
    folder = Path(solver.__file__).parent
    output = subprocess.check_output(
        [sys.executable, "-c", INTERPRET, folder], input=pickle.dumps(jobs), cwd=folder.parents[3]
    )
    assert pickle.loads(output) == [(verdict(*job), stuck_boxes(job[0])) for job in jobs]
