cimport cython

from handheld.games.gomoku.engine.board cimport _AREA, Board

cdef enum:
    _CODE_COUNT = 2381

@cython.final
cdef class Network:
    cdef Board _board
    cdef short _vectors[_CODE_COUNT * 2 * 16]
    cdef short _hidden[16 * 16]
    cdef short _hidden_bias[16]
    cdef short _output[2 * 16]
    cdef short _sums[(_AREA + 1) * 2 * 16]
    cdef long long _summed_keys[(_AREA + 1) * 2]
    cdef short _inputs[16]

    @cython.locals(total=int, score=int)
    cpdef int evaluate(self, int side) noexcept
    @cython.locals(sums=short[16])
    cdef void _catch_up(self, int height, int side) noexcept
