cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.memory cimport Memory

cdef struct Node:
    long long key
    long long priority
    int same_bucket, parent, weight, cell
    int first_move, end_move
    int heap_child, heap_sibling
    unsigned short box, stance, porter, count
    unsigned char owner, advisors

cdef struct Move:
    int score
    unsigned short box, stance
    unsigned char advisors

@cython.final
cdef class Tree:
    cdef Memory _memory
    cdef readonly int count, move_count
    cdef int _total, _mask, _node_bytes
    cdef long long _bytes
    cdef Node* nodes
    cdef Move* moves
    cdef short* _boxes
    cdef int* _buckets

    cpdef bint is_full(self) noexcept
    cdef int add(self, Board board, int owner, int parent) noexcept
    cdef void _link(self, int node) noexcept
    cdef int find(self, long long key, int after) noexcept
    cdef int square_of(self, int node, int box) noexcept
    cdef void load(self, int node, Board board) noexcept
    cdef int merge(self, int heap, int other) noexcept
    cdef int without_top(self, int heap) noexcept
