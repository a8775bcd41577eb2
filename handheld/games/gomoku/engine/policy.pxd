cimport cython

from handheld.games.gomoku.engine.board cimport _AREA, _POINTS, Board
from handheld.games.gomoku.engine.network cimport _CODE_COUNT

@cython.final
cdef class Policy:
    cdef Board _board
    cdef short _ranks[3 * 2 * _CODE_COUNT]
    cdef short _nearness[3 * 2 * 2 * _POINTS]
    cdef short _merits[2 * _POINTS]
    cdef int _choices[(_AREA + 1) * _AREA]
    cdef int _ends[_AREA + 1]
    cdef int _targets[_AREA]

    @cython.locals(best=int, choice=int)
    cpdef int after(self, int side, int previous) noexcept
    cdef void judge(self, int point, int side, bint is_good) noexcept
    @cython.locals(end=Py_ssize_t, kept=Py_ssize_t, point=Py_ssize_t, choice=int)
    cdef int _list_choices(self, int side, Py_ssize_t start) noexcept
    cdef inline int _rank(
        self, Py_ssize_t point, int side, Py_ssize_t danger, Py_ssize_t last, Py_ssize_t earlier
    ) noexcept
    @cython.locals(end=int, kept=int, point=int, place=int, targets=int, spoilt=int)
    cdef int _list_parries(self, int side, Py_ssize_t start) noexcept
