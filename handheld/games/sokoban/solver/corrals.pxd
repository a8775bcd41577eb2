cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor

@cython.final
cdef class Corrals:
    cdef Aim _aim
    cdef Floor _floor
    cdef int fence_count, _region_count
    cdef int* fence
    cdef int* _in_fence
    cdef int* _regions
    cdef int* _in_corral
    cdef int* allowed

    cdef void begin(self, Board board, int region) noexcept
    cdef void _add_box(self, int square) noexcept
    cdef void _add_region(self, Board board, int region) noexcept
    cdef void _add(self, Board board, int square) noexcept
    @cython.locals(unfinished=bint, pushes=int)
    cdef int _count_pushes(self, Board board) noexcept
    cdef void restrict(self, Board board) noexcept
    cdef void thicken(self, Board board, int first) noexcept
    cdef void widen(self, Board board) noexcept
