cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.matching cimport Matching
from handheld.games.sokoban.solver.memory cimport Memory
from handheld.games.sokoban.solver.plan cimport Plan
from handheld.games.sokoban.solver.tree cimport Tree

cdef struct Features:
    int packed, regions, clutter, distance, area, unmoved

@cython.final
cdef class MoveLister:
    cdef Memory _memory
    cdef Floor _floor
    cdef Aim _aim
    cdef Board _board
    cdef Matching _matching
    cdef Tree _tree
    cdef Plan _plan
    cdef int _owner, _long_moves, _near_routes, _noise, advisors, score, packed
    cdef bint _unpacks, is_unpacked
    cdef Features _weights, _now, _then
    cdef int* _is_origin
    cdef int* _is_taken

    cdef void measure(self) noexcept
    cdef void _measure_unpacking(self) noexcept
    cdef int _rate(self, Features features) noexcept
    cdef void list_moves(self, int box) noexcept
    @cython.locals(advisors=int, removes=bint)
    cdef void _offer(self, int box, int stance, int regions, int clutter, int area) noexcept
    @cython.locals(known=bint)
    cdef int _novelty(self, long long key, int porter) noexcept
    cdef void _thin(self, int first) noexcept
