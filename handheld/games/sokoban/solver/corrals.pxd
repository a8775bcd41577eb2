cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor

@cython.final
cdef class Corrals:
    cdef readonly Aim aim
    cdef Floor _floor
    cdef Board _sketch
    cdef int fence_count, _region_count, _cache_mask, _state_count, effort
    cdef int* fence
    cdef int* _in_fence
    cdef int* _regions
    cdef int* _in_corral
    cdef int* allowed
    cdef long long* _cache
    cdef int* _states
    cdef long long* _seen

    cdef void _begin(self, Board board, int region) noexcept
    cdef void _add_box(self, int square) noexcept
    cdef void _add_region(self, Board board, int region) noexcept
    cdef void _add(self, Board board, int square) noexcept
    @cython.locals(unfinished=bint, pushes=int)
    cdef int _count_pushes(self, Board board) noexcept
    cdef void restrict(self, Board board) noexcept
    cdef bint is_sealed(self, Board board, int region) noexcept
    cdef bint seals_any(self, Board board, int square) noexcept
    cdef bint _stays_shut(self, Board board) noexcept
    cdef int _recall(self, long long key) noexcept
    cdef void _remember(self, long long key, int verdict) noexcept
    cdef bint _search(self) noexcept
    cdef void _keep_state(self) noexcept
    @cython.locals(borders=bint)
    cdef bint _borders_corral(self, int square) noexcept
    cdef bint _trim(self) noexcept
