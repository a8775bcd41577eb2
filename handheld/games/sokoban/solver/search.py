# cython: annotation_typing=False, infer_types=True
"""One best-first search: by pushes from the start, or by pulls from the goals.

Its nodes wait in *cells*, by their progress. The cells take turns, so that a line which looks far
along but is lost can't starve the others (Shoham and Schaeffer's FESS). A position is only made,
and tested for deadlocks, when the move to it is chosen.
"""

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.matching import Matching
from handheld.games.sokoban.solver.memory import Memory
from handheld.games.sokoban.solver.moves import MoveLister
from handheld.games.sokoban.solver.plan import Plan
from handheld.games.sokoban.solver.prover import Prover
from handheld.games.sokoban.solver.styles import Style
from handheld.games.sokoban.solver.tree import Tree

MOST_PACKED = cython.declare(cython.int, 500)
MOST_REGIONS = cython.declare(cython.int, 7)
WORK_A_MOVE = cython.declare(cython.int, 60)
LARGEST_STUDY = 40_000  # Boxes times squares.


class Search:
    """It is over when it meets a search from the other end, or has tried everything.

    One that `unpacks` only makes a plan: see MoveLister.
    """

    def __init__(
        self,
        number: int,
        style: Style,
        tree: Tree,
        prover: Prover,
        origins: list[int],
        plan: Plan | None = None,
        unpacks: bool = False,
    ) -> None:
        self._tree, self._prover, self.unpacks = tree, prover, unpacks
        self._aim = self._prover.aim
        self._floor = self._aim.floor
        self.owner = 2 * number + self._aim.pulls
        self._board = Board(self._floor, self._aim.count)
        self._matching = Matching(self._aim)
        self._lister = MoveLister(
            self._aim, self._board, self._matching, tree, self.owner, style, origins, plan, unpacks
        )
        self._detour_cost, self._greed = style.detours, style.greed
        self._by_packed, self._by_regions = style.by_packed, style.by_regions
        self._corral_percent = style.corral_percent
        self._study_percent = style.study_percent * (
            self._aim.count * self._floor.size <= LARGEST_STUDY
        )
        self._corral_credit, self._study_credit = (
            100 * 20_000,
            -100 * 20_000,
        )  # In hundredths of work.
        self.visits = self.work = self._turns = self._cell = self._top_cell = 0
        self.best = self._best_score = 0
        self.meeting = self.met = 0  # Our node and the other search's.
        self.is_over = False
        self._memory = Memory()
        self._heaps = self._memory.ints((MOST_PACKED + 1) * (MOST_REGIONS + 1))

    def add_root(self, boxes: list[int], porter: int) -> int:
        if not (self.is_over or self._tree.is_full()):
            self._board.set_up(boxes, porter)
            self._visit(0, 0, 0, 0)
        return 0

    def run(self, work: int, visits: int) -> int:
        """Go on for about that much work, and at most that many visits."""
        floor, tree = self._floor, self._tree
        began, last_visit = floor.work, self.visits + visits
        while floor.work < began + work and self.visits < last_visit:
            if self.is_over or tree.is_full():
                break
            cell, before = self._next_cell(), floor.work
            if cell < 0:
                self.is_over = True
                break
            node = self._heaps[cell]
            self._heaps[cell] = tree.without_top(node)
            self._try_next_move(node)
            floor.work += WORK_A_MOVE
            self._corral_credit += self._corral_percent * (floor.work - before)
            self._study_credit += self._study_percent * (floor.work - before)
        self.work += floor.work - began
        return 0

    def _next_cell(self) -> int:
        while self._top_cell > 0 and not self._heaps[self._top_cell]:
            self._top_cell -= 1
        if not self._heaps[self._top_cell]:
            return -1
        self._turns = (self._turns + 5) & 7
        if self._turns < self._greed:
            return self._top_cell
        while True:
            self._cell = self._cell + 1 if self._cell < self._top_cell else 0
            if self._heaps[self._cell]:
                return self._cell

    def _try_next_move(self, node: int) -> None:
        board, nodes, moves, prover = self._board, self._tree.nodes, self._tree.moves, self._prover
        self._tree.load(node, board)
        if self._study_credit > 0:
            before = self._floor.work
            prover.study(board)
            self._study_credit -= 100 * (self._floor.work - before)
        if prover.patterns.match(board, nodes[node].patterns_tried):
            return
        nodes[node].patterns_tried = prover.patterns.count

        move = nodes[node].first_move
        nodes[node].first_move += 1
        box, stance = moves[move].box, moves[move].stance
        board.move(box, stance)
        if moves[move].removes:
            board.remove(box)
            board.key ^= self._floor.other_keys[stance >> 2]
        board.reach()
        advised = moves[move].advisors & nodes[node].advisors
        if self._visit(node, box, stance, nodes[node].detours + (advised == 0)):
            nodes[node].advisors ^= advised  # Or else each has its second choice.
        self._queue(node)

    def _queue(self, node: int) -> None:
        """Bring the node's best move to the front, and have the node wait in its cell."""
        tree, nodes, moves = self._tree, self._tree.nodes, self._tree.moves
        first, best, least = nodes[node].first_move, -1, 0
        for move in range(first, nodes[node].end_move):
            cost = moves[move].score
            if not moves[move].advisors & nodes[node].advisors:
                cost += self._detour_cost
            if best < 0 or cost < least:
                best, least = move, cost
        if best >= 0:
            self._floor.work += (nodes[node].end_move - first) >> 2
            moves[first], moves[best] = moves[best], moves[first]
            detours = cython.declare(cython.longlong, nodes[node].detours)
            nodes[node].priority = least + detours * self._detour_cost
            cell = nodes[node].cell
            self._heaps[cell] = tree.insert(self._heaps[cell], node)
            self._top_cell = max(self._top_cell, cell)

    def _visit(self, parent: int, box: int, stance: int, detours: int) -> bool:
        """Add the board's position to the tree, unless it is known or dead. Whether it did."""
        nodes = self._tree.nodes
        self.visits += 1
        known = self._is_known(parent)
        if not self.met and (
            known or self._is_dead(stance >> 2, parent != 0 and nodes[parent].is_loose)
        ):
            return False
        node = self._tree.add(self._board, self.owner, parent)
        nodes[node].box, nodes[node].stance, nodes[node].detours = box, stance, detours
        if self.met:
            self.meeting, self.is_over = node, True
        else:
            self._expand(node)
        return True

    def _is_known(self, parent: int) -> bool:
        """Whether this search has had the position. If the other end has, they have met."""
        tree, board, nodes, known = self._tree, self._board, self._tree.nodes, False
        node = tree.find(board.key, 0)
        while node:
            if board.region[nodes[node].porter] == 1:
                known |= nodes[node].owner == self.owner
                # Two roots can't meet: a level that starts solved still needs a push.
                if (nodes[node].owner ^ self.owner) & 1 and (parent or nodes[node].parent):
                    self.met = node
            node = tree.find(board.key, node)
        return known

    def _is_dead(self, moved: int, was_loose: bool) -> bool:
        aim, board = self._aim, self._board
        moved &= board.blocked[moved]  # Unless it has been removed.
        if aim.is_stuck(board, moved * was_loose) or (not self.unpacks and aim.is_shut_out()):
            return True
        if self._prover.patterns.match(board, 0):
            return True
        aim.choose_table()
        if not self._matching.solve(board):
            return True
        board.find_regions()
        if self._corral_percent and self._corral_credit > 0:
            before = self._floor.work
            sealed = self._prover.seals_any(board, moved)
            self._corral_credit -= 100 * (self._floor.work - before)
            return sealed
        return False

    def _expand(self, node: int) -> None:
        board, nodes, lister, corrals = (
            self._board,
            self._tree.nodes,
            self._lister,
            self._prover.corrals,
        )
        lister.measure()
        if self.best == 0 or lister.score < self._best_score or lister.is_unpacked:
            self.best, self._best_score, self.is_over = node, lister.score, lister.is_unpacked
        cell = min(lister.packed, MOST_PACKED) * self._by_packed
        if self._by_regions:
            cell = cell * (MOST_REGIONS + 1) + max(0, MOST_REGIONS + 1 - board.regions)
        # A step back stays in its parent's cell, or there would be many cells of little use.
        nodes[node].cell = max(cell, nodes[nodes[node].parent].cell) if nodes[node].parent else cell
        nodes[node].is_loose = self._aim.table_key == 0
        nodes[node].advisors = lister.advisors
        nodes[node].patterns_tried = self._prover.patterns.count
        nodes[node].first_move = self._tree.move_count
        corrals.restrict(board)
        for box in range(board.count):
            if corrals.allowed[board.boxes[box]]:
                lister.list_moves(box)
        nodes[node].end_move = self._tree.move_count
        self._queue(node)
