cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor, Steps
from handheld.games.sokoban.solver.routes cimport Routes
from handheld.games.sokoban.solver.tree cimport Tree

@cython.final
cdef class Writer:
    cdef Floor _floor
    cdef Board _board
    cdef Routes _routes
    cdef Tree _tree
    cdef int* _toward
    cdef int* _queue

    cdef list _route(self, int box, int stance, Steps steps)
    cdef list _trace(self, int node, Steps steps)
    cdef int _walk(self, int goal, list letters) except -1
