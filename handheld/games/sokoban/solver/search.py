# cython: annotation_typing=False, infer_types=True
"""One search, by pushes or pulls."""

from collections.abc import Iterable
from typing import NamedTuple

import cython

from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.corrals import Corrals
from handheld.games.sokoban.solver.matching import Matching
from handheld.games.sokoban.solver.plan import Plan
from handheld.games.sokoban.solver.tree import Tree

PACKS = cython.declare(cython.int, 1)
JOINS = cython.declare(cython.int, 2)
TIDIES = cython.declare(cython.int, 4)
EXPLORES = cython.declare(cython.int, 8)
RESCUES = cython.declare(cython.int, 16)
IMPROVES = cython.declare(cython.int, 32)
MEETS = cython.declare(cython.int, 64)
REMOVES = cython.declare(cython.int, 128)
CELLS = cython.declare(cython.int, 1 << 16)


class Style(NamedTuple):
    pulls: int = 0
    macros: int = 0
    unpacks: int = 0
    plan: int = 0
    exact: bool = False
    advisors: int = 0
    keep: int = 1000
    cells: int = 0
    patience: int = 0
    effort: int = 100
    packed: int = 0
    regions: int = 0
    clutter: int = 0
    distance: int = 10
    stranded: int = 0
    area: int = 0
    length: int = 0
    left: int = 0
    opt: int = 0
    greed: int = 2
    share: int = 1


