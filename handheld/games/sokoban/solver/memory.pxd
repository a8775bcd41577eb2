cimport cython

@cython.final
cdef class Memory:
    cdef list _buffers

    cdef short* shorts(self, long long count) except NULL
    cdef int* ints(self, long long count) except NULL
    cdef long long* longs(self, long long count) except NULL
    cdef void* records(self, long long count, int size) except NULL
    cdef void* _zeros(self, long long length) except NULL
