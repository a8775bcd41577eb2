cimport cython

from handheld.games.sokoban.solver.aim cimport Aim
from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.floor cimport Floor
from handheld.games.sokoban.solver.patterns cimport Patterns

cdef struct State:
    int next_in_line, count, porter, moved

@cython.final
cdef class Sketch:
    cdef Aim _aim
    cdef Floor _floor
    cdef Patterns _patterns
    cdef Board board
    cdef int most_boxes, expanded_count, _state_count, _searches, _cache_mask
    cdef bint delivers
    cdef State* _states
    cdef int* _boxes
    cdef int* _heads
    cdef int* _tails
    cdef int* _expanded
    cdef int* _queue
    cdef long long* _expanded_keys
    cdef long long* _seen
    cdef long long* _cache

    cdef bint is_known_alive(self, long long key) noexcept
    cdef bint _knows(self, long long key, int verdict) noexcept
    cdef void _note(self, long long key, int verdict) noexcept
    cdef void note_alive(self, long long key) noexcept
    cdef bint is_dead(self, bint afresh) noexcept
    cdef long long _new_key(self) noexcept
    cdef void _expand(self, int state, long long key) noexcept
    cdef void _add_state(self, int moved) noexcept
    cdef int _next_state(self) noexcept
    cdef void _store(self, int state) noexcept
    cdef void _load(self, int state) noexcept
    cdef void load_expanded(self, int index) noexcept
    @cython.locals(borders=bint)
    cdef bint _borders_corral(self, int square) noexcept
    cdef void _keep_fences(self) noexcept
    cdef void deliver(self, Board board) noexcept
    cdef bint _can_deliver(self, Board board, int square) noexcept
