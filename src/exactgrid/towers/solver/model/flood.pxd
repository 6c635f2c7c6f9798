cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

@cython.final
cdef class Flood:
    cdef Field field
    cdef Effort effort
    cdef unsigned char[::1] powers
    cdef int[::1] queue
    cdef wide[::1] seen_in, wanted_in
    cdef wide search
    cdef int wants

    cdef void want(self, int cell) noexcept nogil

    @cython.locals(search=wide, wants=int, head=int, tail=int, buildings=int, steps=int, cell=int, first=int,
                   reach=int, length=int, least=int, at=int, other=int)
    cdef int spread(self, int source, int backward_reach, int patience) except -2 nogil

    cdef bint is_marked(self, int cell) noexcept nogil
    cdef bint mark_audience(self, int source) except -1 nogil

    @cython.locals(reach=int)
    cdef bint mark_callers(self, int source) except -1 nogil

    @cython.locals(highest=cython.uchar, cell=int)
    cdef int backward_reach(self) noexcept nogil

    @cython.locals(cell=int, root=int)
    cpdef bint is_valid(self, const unsigned char[::1] powers) except -1
