cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.prover cimport Prover
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.matching cimport Matching

@cython.final
cdef class Inquest:
    cdef Floor _floor
    cdef Aim _aim
    cdef Board _board
    cdef Prover _prover
    cdef Matching _matching

    cdef list _frozen(self)
    cdef list _unmatched(self)
    cdef list _fenced(self)
