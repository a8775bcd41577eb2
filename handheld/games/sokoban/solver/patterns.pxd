cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor

@cython.final
cdef class Patterns:
    cdef Floor _floor
    cdef readonly int count
    cdef int _capacity, _width
    cdef long long* _signatures
    cdef short* _records

    cdef long long _signature(self, Board board) noexcept
    cdef void add(self, Board board) noexcept
    cdef bint match(self, Board board, int first) noexcept
    cdef bint _fits(self, Board board, int pattern) noexcept
