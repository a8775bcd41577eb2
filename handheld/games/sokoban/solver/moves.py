# cython: annotation_typing=False, infer_types=True
"""Lists a position's moves, each scored by the features of the position that it would make.

A move is marked for each *advisor* that likes it. The best move of each advisor costs no detour.
"""

from collections.abc import Iterable
from types import SimpleNamespace

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.matching import Matching
from handheld.games.sokoban.solver.memory import Memory
from handheld.games.sokoban.solver.plan import Plan
from handheld.games.sokoban.solver.styles import Style
from handheld.games.sokoban.solver.tree import Tree

PACKS = cython.declare(cython.int, 1)
JOINS = cython.declare(cython.int, 2)
TIDIES = cython.declare(cython.int, 4)
EXPLORES = cython.declare(cython.int, 8)
IMPROVES = cython.declare(cython.int, 16)

KNOWN = cython.declare(cython.int, 0)
NEW = cython.declare(cython.int, 1)
MEETS = cython.declare(cython.int, 2)
MOST_OFFERS = 5000  # From one position. Past its share, a box is only taken to targets.
BEST_SCORE = cython.declare(cython.int, -(1 << 30))


class MoveLister:
    def __init__(
        self,
        aim: Aim,
        board: Board,
        matching: Matching,
        tree: Tree,
        owner: int,
        style: Style,
        origins: Iterable[int],
        plan: Plan | None,
        unpacks: bool,
    ) -> None:
        """To unpack is to take each box off the floor when it reaches a target."""
        self._aim, self._board, self._matching, self._tree = aim, board, matching, tree
        self._floor = self._aim.floor
        self._owner, self._plan, self._unpacks = owner, plan, unpacks
        self._long_moves, self._noise = style.long_moves, style.noise
        self.advisors = PACKS | JOINS | TIDIES | EXPLORES | IMPROVES if style.long_moves else 0
        if not cython.compiled:
            self._weights, self._now, self._then = (SimpleNamespace() for _ in range(3))
        self._weights.packed, self._weights.regions = style.packed, style.regions
        self._weights.clutter, self._weights.distance = style.clutter, style.distance
        self._weights.area, self._weights.unmoved = style.area, style.unmoved
        self._near_routes = max(4, MOST_OFFERS // self._aim.count)
        self.score = self.packed = 0
        self.is_unpacked = False
        self._memory = Memory()
        self._is_taken = self._memory.ints(self._floor.size)
        self._is_origin = self._memory.ints(self._floor.size)
        for square in origins:
            self._is_origin[square] = True

    def measure(self) -> None:
        """Score the board, whose regions and matching have been found."""
        board = self._board
        self._now.packed = self._now.unmoved = 0
        for box in range(board.count):
            self._now.packed += self._aim.is_target[board.boxes[box]]
            self._now.unmoved += self._is_origin[board.boxes[box]]
        if self._unpacks:
            self._measure_unpacking()
        elif self._plan is not None:
            self._plan.lift(board)
            self._now.packed = self._plan.progress_with(0)
        self._now.regions, self._now.area = board.regions, board.region_ends[1]
        self._now.clutter, self._now.distance = board.clutter(), self._matching.total
        self.score, self.packed = self._rate(self._now), self._now.packed

    def _measure_unpacking(self) -> None:
        board = self._board
        for index in range(board.total):
            self._is_taken[self._aim.targets[index]] = False
        for box in range(board.count, board.total):
            self._is_taken[board.boxes[box]] = True
        for box in range(board.count):
            self._now.packed -= self._is_taken[board.boxes[box]]
        self.is_unpacked = self._now.packed == board.count
        self._now.packed = board.total - board.count

    def _rate(self, features: SimpleNamespace) -> int:
        return (
            self._weights.regions * features.regions
            + self._weights.clutter * features.clutter
            + self._weights.distance * features.distance
            + self._weights.unmoved * features.unmoved
            - self._weights.packed * features.packed
            - self._weights.area * features.area
        )

    def list_moves(self, box: int) -> None:
        """Add the box's moves to the tree, after `measure`."""
        board, routes, steps = self._board, self._aim.routes, self._aim.steps
        square = board.boxes[box]
        sides = board.movable_sides(square, steps)
        if not sides:
            return
        board.blocked[square] = 0
        self._matching.lift(box, square)
        if self._plan is not None:
            self._plan.lift(board)
        clutter = self._now.clutter - board.clutter_at(square)
        if self._long_moves:
            routes.explore(board.blocked, square, sides, steps)
            first_long = self._tree.move_count
            for index in range(1, routes.count):
                stance = routes.stances[index]
                if index > self._near_routes and not self._aim.is_target[stance >> 2]:
                    continue
                regions = board.regions + routes.pieces[stance >> 2] - routes.pieces[square]
                self._offer(box, stance, regions, clutter, routes.area(stance))
                if routes.lengths[index] == 1:
                    first_long = self._tree.move_count
            self._thin(first_long)
        else:
            for side in range(4):
                if sides >> side & 1:
                    stance = 4 * steps.box_to[4 * square + side] + side
                    self._offer(box, stance, board.regions, clutter, self._now.area)
        board.blocked[square] = -1

    def _offer(self, box: int, stance: int, regions: int, clutter: int, area: int) -> None:
        tree, board, is_target = self._tree, self._board, self._aim.is_target
        source, square = board.boxes[box], stance >> 2
        self._floor.work += 10
        self._then.distance = self._matching.total_with(square)
        if self._then.distance < 0:
            return
        key = board.key ^ self._floor.box_keys[source] ^ self._floor.box_keys[square]
        novelty = self._novelty(key, self._floor.beside[stance])
        if novelty == KNOWN:
            return

        removes = (
            self._unpacks and is_target[square] and not self._is_taken[square] and novelty == NEW
        )
        self._then.regions, self._then.clutter, self._then.area = regions, clutter, area
        self._then.unmoved = self._now.unmoved - self._is_origin[source]
        if removes:
            self._then.regions += 1 - self._aim.routes.pieces[square]
        else:
            self._then.clutter += board.clutter_at(square)
            self._then.unmoved += self._is_origin[square]
        if self._unpacks:
            self._then.packed = self._now.packed + removes
        elif self._plan is not None:
            self._then.packed = self._plan.progress_with(square)
        else:
            self._then.packed = self._now.packed + is_target[square] - is_target[source]

        score = self._rate(self._then)
        advisors = PACKS * (self._then.packed > self._now.packed)
        advisors |= JOINS * (self._then.regions < self._now.regions)
        advisors |= TIDIES * (self._then.clutter < self._now.clutter)
        advisors |= EXPLORES * (self._then.area > self._now.area)
        advisors |= IMPROVES * (score < self.score)
        score += ((key >> (self._owner & 31) & 0xFFFF) * self._noise) >> 16
        move = tree.move_count
        tree.move_count += 1
        tree.moves[move].box, tree.moves[move].stance = box, stance
        tree.moves[move].advisors, tree.moves[move].removes = advisors, removes
        tree.moves[move].score = BEST_SCORE if novelty == MEETS else score

    def _novelty(self, key: int, porter: int) -> int:
        """Whether this search has been there, or one from the other end may have."""
        nodes, known = self._tree.nodes, False
        node = self._tree.find(key, 0)
        while node:
            if (nodes[node].owner ^ self._owner) & 1:
                return MEETS
            known |= nodes[node].owner == self._owner and nodes[node].porter == porter
            node = self._tree.find(key, node)
        return KNOWN if known else NEW

    def _thin(self, first: int) -> None:
        """Of the moves from the first on, keep the best few and each advisor's choice."""
        tree, moves = self._tree, self._tree.moves
        kept, unheard = first, self.advisors
        while kept < tree.move_count:
            best = -1
            for move in range(kept, tree.move_count):
                if (kept < first + self._long_moves or moves[move].advisors & unheard) and (
                    best < 0 or moves[move].score < moves[best].score
                ):
                    best = move
            self._floor.work += (tree.move_count - kept) >> 2
            if best < 0:
                break
            unheard &= ~moves[best].advisors
            moves[kept], moves[best] = moves[best], moves[kept]
            kept += 1
        tree.move_count = kept
