cimport cython

from exactgrid.towers.solver.bounds.lp.tables cimport Buckets

@cython.final
cdef class Batches:
    cdef Buckets buckets
    cdef readonly int count, busy, pairs, width, depth
    cdef readonly int[::1] members, first_member, start, owner, left, right

    cdef inline int size(self, int owner) noexcept nogil

    @cython.locals(kinds=Buckets, owner=int, kind=int)
    cdef arrange(self, int owners, unsigned char[::1] is_idle)

    @cython.locals(first=int, at=int, turn=int, member=int, pair=int)
    cdef void add_batch(self, int stop) noexcept nogil
