"""Searches backward from the solved position, pulling boxes. Cython compiles this file.

A room is at most 64 squares, a bit each, row by row. The search is breadth first, so it knows the
fewest pushes from each position that it reaches, and the fewest changes of box among those.
"""
# mypy: allow-untyped-decorators, no-warn-return-any

from array import array

import cython

ALL = cython.declare(cython.ulonglong, 2**64 - 1)
MIXER = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)


@cython.final
@cython.cclass
class PullSearch:
    """Keeps its tables from one room to the next. A state is the boxes and the porter's reach."""

    boxes = cython.declare(cython.ulonglong[::1])
    reach = cython.declare(cython.ulonglong[::1])
    first_moved = cython.declare(cython.ulonglong[::1])  # Boxes that a best solution can start on.
    pushes = cython.declare(cython.ushort[::1])
    changes = cython.declare(cython.ushort[::1])
    slot_of = cython.declare(cython.int[::1])
    table = cython.declare(cython.int[::1])  # Open addressing; a state's number, or -1.
    table_bits = cython.declare(cython.int)
    capacity = cython.declare(cython.int)
    states = cython.declare(cython.int, visibility="readonly")
    width = cython.declare(cython.int)
    floor = cython.declare(cython.ulonglong)
    has_left = cython.declare(cython.ulonglong)  # Floor with floor to its left.
    has_right = cython.declare(cython.ulonglong)

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.boxes = array("Q", [0]) * capacity
        self.reach = array("Q", [0]) * capacity
        self.first_moved = array("Q", [0]) * capacity
        self.pushes = array("H", [0]) * capacity
        self.changes = array("H", [0]) * capacity
        self.slot_of = array("i", [0]) * capacity
        self.table_bits = capacity.bit_length() + 1
        self.table = array("i", [-1]) * (1 << self.table_bits)
        self.states = 0

    def hardest_start(
        self,
        width: cython.int,
        floor: cython.ulonglong,
        goals: cython.ulonglong,
        enough: cython.int,
        most_home: cython.int,
    ) -> tuple[int, int, int, int]:
        """The changes, pushes, boxes and reach of the start with the most changes, up to `enough`.

        At most `most_home` of its boxes are on goals. With no such start, all four are zero.
        """
        self._begin(width, floor, goals)
        best: cython.int = -1
        best_changes: cython.int = 0
        state: cython.int
        # A state's changes are final once all that are a push nearer to the end have been pulled.
        for state in range(self.capacity):
            if state == self.states or best_changes >= enough:
                break
            if (
                self.changes[state] > best_changes
                and _count(self.boxes[state] & goals) <= most_home
            ):
                best, best_changes = state, self.changes[state]
            if not self._pull_all(state):
                break
        if best < 0:
            return 0, 0, 0, 0
        return best_changes, self.pushes[best], self.boxes[best], self.reach[best]

    def pushes_from(self, boxes: cython.ulonglong, porter: cython.ulonglong) -> int:
        """The fewest that win, or -1 if the last search did not get here."""
        state: cython.int = self.table[self._slot(boxes, porter)]
        return self.pushes[state] if state >= 0 else -1

    @cython.cfunc
    def _begin(self, width: cython.int, floor: cython.ulonglong, goals: cython.ulonglong) -> None:
        index: cython.int
        for index in range(self.states):
            self.table[self.slot_of[index]] = -1
        self.states = 0
        self.width, self.floor = width, floor
        one: cython.ulonglong = 1
        left_edge: cython.ulonglong = 0
        for index in range(64):
            if index % width == 0:
                left_edge |= one << index
        self.has_left = floor & floor << 1 & ~left_edge
        self.has_right = self.has_left >> 1
        free: cython.ulonglong = floor & ~goals
        while free:
            porter: cython.ulonglong = free & ~(free - 1)
            self._add(self._slot(goals, porter), goals, porter, 0, 0, 0)
            free &= ~self.reach[self.states - 1]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _pull_all(self, state: cython.int) -> cython.bint:
        """Add each state that is one pull away. False once the tables are full."""
        boxes: cython.ulonglong = self.boxes[state]
        reach: cython.ulonglong = self.reach[state]
        pushes: cython.int = self.pushes[state] + 1
        way: cython.int
        for way in range(4):
            stands: cython.ulonglong = self._shift(boxes, way) & reach & self._shift(reach, way ^ 2)
            while stands:
                stand: cython.ulonglong = stands & ~(stands - 1)
                stands ^= stand
                box: cython.ulonglong = self._shift(stand, way ^ 2)
                porter: cython.ulonglong = self._shift(stand, way)
                changes: cython.int = self.changes[state] + (self.first_moved[state] & box == 0)
                slot: cython.int = self._slot(boxes ^ box ^ stand, porter)
                known: cython.int = self.table[slot]
                if known < 0:
                    if self.states == self.capacity:
                        return False
                    self._add(slot, boxes ^ box ^ stand, porter, pushes, changes, stand)
                elif self.pushes[known] == pushes and changes <= self.changes[known]:
                    if changes < self.changes[known]:
                        self.changes[known], self.first_moved[known] = changes, 0
                    self.first_moved[known] |= stand
        return True

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _slot(self, boxes: cython.ulonglong, porter: cython.ulonglong) -> cython.int:
        """Hashed by the boxes alone, so that finding a known state takes no flood fill."""
        slot: cython.int = ((boxes ^ boxes >> 29) * MIXER & ALL) >> (64 - self.table_bits)
        state: cython.int = self.table[slot]
        while state >= 0 and not (self.boxes[state] == boxes and self.reach[state] & porter):
            slot = (slot + 1) & ((1 << self.table_bits) - 1)
            state = self.table[slot]
        return slot

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _add(
        self,
        slot: cython.int,
        boxes: cython.ulonglong,
        porter: cython.ulonglong,
        pushes: cython.int,
        changes: cython.int,
        moved: cython.ulonglong,
    ) -> cython.void:
        free: cython.ulonglong = self.floor & ~boxes
        reach: cython.ulonglong = 0
        grown: cython.ulonglong = porter
        while grown != reach:
            reach = grown
            grown |= ((grown & self.has_left) >> 1 | (grown & self.has_right) << 1) & free
            grown |= (grown >> self.width | grown << self.width) & free
        state: cython.int = self.states
        self.states += 1
        self.table[slot], self.slot_of[state] = state, slot
        self.boxes[state], self.reach[state], self.first_moved[state] = boxes, reach, moved
        self.pushes[state], self.changes[state] = pushes, changes

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _shift(self, squares: cython.ulonglong, way: cython.int) -> cython.ulonglong:
        """Left, up, right or down."""
        if way == 0:
            return (squares & self.has_left) >> 1
        if way == 2:
            return (squares & self.has_right) << 1
        return squares >> self.width if way == 1 else squares << self.width & self.floor


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _count(squares: cython.ulonglong) -> cython.int:
    count: cython.int = 0
    while squares:
        squares &= squares - 1
        count += 1
    return count
