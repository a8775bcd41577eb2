cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor, Steps
from handheld.games.sokoban.solver.routes cimport Routes
from handheld.games.sokoban.solver.tree cimport Tree

@cython.final
cdef class Solution:
    cdef Floor _floor
    cdef Board _board, _trial
    cdef Routes _routes
    cdef list _boxes, _legs
    cdef int _porter
    cdef long long _enough
    cdef int* _toward
    cdef int* _queue

    @cython.locals(pull=int)
    cpdef int trace(self, Tree tree, int one, int other) except -1
    cdef int _add_leg(self, int source, int stance) except -1
    @cython.locals(source=int, stance=int, later=int)
    cpdef int shorten(self) except -1
    cdef int _join(self, int first, int second) except -1
    @cython.locals(source=int, stance=int)
    cdef int _pushes_in(self, list legs) except -1
    cdef int _route(self, Board board, int source, int stance, Steps steps) noexcept
    cdef list _stances_to(self, int found)
    @cython.locals(source=int, stance=int, push=int, solved=cython.longlong, goal=int)
    cpdef str lurd(self, list goals)
    cdef int _walk(self, int goal, list letters) except -1
