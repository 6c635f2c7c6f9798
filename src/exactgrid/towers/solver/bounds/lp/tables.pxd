cimport cython

@cython.final
cdef class Table:
    cdef readonly int count
    cdef readonly int[::1] owner, item
    cdef readonly double[::1] value
    cdef int[::1] places

    @cython.locals(owner="int[::1]", item="int[::1]", value="double[::1]", entry=int)
    cdef int allocate(self, int room) except -1 with gil

    @cython.locals(mask=int, place=int, entry=int)
    cdef inline int place(self, long long owner, long long item) noexcept nogil

    @cython.locals(entry=int)
    cdef double get(self, int owner, int item) noexcept nogil

    @cython.locals(place=int)
    cpdef int add(self, int owner, int item, double value) except -1 nogil

    @cython.locals(copy=Table, entry=int)
    cpdef Table scaled(self, double factor)

@cython.final
cdef class Buckets:
    cdef readonly int count
    cdef int[::1] added, start, left, right

    @cython.locals(added="int[::1]", at=int)
    cdef int grow(self) except -1 with gil

    @cython.locals(at=int)
    cdef int add(self, int owner, int left, int right) except -1 nogil

    cdef sort(self, int owners)

    @cython.locals(pair=int, owner=int, at=int)
    cdef void place(self, int owners) noexcept nogil
