cimport cython

from handheld.games.sokoban.solver.memory cimport Memory

cdef class Steps

@cython.final
cdef class Floor:
    cdef readonly Memory memory
    cdef readonly list squares
    cdef readonly dict numbers
    cdef readonly int size
    cdef readonly long long work
    cdef int* beside
    cdef long long* box_keys
    cdef long long* other_keys
    cdef Steps pushes, pulls

    cdef void _join(self, int square, int side, int neighbour) noexcept
    @cython.locals(fresh=int)
    cdef int flood(self, int* marks, int square, int label, int* queue, int tail) noexcept

@cython.final
cdef class Steps:
    cdef int* box_to
    cdef int* needs
