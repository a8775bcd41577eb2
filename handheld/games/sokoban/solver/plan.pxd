cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.memory cimport Memory

@cython.final
cdef class Plan:
    cdef Memory _memory
    cdef Floor _floor
    cdef int _length, _first_count, _first_filled, _stage
    cdef int* _first
    cdef int* _is_first
    cdef int* _sources
    cdef int* _squares
    cdef int* _completes

    cdef void lift(self, Board board) noexcept
    cdef int progress_with(self, int square) noexcept
