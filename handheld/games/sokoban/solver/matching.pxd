cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.memory cimport Memory

@cython.final
cdef class Matching:
    cdef Memory _memory
    cdef Aim _aim
    cdef int total, failed, _rest
    cdef long long _table_key
    cdef int* _squares
    cdef int* _target_of
    cdef int* box_of
    cdef int* _box_price
    cdef int* _target_price
    cdef int* _cost
    cdef int* _via
    cdef int* settled

    @cython.locals(all_changed=bint)
    cdef bint solve(self, Board board) noexcept
    cdef int _row(self, int square) noexcept
    @cython.locals(best=int)
    cdef int _best_bargain(self, int square) noexcept
    cdef void _reprice(self, int box) noexcept
    cdef int _settle_cheapest(self) noexcept
    @cython.locals(better=bint)
    cdef bint _assign(self, int box) noexcept
    cdef void lift(self, int box, int square) noexcept
    cdef int total_with(self, int square) noexcept
