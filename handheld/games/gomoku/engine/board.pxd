cimport cython

# C needs its sizes here. Filling an array with a list of another length raises an error.
cdef enum:
    _AREA = 225
    _POINTS = 441

@cython.final
cdef class Board:
    cdef readonly int height
    cdef int played[_AREA + 2]
    cdef long long keys[_AREA + 1]
    cdef long long counts[2 * (_AREA + 1)]
    cdef long long lines[120]
    cdef unsigned int shapes[_POINTS]
    cdef readonly unsigned int patterns[_POINTS]
    cdef unsigned int changes[4 * 33 * (_AREA + 1)]
    cdef int change_ends[_AREA + 1]

    @cython.locals(end=Py_ssize_t, flips=cython.uint)
    cpdef void place(self, Py_ssize_t point, int side) noexcept
    cpdef void take_back(self) noexcept
    cpdef long long key(self) noexcept
    cpdef int recent(self, int age) noexcept
    cpdef bint is_empty(self, Py_ssize_t point) noexcept
    cpdef int code(self, Py_ssize_t point, int side) noexcept
    cpdef int threat(self, Py_ssize_t point, int side) noexcept
    cpdef int count(self, int side, int threat) noexcept
    cpdef bint has(self, int side, int least) noexcept
    cpdef int danger(self, int side) noexcept
    cpdef list points(self, int side, int least)
    cpdef int find_five(self, int side) noexcept
    cdef int plain_result(self, int side) noexcept
    @cython.locals(flips=cython.uint)
    cdef bint spoils(self, int point, int target, int side) noexcept
    cdef void _apply_changes(self, Py_ssize_t start, Py_ssize_t end) noexcept
    cdef void _flip(self, Py_ssize_t point, int axis, int side) noexcept
    cdef long long _line(self, Py_ssize_t point, int axis) noexcept

cdef int _key(long long line) noexcept
cdef unsigned int _patterns_of(unsigned int shapes) noexcept
cdef int _threat(unsigned int both, int side) noexcept

cdef int OFFSETS[32]
cdef int LINES[4 * _POINTS]
cdef int PLACES[4 * _POINTS]
cdef unsigned char SHAPES[1 << 16]
cdef unsigned short PATTERNS[1 << 16]
cdef long long KEYS[2 * _POINTS]
