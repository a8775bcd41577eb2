# cython: annotation_typing=False, infer_types=True
"""Turns two searches that have met into moves for the porter.

A solution is kept as legs, each of which takes one box from a square to a stance.
"""

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor, Steps
from handheld.games.sokoban.solver.routes import Routes
from handheld.games.sokoban.solver.tree import Tree

LETTERS = "lurd"
ILLEGAL = cython.declare(cython.int, 1 << 30)
SHORTENING_WORK = cython.declare(cython.int, 1_000_000)

Leg = tuple[int, int]


class Solution:
    def __init__(self, floor: Floor, boxes: list[int], porter: int) -> None:
        self._floor, self._boxes, self._porter = floor, boxes, porter
        self._legs: list[Leg] = []
        self._enough = 0
        self._board = Board(floor, len(boxes))
        self._trial = Board(floor, len(boxes))
        self._routes = Routes(floor)
        self._toward = self._floor.memory.ints(floor.size)
        self._queue = self._floor.memory.ints(floor.size)

    def trace(self, tree: Tree, one: int, other: int) -> int:
        """Go from the start to the position that two nodes share, and on to the goals."""
        nodes, pulls = tree.nodes, self._floor.pulls
        pushed, pulled = (other, one) if nodes[one].owner & 1 else (one, other)
        way = []
        while nodes[pushed].parent:
            way.append((tree.source_of(pushed), nodes[pushed].stance))
            pushed = nodes[pushed].parent
        for source, stance in reversed(way):
            self._add_leg(source, stance)
        while nodes[pulled].parent:
            tree.load(nodes[pulled].parent, self._board)
            found = self._route(self._board, tree.source_of(pulled), nodes[pulled].stance, pulls)
            pull = self._stances_to(found)[0]  # Pushing back ends where pulling began.
            self._add_leg(nodes[pulled].stance >> 2, pull)
            pulled = nodes[pulled].parent
        return 0

    def _add_leg(self, source: int, stance: int) -> int:
        if self._legs and self._legs[len(self._legs) - 1][1] >> 2 == source:
            joined = self._legs[len(self._legs) - 1][0]
            if joined != stance >> 2:  # Or a level that starts solved could lose all its pushes.
                source = self._legs.pop()[0]
        self._legs.append((source, stance))
        return 0

    def shorten(self) -> int:
        """Where a box is moved twice, try moving it once."""
        legs, self._enough = self._legs, self._floor.work + SHORTENING_WORK
        self._board.set_up(self._boxes, self._porter)
        index = 0
        while index < len(legs) and self._floor.work < self._enough:
            source, stance = legs[index]
            second = index + 1
            while second < len(legs):
                later = legs[second][0]
                if later == stance >> 2:
                    break
                second += 1
            if not (second < len(legs) and self._join(index, second)):
                self._board.move(self._board.box_on(source), stance)
                index += 1
        return 0

    def _join(self, first: int, second: int) -> int:
        """Make two legs one, at the time of either, if that adds no pushes. Whether it did."""
        legs = self._legs
        whole = [(legs[first][0], legs[second][1])]
        # The leg after them shows that the porter has not been left elsewhere.
        between, after = legs[first + 1 : second], legs[second + 1 : second + 2]
        for attempt in (whole + between + after, between + whole + after):
            pushes = self._pushes_in(attempt)
            if (
                0 < pushes < ILLEGAL
                and pushes <= self._pushes_in(legs[first : second + 2]) < ILLEGAL
            ):
                legs[first : second + 2] = attempt
                return True
        return False

    def _pushes_in(self, legs: list[Leg]) -> int:
        trial, pushes = self._trial, 0
        trial.copy(self._board)
        for source, stance in legs:
            found = self._route(trial, source, stance, self._floor.pushes)
            if found < 0 or self._floor.work > self._enough:
                return ILLEGAL
            pushes += self._routes.lengths[found]
            trial.move(trial.box_on(source), stance)
        return pushes

    def _route(self, board: Board, source: int, stance: int, steps: Steps) -> int:
        """Where among the box's routes the stance is; or -1."""
        routes, sides = self._routes, 0
        board.reach()
        for side in range(4):
            if board.region[self._floor.beside[4 * source + side]] == 1:
                sides |= 1 << side
        routes.explore(board.blocked, source, sides, steps)
        for index in range(routes.count):
            if (
                routes.stances[index] >> 2 == stance >> 2
                and routes.sides[index] >> (stance & 3) & 1
            ):
                return index
        return -1

    def _stances_to(self, found: int) -> list[int]:
        """The stance before each step of that route."""
        routes, stances = self._routes, []
        while found > 0:
            side = routes.stances[found] & 3
            found = routes.previous[found]
            stances.append(routes.stances[found] & ~3 | side)
        return stances[::-1]

    def lurd(self, goals: list[int]) -> str:
        board, floor = self._board, self._floor
        letters: list[str] = []
        solved = 0
        for goal in goals:
            solved ^= floor.box_keys[goal]
        board.set_up(self._boxes, self._porter)
        for source, stance in self._legs:
            box = board.box_on(source)
            for push in self._stances_to(self._route(board, source, stance, floor.pushes)):
                self._walk(floor.beside[push], letters)
                letters.append(LETTERS[push & 3 ^ 2].upper())
                board.move(box, 4 * floor.pushes.box_to[push] + (push & 3))
                if board.key == solved:
                    return "".join(letters)
        raise AssertionError("the solution does not win")

    def _walk(self, goal: int, letters: list[str]) -> int:
        toward, queue, beside, porter = (
            self._toward,
            self._queue,
            self._floor.beside,
            self._board.porter,
        )
        queue[0], toward[goal] = goal, 1  # One more than the side to leave by.
        head, tail = 0, 1
        while not toward[porter]:
            assert head < tail, "the porter is cut off"
            for side in range(4):
                square = beside[4 * queue[head] + side]
                if not (toward[square] or self._board.blocked[square]):
                    toward[square], queue[tail] = 1 + (side ^ 2), square
                    tail += 1
            head += 1
        while porter != goal:
            letters.append(LETTERS[toward[porter] - 1])
            porter = beside[4 * porter + toward[porter] - 1]
        for index in range(tail):
            toward[queue[index]] = 0
        return 0
