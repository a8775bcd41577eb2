# cython: annotation_typing=False, infer_types=True
"""Turns two searches that have met into moves for the porter."""

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.floor import Floor, Steps
from handheld.games.sokoban.solver.routes import Routes
from handheld.games.sokoban.solver.tree import Tree

LETTERS = "lurd"


class Writer:
    def __init__(self, floor: Floor, tree: Tree, total: int) -> None:
        self._floor, self._tree = floor, tree
        self._board = Board(floor, total)
        self._routes = Routes(floor)
        self._toward = self._floor.memory.ints(floor.size)
        self._queue = self._floor.memory.ints(floor.size)

    def pushes(self, one: int, other: int) -> list[int]:
        """The stance before each push, from the start through the two nodes to the goals."""
        if self._tree.nodes[one].owner & 1:
            one, other = other, one
        forward = self._trace(one, self._floor.pushes)
        backward = self._trace(other, self._floor.pulls)
        pulls = self._floor.pulls
        for index in range(len(backward)):
            stance = cython.declare(cython.int, backward[index])
            backward[index] = 4 * pulls.box_to[stance] + (stance & 3)
        return forward[::-1] + backward

    def _trace(self, node: int, steps: Steps) -> list[int]:
        """The stance before each step that leads to the node, the last first."""
        nodes, stances = self._tree.nodes, []
        while nodes[node].parent:
            self._tree.load(nodes[node].parent, self._board)
            stances += self._route(nodes[node].box, nodes[node].stance, steps)
            node = nodes[node].parent
        return stances

    def _route(self, box: int, stance: int, steps: Steps) -> list[int]:
        """The stance before each step of the box's shortest route, the last first; or none."""
        board, routes, square = self._board, self._routes, self._board.boxes[box]
        board.reach()
        board.blocked[square] = 0
        routes.survey(board.blocked, square)
        board.blocked[square] = -1
        for start in range(4 * square, 4 * square + 4):
            if board.region[self._floor.beside[start]] == 1:
                routes.add(start, 0, -1)
        routes.spread(steps)
        stances = []
        for found in range(routes.count):
            if (
                routes.stances[found] >> 2 == stance >> 2
                and routes.sides[found] >> (stance & 3) & 1
            ):
                index = found
                while index:
                    side = routes.stances[index] & 3
                    index = routes.previous[index]
                    stances.append(routes.stances[index] & ~3 | side)
        return stances

    def lurd(self, boxes: list[int], porter: int, pushes: list[int]) -> str:
        board = self._board
        letters: list[str] = []
        board.set_up(boxes, porter)
        for index in range(len(pushes)):
            stance = cython.declare(cython.int, pushes[index])
            self._walk(self._floor.beside[stance], letters)
            letters.append(LETTERS[stance & 3 ^ 2].upper())
            box = 0
            while board.boxes[box] != stance >> 2:
                box += 1
            board.move(box, 4 * self._floor.beside[stance ^ 2] + (stance & 3))
        return "".join(letters)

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
