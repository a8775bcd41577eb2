cimport cython

from handheld.games.gomoku.engine.board cimport Board
from handheld.games.gomoku.engine.network cimport Network
from handheld.games.gomoku.engine.policy cimport Policy

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly Network network
    cdef readonly int best_move
    cdef readonly long long nodes
    cdef readonly bint is_forced, stopped
    cdef Policy _policy
    cdef long long[::1] _table
    cdef int _table_mask, _root, _salt, _noise
    cdef long long _most_nodes
    cdef double _deadline
    cdef object _stop

    @cython.locals(scouting=bint, known_depth=int, known=int, favourite=int)
    cdef int _search(self, int side, int depth, int alpha, int beta) except? -32768
    @cython.locals(at_root=bint, scouting=bint, choosy=bint, is_four=bint, reduction=int)
    cdef int _search_moves(
        self, int side, int depth, int alpha, int beta, int favourite, int extension, int excluded
    ) except? -32768
    cdef int _scout(self, int side, int depth, int reduction, int alpha, int beta) except? -32768
    cdef int _win_by_fours(self, int side, int previous) except -1
    cdef int _try_four(self, int side, int point) except -1
    cdef int _evaluate(self, int side) noexcept
    cdef long long _recall(self, int side) noexcept
    @cython.locals(entry=cython.longlong)
    cdef void _remember(self, int side, int depth, int score, int move, int bound) noexcept
    cdef bint _must_stop(self) except -1

cdef int LOGS[256]
cdef int OFFSETS[32]
