cimport cython

ctypedef Py_ssize_t size

cdef int TAIL, TAIL_DIGITS

@cython.locals(text="unsigned char *", triples="const unsigned char *", cursor=size, column=size, index=size)
cpdef bytes short_text(const int[::1] counts, size start, size per_line)

cdef inline size write_before(unsigned char *text, size cursor, unsigned int count, const unsigned char *triples) noexcept nogil

@cython.locals(at=size)
cdef inline void write_triple(unsigned char *text, size end, const unsigned char *triples, unsigned int number) noexcept nogil

@cython.final
cdef class Sums:
    cdef readonly size longest
    cdef unsigned char[::1] heads
    cdef long long[::1] ends
    cdef int[::1] tails

    @cython.locals(text="unsigned char *", triples="const unsigned char *", cursor=size, index=size, tail=int, carry=int,
                   first=size, end=size)
    cpdef bytes text(self, const int[::1] kinds, const int[::1] extras)

@cython.locals(index=size)
cdef void copy_bytes(unsigned char *target, size at, unsigned char[::1] source, size first, size count) noexcept nogil
