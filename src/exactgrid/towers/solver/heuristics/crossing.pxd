cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.flood cimport Flood

@cython.final
cdef class Crossover:
    cdef Field field
    cdef Effort effort
    cdef Flood flood
    cdef int top
    cdef int[::1] part
    cdef unsigned char[::1] is_seen

    @cython.locals(cell=int)
    cpdef list differences(self, const unsigned char[::1] one, const unsigned char[::1] other)

    @cython.locals(cell=int, margin=int)
    cpdef bytes cross(self, const unsigned char[::1] base, const unsigned char[::1] donor)

    @cython.locals(head=int, size=int, saving=wide, cell=int, reach=int, at=int, other=int)
    cdef int try_part(self, int first, const unsigned char[::1] donor, int margin) except -1 nogil
