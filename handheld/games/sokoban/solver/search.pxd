cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.matching cimport Matching
from handheld.games.sokoban.solver.memory cimport Memory
from handheld.games.sokoban.solver.moves cimport MoveLister
from handheld.games.sokoban.solver.plan cimport Plan
from handheld.games.sokoban.solver.prover cimport Prover
from handheld.games.sokoban.solver.tree cimport Tree

@cython.final
cdef class Search:
    cdef Memory _memory
    cdef Floor _floor
    cdef Aim _aim
    cdef Board _board
    cdef Prover _prover
    cdef Matching _matching
    cdef MoveLister _lister
    cdef Tree _tree
    cdef readonly int owner, visits, best, meeting, met
    cdef readonly long long work
    cdef readonly bint is_over, unpacks
    cdef bint _by_packed, _by_regions
    cdef int _detour_cost, _greed, _corral_percent, _study_percent
    cdef int _best_score, _turns, _cell, _top_cell
    cdef long long _corral_credit, _study_credit
    cdef int* _heaps

    cpdef int add_root(self, list boxes, int porter) except -1
    cpdef int run(self, int work, int visits) except -1
    cdef int _next_cell(self) noexcept
    cdef void _try_next_move(self, int node) noexcept
    cdef void _queue(self, int node) noexcept
    cdef bint _visit(self, int parent, int box, int stance, int detours) noexcept
    @cython.locals(known=bint)
    cdef bint _is_known(self, int parent) noexcept
    cdef bint _is_dead(self, int moved, bint was_loose) noexcept
    cdef void _expand(self, int node) noexcept
