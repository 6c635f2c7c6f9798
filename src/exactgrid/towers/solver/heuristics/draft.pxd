cimport cython

from exactgrid.towers.solver.heuristics.paths cimport Paths
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.flood cimport Flood

@cython.final
cdef class Draft:
    cdef Field field
    cdef Flood flood
    cdef Paths paths
    cdef unsigned char[::1] powers, is_suspect
    cdef int[::1] suspects
    cdef int suspect_count, top
    cdef wide cost, seed

    cdef int random(self, int below) noexcept nogil

    @cython.locals(reach=int, at=int)
    cdef void set_power(self, int cell, int power) noexcept nogil

    cdef inline void suspect(self, int cell) noexcept nogil

    @cython.locals(hub=int)
    cdef int reconnect(self) except -1 nogil

    @cython.locals(index=int)
    cdef int join_callers(self, int hub) except -1 nogil

    cdef void raise_path(self, int slot) noexcept nogil
    cdef int drop_stranded(self, int hub) except -1 nogil

    @cython.locals(cell=int)
    cdef void drop_unmarked(self) noexcept nogil

    @cython.locals(_=int, index=int, cell=int)
    cdef int trim(self, int favourite, int patience) except -1 nogil

    @cython.locals(power=int, lost=int, hub=int, outward=int, inward=int, everyone=int, reach=int, length=int)
    cdef bint try_lower(self, int cell, int patience) except -1 nogil

    @cython.locals(found=int, at=int)
    cdef int want_ring(self, int slot, int least_power) noexcept nogil
