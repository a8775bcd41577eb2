cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.corrals cimport Corrals
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.patterns cimport Patterns
from handheld.games.sokoban.solver.sketch cimport Sketch

@cython.final
cdef class Prover:
    cdef Aim aim
    cdef Corrals corrals
    cdef readonly Patterns patterns
    cdef Floor _floor
    cdef Sketch _sketch
    cdef Board _tangle
    cdef int suspect_count, _porter, _chance
    cdef int* suspects
    cdef int* _queue
    cdef int* _marks

    cdef bint seals_any(self, Board board, int square) noexcept
    cdef bint is_sealed(self, Board board, int region) noexcept
    cdef bint _stays_shut(self, Board board) noexcept
    cdef void study(self, Board board) noexcept
    cdef int _roll(self, int sides) noexcept
    cdef void _suspect_near(self, int square, int count) noexcept
    cdef void _draw(self, int left_out) noexcept
    cdef bint _convict(self) noexcept
