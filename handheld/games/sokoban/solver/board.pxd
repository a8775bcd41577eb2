cimport cython

from handheld.games.sokoban.solver.floor cimport Floor, Steps
from handheld.games.sokoban.solver.memory cimport Memory

@cython.final
cdef class Board:
    cdef Memory _memory
    cdef Floor floor
    cdef int total, count, porter, regions
    cdef long long key
    cdef int* boxes
    cdef int* blocked
    cdef int* region
    cdef int* by_region
    cdef int* region_ends

    cpdef int set_up(self, boxes, int porter) except -1
    cdef void clear(self) noexcept
    cdef void copy(self, Board other) noexcept
    cdef int box_on(self, int square) noexcept
    cdef void add(self, int square) noexcept
    cdef void move(self, int box, int stance) noexcept
    cdef void remove(self, int box) noexcept
    cdef void reach(self) noexcept
    cdef void find_regions(self) noexcept
    cdef int first_reached(self) noexcept
    @cython.locals(sides=int, reached=int)
    cdef int movable_sides(self, int square, Steps steps) noexcept
    cdef int clutter_at(self, int square) noexcept
    cdef int clutter(self) noexcept
