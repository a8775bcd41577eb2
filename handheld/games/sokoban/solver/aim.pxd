cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor, Steps
from handheld.games.sokoban.solver.routes cimport Routes

@cython.final
cdef class Aim:
    cdef Floor floor
    cdef Routes routes
    cdef Steps steps, reverse_steps
    cdef bint pulls, pairs
    cdef int count, far, width, table, frozen_count, _slots
    cdef long long table_key
    cdef int* targets
    cdef int* is_target
    cdef int* frozen
    cdef short* distances
    cdef long long* _slot_keys
    cdef int* _marks
    cdef int* _queue

    @cython.locals(movable=bint)
    cdef bint is_stuck(self, Board board, int moved) noexcept
    cdef bint is_shut_out(self) noexcept
    cdef void choose_table(self) noexcept
    cdef void _fill_table(self) noexcept
    cdef void _fill_column(self, int column) noexcept
    cdef int nearest(self, int square) noexcept