class Search:
    def __init__(
        self,
        number: int,
        style: Style,
        tree: Tree,
        corrals: Corrals,
        plan: Plan | None,
        sources: Iterable[int],
    ) -> None:
        self._corrals = corrals
        self._aim = self._corrals.aim
        aim = self._aim
        self._floor = floor = aim.floor
        self._board = Board(floor, aim.count)
        self._matching = Matching(aim)
        self._corrals, self._routes, self._tree, self._plan = corrals, aim.routes, tree, plan
        self.owner = 2 * number + aim.pulls
        self._macros, self._unpacks, self._exact = style.macros, style.unpacks, style.exact
        self._advisors, self._keep, self._cells_by = style.advisors, style.keep, style.cells
        self._patience, self._effort, self._opt, self._greed = (
            style.patience,
            style.effort,
            style.opt,
            style.greed,
        )
        self._for_packed, self._for_regions = style.packed, style.regions
        self._for_clutter, self._for_distance = style.clutter, style.distance
        self._for_stranded, self._for_area = style.stranded, style.area
        self._for_length, self._for_left = style.length, style.left
        self.visits = self.expansions = self.met = self.meeting = self.best = self.work = 0
        self.exhausted = self._finished = False
        self._best_score = self._packed = self._clutter = self._stranded = self._score = (
            self._area
        ) = self._left = 0
        self._cell_count = self._turn = self._tick = 0
        self._best_cell = CELLS - 1
        cells = CELLS if style.cells else 1
        self._heaps = floor.memory.ints(cells)
        self._cells = floor.memory.ints(cells)
        self._is_listed = floor.memory.ints(cells)
        self._is_source = floor.memory.ints(floor.size)
        self._taken = floor.memory.ints(floor.size)
        for square in sources:
            self._is_source[square] = 1

    def start(self, boxes: Iterable[int], porters: Iterable[int]) -> int:
        for porter in porters:
            self._board.set_up(boxes, porter)
            if not self.met and not self._tree.is_full():
                self._visit(0, 0, 0, 0)
        return 0

    def run(self, work: int, visits: int) -> int:
        before = self._floor.work
        last_visit = self.visits + visits
        self._corrals.effort = self._effort
        while self._floor.work < before + work and self.visits < last_visit:
            if self.met or self._finished or self._tree.is_full():
                break
            cell = self._next_cell()
            if cell < 0:
                self.exhausted = True
                break
            self._try_next_move(cell)
        self.work += self._floor.work - before
        return self._finished

    def _next_cell(self) -> int:
        self._tick += 1
        if self._cells_by and self._tick % self._greed == 1 and self._heaps[self._best_cell]:
            return self._best_cell
        while self._cell_count:
            self._turn = self._turn + 1 if self._turn + 1 < self._cell_count else 0
            cell = self._cells[self._turn]
            if self._heaps[cell]:
                return cell
            self._is_listed[cell] = False
            self._cell_count -= 1
            self._cells[self._turn] = self._cells[self._cell_count]
        return -1

    def _try_next_move(self, cell: int) -> None:
        tree, board, nodes = self._tree, self._board, self._tree.nodes
        node = self._heaps[cell]
        self._heaps[cell] = tree.without_top(node)
        move = nodes[node].first_move
        nodes[node].first_move += 1
        box, stance, advisors = (
            tree.moves[move].box,
            tree.moves[move].stance,
            tree.moves[move].advisors,
        )
        advised = advisors & nodes[node].advisors
        tree.load(node, board)
        board.move(box, stance)
        if advisors & REMOVES:
            board.remove(box)
            board.key ^= self._floor.other_keys[stance >> 2]
        board.reach()
        child = self._visit(node, box, stance, nodes[node].weight + (advised == 0))
        if child > 0 or (child < 0 and self._opt & 1):
            nodes[node].advisors ^= advised
        self._queue(node)
        self._floor.work += 60

    def _queue(self, node: int) -> None:
        """Bring the node's best move to the front, and have it wait in its cell."""
        tree, nodes, moves = self._tree, self._tree.nodes, self._tree.moves
        first = best = nodes[node].first_move
        if first == nodes[node].end_move:
            return
        least = cython.declare(cython.longlong, 0)
        for move in range(first, nodes[node].end_move):
            priority = cython.declare(cython.longlong, nodes[node].weight)
            priority += (moves[move].advisors & nodes[node].advisors) == 0
            priority = 0 if moves[move].advisors & MEETS else priority * self._patience
            priority += moves[move].score
            if move == first or priority < least:
                best, least = move, priority
        self._floor.work += (nodes[node].end_move - first) >> 2
        moves[first], moves[best] = moves[best], moves[first]
        nodes[node].priority = least * (1 << 24) + (-node if self._opt & 2 else node)
        nodes[node].heap_child = 0
        cell = nodes[node].cell
        self._heaps[cell] = tree.merge(self._heaps[cell], node)
        if not self._is_listed[cell]:
            self._is_listed[cell] = True
            self._cells[self._cell_count] = cell
            self._turn = self._cell_count - 1
            self._cell_count += 1

    def _visit(self, parent: int, box: int, stance: int, weight: int) -> int:
        """Add the board's position to the tree. Its node; 0 if it is dead, or -1 if not new."""
        tree, board, nodes = self._tree, self._board, self._tree.nodes
        self.visits += 1
        known = False
        other = tree.find(board.key, 0)
        while other and not self.met:
            if board.region[nodes[other].porter] == 1:
                known |= nodes[other].owner == self.owner
                # A level that starts solved still needs a push.
                if (nodes[other].owner ^ self.owner) & 1 and (parent or nodes[other].parent):
                    self.met = other
            other = tree.find(board.key, other)
        if known and not self.met:
            return -1
        if not self.met and self._is_dead(stance >> 2):
            return 0
        node = tree.add(board, self.owner, parent)
        nodes[node].box, nodes[node].stance, nodes[node].weight = box, stance, weight
        nodes[node].advisors = self._advisors
        if self.met:
            self.meeting = node
            return node
        self.expansions += 1
        self._measure()
        self._file(node)
        self._corrals.restrict(board)
        nodes[node].first_move = tree.move_count
        for box in range(board.count):
            if self._corrals.allowed[board.boxes[box]]:
                self._list_moves(box)
        nodes[node].end_move = tree.move_count
        self._queue(node)
        return node

    def _is_dead(self, square: int) -> bool:
        aim, board = self._aim, self._board
        if aim.is_stuck(board) or (not self._unpacks and aim.is_shut_out()):
            return True
        if self._opt & 4:
            aim.frozen_count = 0
        aim.choose_table()
        if not self._matching.solve(board):
            return True
        board.find_regions()
        return (
            self._effort > 0
            and board.blocked[square] != 0
            and self._corrals.seals_any(board, square)
        )

    def _measure(self) -> None:
        board = self._board
        self._packed = self._left = 0
        for box in range(board.count):
            self._packed += self._aim.is_target[board.boxes[box]]
            self._left += self._is_source[board.boxes[box]]
        if self._unpacks:
            home = self._packed
            for box in range(board.count, board.total):
                self._taken[board.boxes[box]] = self.expansions
            for box in range(board.count):
                home -= self._taken[board.boxes[box]] == self.expansions
            self._finished = home == board.count
            self._packed = board.total - board.count
        if self._plan is not None:
            self._plan.lift(board)
            self._packed = self._plan.packed_with(0)
            self._stranded = self._plan.stranded(board, self._packed)
        self._clutter = board.clutter() if self._for_clutter else 0
        self._area = board.region_ends[1]
        self._score = self._rate(
            self._packed,
            board.regions,
            self._clutter,
            self._stranded,
            self._matching.total,
            self._area,
            self._left,
        )

    def _rate(
        self,
        packed: int,
        regions: int,
        clutter: int,
        stranded: int,
        distance: int,
        area: int,
        left: int,
    ) -> int:
        return (
            self._for_regions * regions
            + self._for_clutter * clutter
            + self._for_stranded * stranded
            + self._for_distance * distance
            + self._for_left * left
            - self._for_packed * packed
            - self._for_area * area
        )

    def _file(self, node: int) -> None:
        nodes = self._tree.nodes
        cell = 0
        if self._cells_by & 1:
            cell += (255 - min(self._packed, 255)) << 8
        if self._cells_by & 2:
            cell += min(self._board.regions, 31) << 3
        if self._cells_by & 4:
            cell += min(self._stranded, 7)
        if self._cells_by & 8:
            cell += min(self._left, 7) if self._unpacks else min(self._left, 255) << 8
        if self._cells_by & 16:
            cell += min(self._matching.total >> 2, 255) << 8
        if self._opt & 8 and nodes[node].parent:
            cell = min(cell, nodes[nodes[node].parent].cell)
        nodes[node].cell = cell
        if self.best == 0 or self._score < self._best_score or self._finished:
            self.best, self._best_score, self._best_cell = node, self._score, cell

    def _list_moves(self, box: int) -> None:
        board, routes, steps, beside = (
            self._board,
            self._routes,
            self._aim.steps,
            self._floor.beside,
        )
        square, sides = board.boxes[box], 0
        for side in range(4):
            stance = 4 * square + side
            sides |= (
                (board.region[beside[stance]] == 1) & (board.blocked[steps.needs[stance]] == 0)
            ) << side
        if not sides:
            return
        board.blocked[square] = 0
        self._matching.lift(box, square, self._exact)
        if self._plan is not None:
            self._plan.lift(board)
        clutter = self._clutter - board.clutter_at(square) if self._for_clutter else 0
        if self._macros:
            routes.survey(board.blocked, square)
            for side in range(4):
                if sides >> side & 1:
                    routes.add(4 * square + side, 0, -1)
            routes.spread(steps)
            first = singles = self._tree.move_count
            for index in range(1, routes.count):
                stance = routes.stances[index]
                regions = board.regions + routes.pieces[stance >> 2] - routes.pieces[square]
                self._offer(
                    box, stance, regions, clutter, routes.area(stance), routes.lengths[index]
                )
                if routes.lengths[index] == 1:
                    singles = self._tree.move_count
            self._thin(first, singles)
        else:
            for side in range(4):
                if sides >> side & 1:
                    self._offer(
                        box,
                        4 * steps.box_to[4 * square + side] + side,
                        board.regions,
                        clutter,
                        self._area,
                        1,
                    )
        board.blocked[square] = -1

    def _offer(
        self, box: int, stance: int, regions: int, clutter: int, area: int, length: int
    ) -> None:
        tree, board, aim = self._tree, self._board, self._aim
        source, square = board.boxes[box], stance >> 2
        self._floor.work += 10
        distance = self._matching.total_with(square)
        if distance == self._matching.impossible:
            return
        advisors, known = 0, False
        key = board.key ^ self._floor.box_keys[source] ^ self._floor.box_keys[square]
        other = tree.find(key, 0)
        while other:
            if (tree.nodes[other].owner ^ self.owner) & 1:
                advisors = MEETS
            elif (
                tree.nodes[other].owner == self.owner
                and tree.nodes[other].porter == self._floor.beside[stance]
                and not self._opt & 1
            ):
                known = True
            other = tree.find(key, other)
        if known and not advisors:
            return
        packed = self._packed + aim.is_target[square] - aim.is_target[source]
        left = self._left + self._is_source[square] - self._is_source[source]
        stranded = 0
        if self._unpacks and aim.is_target[square] and self._taken[square] != self.expansions:
            advisors |= REMOVES
            packed = self._packed + 1
            left -= self._is_source[square]
            regions += 1 - self._routes.pieces[square]
        else:
            if self._unpacks:
                packed = self._packed
            if self._for_clutter:
                clutter += board.clutter_at(square)
        if self._plan is not None:
            plan = self._plan
            packed = plan.packed_with(square)
            stranded = (
                self._stranded
                + plan.is_stranded(square, self._packed)
                - plan.is_stranded(source, self._packed)
            )
        score = self._rate(packed, regions, clutter, stranded, distance, area, left)
        if packed >= self._packed or self._opt & 16:
            advisors |= PACKS * (packed > self._packed)
            advisors |= JOINS * (regions < board.regions)
            advisors |= TIDIES * (clutter < self._clutter)
            advisors |= EXPLORES * (area > self._area)
            advisors |= RESCUES * (stranded < self._stranded)
        advisors |= IMPROVES * (score < self._score)
        move = tree.move_count
        tree.move_count += 1
        tree.moves[move].box, tree.moves[move].stance = box, stance
        tree.moves[move].advisors = advisors
        tree.moves[move].score = (
            -(1 << 30) if advisors & MEETS else score + self._for_length * length
        )

    def _thin(self, first: int, singles: int) -> None:
        """Of a box's longer moves, keep the best few and each advisor's choice."""
        tree, moves = self._tree, self._tree.moves
        kept, wanted = singles, self._advisors
        while kept < tree.move_count:
            best = -1
            for move in range(kept, tree.move_count):
                if (kept < singles + self._keep or moves[move].advisors & wanted) and (
                    best < 0 or moves[move].score < moves[best].score
                ):
                    best = move
            self._floor.work += (tree.move_count - kept) >> 2
            if best < 0:
                break
            wanted &= ~moves[best].advisors
            moves[kept], moves[best] = moves[best], moves[kept]
            kept += 1
        tree.move_count = kept
