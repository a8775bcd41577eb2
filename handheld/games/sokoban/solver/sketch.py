# cython: annotation_typing=False, infer_types=True
"""A small search over a few boxes, with all the others gone. If they are dead, so is the whole.

Taking a box away never makes a position harder, so it drops more as it goes. Either it keeps only
the fences of corrals, or it `delivers`: it drops each box that could be taken to a target.
"""

import cython

from handheld.games.sokoban.solver.aim import Aim
from handheld.games.sokoban.solver.board import Board
from handheld.games.sokoban.solver.patterns import Patterns

MOST_BOXES = cython.declare(cython.int, 20)
MOST_STATES = cython.declare(cython.int, 2000)
STATE_BYTES = 16
FENCE_WORK = cython.declare(cython.int, 10_000)
DELIVERY_WORK = cython.declare(cython.int, 40_000)
SEEN_MASK = cython.declare(cython.int, 2047)
# The cache holds each key xor its verdict. Alive means only that no proof was found.
DEAD = cython.declare(cython.int, 1)
ALIVE = cython.declare(cython.int, 2)  # One more when delivering.


class Sketch:
    def __init__(self, aim: Aim, patterns: Patterns) -> None:
        self._aim, self._patterns = aim, patterns
        self._floor = self._aim.floor
        memory, states = self._floor.memory, MOST_STATES + 4 * MOST_BOXES + 1
        self.most_boxes = MOST_BOXES
        self.board = Board(self._floor, MOST_BOXES)
        self.delivers = False
        self.expanded_count = self._state_count = self._searches = 0
        self._states = cython.cast("State*", memory.records(states, STATE_BYTES))
        self._boxes = memory.ints(states * MOST_BOXES)
        self._heads = memory.ints(MOST_BOXES + 1)  # A line of states for each number of boxes.
        self._tails = memory.ints(MOST_BOXES + 1)
        self._expanded = memory.ints(states)
        self._expanded_keys = memory.longs(states)
        self._seen = memory.longs(SEEN_MASK + 1)
        self._queue = memory.ints(self._floor.size + 1)
        self._cache_mask = (1 << min(16, 5 + self._aim.count)) - 1
        self._cache = memory.longs(self._cache_mask + 1)

    def is_known_alive(self, key: int) -> bool:
        return self._knows(key, ALIVE + self.delivers)

    def note_alive(self, key: int) -> None:
        self._note(key, ALIVE + self.delivers)

    def _knows(self, key: int, verdict: int) -> bool:
        return self._cache[(key ^ verdict) & self._cache_mask] == key ^ verdict

    def _note(self, key: int, verdict: int) -> None:
        self._cache[(key ^ verdict) & self._cache_mask] = key ^ verdict

    def is_dead(self, afresh: bool) -> bool:
        """Whether the board's boxes can never all be on targets or dropped.

        If so, each expanded state is dead too. Unless `afresh`, earlier proofs cut those short.
        """
        board, aim = self.board, self._aim
        self._searches += 1
        self._state_count = self.expanded_count = 0
        for count in range(MOST_BOXES + 1):
            self._heads[count] = 0
        self._add_state(0)
        enough = self._floor.work + (DELIVERY_WORK if self.delivers else FENCE_WORK)
        root = cython.declare(cython.longlong, 0)
        while state := self._next_state():
            self._load(state)
            key = self._new_key()
            root = root or key
            if (
                not key
                or aim.is_stuck(board, self._states[state].moved)
                or self._patterns.match(board, 0)
            ):
                continue
            if self.is_known_alive(key):
                self.note_alive(root)
                return False
            count = board.count
            if self.delivers:
                self.deliver(board)
            else:
                self._keep_fences()
            astray = 0
            for box in range(board.count):
                astray += 1 - aim.is_target[board.boxes[box]]
            if astray and board.count < count:
                key = self._new_key()
            if astray and (not key or (self._knows(key, DEAD) and not afresh)):
                continue
            if (
                not astray
                or self.is_known_alive(key)
                or self._state_count > MOST_STATES
                or self._floor.work > enough
            ):
                self.note_alive(root)
                return False
            self._expand(state, key)
        for index in range(self.expanded_count):
            self._note(self._expanded_keys[index], DEAD)
        return True

    def _new_key(self) -> int:
        """Find the porter's region. The board's key, or 0 if this search has seen it."""
        self.board.reach()
        key = self.board.key ^ self._floor.other_keys[self.board.first_reached()]
        if self._seen[key & SEEN_MASK] == key + self._searches:
            return 0
        self._seen[key & SEEN_MASK] = key + self._searches
        return key

    def _expand(self, state: int, key: int) -> None:
        board, steps = self.board, self._aim.steps
        self._store(state)
        self._expanded[self.expanded_count], self._expanded_keys[self.expanded_count] = state, key
        self.expanded_count += 1
        for box in range(board.count):
            sides = board.movable_sides(board.boxes[box], steps)
            for side in range(4):
                if sides >> side & 1:
                    stance = 4 * board.boxes[box] + side
                    board.move(box, 4 * steps.box_to[stance] + side)
                    self._add_state(steps.box_to[stance])
                    board.move(box, stance)

    def _add_state(self, moved: int) -> None:
        self._state_count += 1
        state, count = self._state_count, self.board.count
        self._store(state)
        self._states[state].next_in_line, self._states[state].moved = 0, moved
        if self._heads[count]:
            self._states[self._tails[count]].next_in_line = state
        else:
            self._heads[count] = state
        self._tails[count] = state

    def _next_state(self) -> int:
        """The oldest of those with the fewest boxes."""
        for count in range(MOST_BOXES + 1):
            if state := self._heads[count]:
                self._heads[count] = self._states[state].next_in_line
                return state
        return 0

    def _store(self, state: int) -> None:
        self._states[state].count, self._states[state].porter = self.board.count, self.board.porter
        for box in range(self.board.count):
            self._boxes[state * MOST_BOXES + box] = self.board.boxes[box]
        self._floor.work += 4

    def _load(self, state: int) -> None:
        self.board.clear()
        for box in range(self._states[state].count):
            self.board.add(self._boxes[state * MOST_BOXES + box])
        self.board.porter = self._states[state].porter

    def load_expanded(self, index: int) -> None:
        self._load(self._expanded[index])

    def _borders_corral(self, square: int) -> bool:
        borders = False
        for side in range(4):
            borders |= self.board.region[self._floor.beside[4 * square + side]] == 0
        return borders

    def _keep_fences(self) -> None:
        """Drop the boxes that are neither in a fence nor next to one."""
        board = self.board
        for box in range(board.count - 1, -1, -1):
            square = board.boxes[box]
            needed = self._borders_corral(square)
            for side in range(4):
                neighbour = self._floor.beside[4 * square + side]
                if not needed and neighbour & board.blocked[neighbour]:
                    needed = self._borders_corral(neighbour)
            if not needed:
                board.remove(box)

    def deliver(self, board: Board) -> None:
        """Drop each box that can be taken to a target, until none can; after `reach`."""
        box = failures = 0
        enough = self._floor.work + 4 * DELIVERY_WORK
        while failures < board.count and self._floor.work < enough:
            box = box + 1 if box + 1 < board.count else 0
            failures += 1
            square = board.boxes[box]
            if self._can_deliver(board, square):
                board.remove(box)
                self._floor.flood(board.region, square, 1, self._queue, 0)
                failures = 0

    def _can_deliver(self, board: Board, square: int) -> bool:
        routes, aim = self._aim.routes, self._aim
        sides = board.movable_sides(square, aim.steps)
        if not sides or aim.is_target[square]:
            return sides != 0
        routes.explore(board.blocked, square, sides, aim.steps)
        targets = 0
        for index in range(routes.count):
            targets += aim.is_target[routes.stances[index] >> 2]
        return targets > 0
