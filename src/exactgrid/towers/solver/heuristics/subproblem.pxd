cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, Rings
from exactgrid.towers.solver.model.flood cimport Flood

@cython.final
cdef class Subproblem:
    cdef readonly Field field
    cdef readonly bytes powers
    cdef Field whole
    cdef Effort effort
    cdef Flood outside
    cdef list window
    cdef const unsigned char[::1] layout
    cdef unsigned char[::1] length
    cdef int[::1] number, first_cell
    cdef int top, longest, inside, cells

    @cython.locals(heard_from="int[::1]", number=int, cell=int, tower=int)
    cdef number_cells(self)

    @cython.locals(cell=int)
    cdef find_links(self, Rings sends, Rings hears)

    @cython.locals(fixed=int, length=int, ring=int, reply=int, at=int, other=int, can_reply=bint, pair=int)
    cdef void link_from(self, int cell) noexcept nogil

    @cython.locals(count=int, cell=int, length=int, other=int)
    cdef void fill(self, Rings rings, int own_stride, int other_stride) noexcept nogil
