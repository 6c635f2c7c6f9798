cimport cython

@cython.final
cdef class Effort:
    cdef readonly object check
    cdef readonly long long steps
    cdef long long next_check, stride
    cdef double checked_at

    cpdef int spend(self, long long steps) except -1 nogil
    cdef int pause(self) except -1 with gil
