cimport cython

from handheld.games.sokoban.solver.board cimport Board
from handheld.games.sokoban.solver.memory cimport Memory

cdef struct Node:
    long long key
    long long priority
    int same_bucket, heap_child, heap_sibling
    int owner, parent, detours
    int first_move, end_move
    unsigned short box, stance, porter, count, cell, patterns_tried
    unsigned char advisors, is_loose

cdef struct Move:
    int score
    unsigned short box, stance
    unsigned char advisors, removes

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
    cdef int source_of(self, int node) noexcept
    cdef void load(self, int node, Board board) noexcept
    cdef int insert(self, int heap, int node) noexcept
    cdef int _merge(self, int heap, int other) noexcept
    cdef int without_top(self, int heap) noexcept
