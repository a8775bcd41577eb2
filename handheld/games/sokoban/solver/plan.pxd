cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board

@cython.final
cdef class Plan:
    cdef Aim _aim
    cdef int length, _first_count, _stage, _missing_first
    cdef int* _first
    cdef int* _is_first
    cdef int* _sources
    cdef int* _squares
    cdef int* _completes
    cdef int* _cut_off
    cdef int* _horizon
    cdef short* _walks

    cdef int _find_cut_offs(self) except -1
    cdef void lift(self, Board board) noexcept
    cdef int packed_with(self, int square) noexcept
    cdef int is_stranded(self, int square, int packed) noexcept
    cdef int stranded(self, Board board, int packed) noexcept
    cdef int next_square(self, int packed) noexcept
