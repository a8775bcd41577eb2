cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.corrals cimport Corrals
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.matching cimport Matching
from handheld.games.sokoban.solver.plan cimport Plan
from handheld.games.sokoban.solver.routes cimport Routes
from handheld.games.sokoban.solver.tree cimport Tree

@cython.final
cdef class Search:
    cdef Floor _floor
    cdef Aim _aim
    cdef Board _board
    cdef Corrals _corrals
    cdef Matching _matching
    cdef Routes _routes
    cdef Tree _tree
    cdef Plan _plan
    cdef readonly int owner, visits, met, meeting, best, expansions
    cdef readonly long long work
    cdef readonly bint exhausted
    cdef bint _macros, _unpacks, _exact, _finished
    cdef int _advisors, _keep, _cells_by, _patience, _best_score, _effort, _opt, _greed
    cdef int _for_packed, _for_regions, _for_clutter, _for_distance, _for_stranded, _for_area, _for_length, _for_left
    cdef int _packed, _clutter, _stranded, _score, _area, _left
    cdef int _cell_count, _turn, _best_cell, _tick
    cdef int* _heaps
    cdef int* _cells
    cdef int* _is_listed
    cdef int* _is_source
    cdef int* _taken
    cdef int* _novel

    cpdef int start(self, boxes, porters) except -1
    cpdef int run(self, long long work, int visits) except -1
    cdef int _next_cell(self) noexcept
    cdef void _try_next_move(self, int cell) noexcept
    cdef void _queue(self, int node) noexcept
    @cython.locals(known=bint)
    cdef int _visit(self, int parent, int box, int stance, int weight) noexcept
    cdef bint _is_dead(self, int square) noexcept
    @cython.locals(home=int)
    cdef void _measure(self) noexcept
    cdef int _rate(self, int packed, int regions, int clutter, int stranded, int distance, int area, int left) noexcept
    cdef void _file(self, int node) noexcept
    @cython.locals(sides=int)
    cdef void _list_moves(self, int box) noexcept
    @cython.locals(advisors=int)
    cdef void _offer(self, int box, int stance, int regions, int clutter, int area, int length) noexcept
    cdef void _thin(self, int first, int singles) noexcept
