cimport cython

cdef int ITEM_BITS

@cython.final
cdef class Heap:
    cdef long long[::1] entries
    cdef int size

    cdef long long least_key(self) noexcept nogil

    @cython.locals(entry=cython.longlong, at=int)
    cdef void push(self, long long key, int item) noexcept nogil

    @cython.locals(least=cython.longlong, entry=cython.longlong, at=int, child=int)
    cdef int pop(self) noexcept nogil
