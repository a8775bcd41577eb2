cimport cython

from handheld.games.sokoban.solver.floor cimport Floor, Steps

@cython.final
cdef class Routes:
    cdef Floor _floor
    cdef int count, _clock
    cdef int* stances
    cdef int* lengths
    cdef int* previous
    cdef int* pieces
    cdef int* sides
    cdef int* _order
    cdef int* _low
    cdef int* _last
    cdef int* _parent
    cdef int* _turn
    cdef int* _seen

    cdef void survey(self, int* blocked, int root) noexcept
    cdef void survey_all(self, int* blocked) noexcept
    cdef void _descend(self, int root) noexcept
    cdef int _piece(self, int stance) noexcept
    cdef int area(self, int stance) noexcept
    @cython.locals(sides=int)
    cdef int linked(self, int stance) noexcept
    cdef void restart(self) noexcept
    cdef void add(self, int stance, int length, int previous) noexcept
    cdef void add_square(self, int square) noexcept
    cdef void explore(self, int* blocked, int square, int sides, Steps steps) noexcept
    cdef void spread(self, Steps steps) noexcept
