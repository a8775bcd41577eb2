"""Runs several searches by turns, until two meet or one has tried everything."""

from collections.abc import Iterator
from heapq import heapreplace
from itertools import count
from math import inf
from random import Random
from time import monotonic
from typing import Literal, NamedTuple

from handheld.games.sokoban.rules import Position
from handheld.games.sokoban.solver import styles
from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor
from handheld.games.sokoban.solver.plan import Plan
from handheld.games.sokoban.solver.prover import Prover
from handheld.games.sokoban.solver.search import Search
from handheld.games.sokoban.solver.solution import Solution
from handheld.games.sokoban.solver.styles import Style
from handheld.games.sokoban.solver.tree import Tree
from handheld.search import Limit, StopFlag

# Work is counted by Floor. A desktop does about 100 million a second.
TURN_WORK = 20_000
HEAD_START = 50_000  # For the stepwise searches, which finish most small levels within it.
ATTEMPT_WORK = 3_000_000
LARGEST_FOR_LONG_MOVES = 200_000  # Boxes times squares.

MEGABYTE = 1 << 20
INTERPRETER_BYTES = 24 * MEGABYTE  # Python, and the arrays that every level needs.
BYTES_A_SQUARE = 1000
# How the time is shared out: to pushes, and to pulls.
STEPWISE_SHARES = 3, 2
ROAMING_SHARES = 2, 2
PLANNING_SHARES = 6, 2

ENDS = False, True  # Whether a search pulls from the goals, or else pushes from the start.

Lane = Iterator[Search]  # Whose turn it is, each time that the lane has one.


class Verdict(NamedTuple):
    status: Literal["solved", "unsolvable", "unknown"]
    solution: str | None = None  # In LURD notation.


def solve(position: Position, limit: Limit, stop: StopFlag) -> Verdict:
    """The limit's megabytes are for the whole process. Its nodes are positions visited."""
    room = position.room
    if position.is_won:
        return Verdict("solved", "")
    if position.boxes - room.floor != room.goals - room.floor or not position.boxes & room.floor:
        return Verdict("unsolvable")
    portfolio = Portfolio(position, limit, stop)
    verdict = portfolio.run()
    while (
        verdict.status == "unknown" and (limit.seconds or limit.nodes) and not portfolio.must_stop()
    ):
        verdict = portfolio.run()
    return verdict


class Portfolio:
    """Its pairs have an item for each of the ENDS."""

    def __init__(self, position: Position, limit: Limit, stop: StopFlag) -> None:
        self._deadline = inf if limit.seconds is None else monotonic() + limit.seconds
        self._visits_left = inf if limit.nodes is None else limit.nodes
        self._stop = stop
        self._floor = floor = Floor(position.room)
        boxes, goals = floor.numbered(position.boxes), floor.numbered(position.room.goals)
        self._origins = boxes, goals
        self._porters = (
            [floor.numbers[position.porter]],
            Board(floor, len(goals)).regions_round(goals),
        )
        spare = (
            min(limit.megabytes, 1024) * MEGABYTE - INTERPRETER_BYTES - BYTES_A_SQUARE * floor.size
        )
        self._bytes = max(spare, MEGABYTE)
        self._provers = [
            Prover(Aim(floor, self._origins[not pulls], pulls, self._bytes // 20)) for pulls in ENDS
        ]
        self._numbers = count()
        self._attempts = count(1)

    def must_stop(self) -> bool:
        return self._visits_left <= 0 or monotonic() >= self._deadline or self._stop.is_set()

    def run(self) -> Verdict:
        """Search until there is a verdict, a limit is reached, or the memory is full.

        Another run starts afresh, but knows the deadlocks and tries other plans.
        """
        floor, tree = self._floor, Tree(len(self._origins[0]), self._bytes * 9 // 10)
        lanes = self._lanes(tree)
        queue = [(HEAD_START * (number > 1), number) for number in range(len(lanes))]
        while not (self.must_stop() or tree.is_full()):
            (time, number), work = queue[0], floor.work
            lane, share = lanes[number]
            search = next(lane)
            visits = search.visits
            search.run(TURN_WORK, int(min(self._visits_left, TURN_WORK)))
            self._visits_left -= search.visits - visits
            if search.met:
                return Verdict("solved", self._solution(tree, search))
            if search.is_over and not search.unpacks and not self.must_stop():
                return Verdict("unsolvable")
            heapreplace(queue, (time + (floor.work - work) // share + 1, number))
        return Verdict("unknown")

    def _lanes(self, tree: Tree) -> list[tuple[Lane, int]]:
        # Both ends must be in the tree before a search can conclude that it meets nothing.
        stepwise = [self._begin(tree, pulls, styles.stepwise(pulls)) for pulls in ENDS]
        lanes = [(_turns(stepwise[pulls]), STEPWISE_SHARES[pulls]) for pulls in ENDS]
        if len(self._origins[0]) * self._floor.size <= LARGEST_FOR_LONG_MOVES:
            lanes += [(self._follow_plans(tree, pulls), PLANNING_SHARES[pulls]) for pulls in ENDS]
            lanes += [(self._roam(tree, pulls), ROAMING_SHARES[pulls]) for pulls in ENDS]
        return lanes

    def _begin(
        self, tree: Tree, pulls: bool, style: Style, plan: Plan | None = None, unpacks: bool = False
    ) -> Search:
        boxes = self._origins[pulls]
        search = Search(
            next(self._numbers), style, tree, self._provers[pulls], boxes, plan, unpacks
        )
        for porter in self._porters[pulls]:
            if not self.must_stop():
                search.add_root(boxes, porter)
                self._visits_left -= 1
        return search

    def _roam(self, tree: Tree, pulls: bool) -> Lane:
        yield from _turns(self._begin(tree, pulls, styles.roaming(pulls)))

    def _follow_plans(self, tree: Tree, pulls: bool) -> Lane:
        """A plan tends to work at once or never, so this tries many, and a few for longer."""
        for attempt in self._attempts:
            random, work = Random(attempt), ATTEMPT_WORK * _luby(attempt)
            unpacker = self._begin(tree, not pulls, styles.unpacking(random), unpacks=True)
            yield from _turns(unpacker, work // 2)
            if unpacker.best:
                plan = Plan(self._floor, *tree.history(unpacker.best))
                yield from _turns(self._begin(tree, pulls, styles.packing(random), plan), work)

    def _solution(self, tree: Tree, search: Search) -> str:
        solution = Solution(self._floor, self._origins[False], self._porters[False][0])
        solution.trace(tree, search.meeting, search.met)
        solution.shorten()
        return solution.lurd(self._origins[True])


def _turns(search: Search, work: float = inf) -> Lane:
    yield search
    while search.work < work and not search.is_over:
        yield search


def _luby(index: int) -> int:
    """1, 1, 2, 1, 1, 2, 4, ...: each length of run has the same time in all."""
    half = 1 << index.bit_length() - 1
    return half if index == 2 * half - 1 else _luby(index - half + 1)
