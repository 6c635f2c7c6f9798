cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.columns cimport Columns
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field

cdef int MANY_COLUMNS

@cython.final
cdef class Cut:
    cdef Columns columns
    cdef Field field
    cdef Effort effort
    cdef const unsigned char[::1] least
    cdef unsigned char[::1] holds, threshold
    cdef int[::1] members, border
    cdef readonly int[::1] crossing
    cdef int size, border_size, reach, count
    cdef bint is_power_cut

    @cython.locals(index=int, slot=int)
    cpdef int begin(self, int terminal, bint is_power_cut) except -1 nogil

    cdef inline int refuse(self, int cell, bint is_power_cut) except -1 nogil

    @cython.locals(cell=int, higher=int)
    cpdef int add(self, int slot) except -1 nogil

    @cython.locals(index=int, steps=int, length=int, ring=int, at=int, cell=int, is_new=bint)
    cdef int find_border(self) except -1 nogil

    @cython.locals(length=int, ring=int, reply=int, at=int)
    cdef bint is_deep_inside(self, int cell) noexcept nogil

    @cython.locals(count=Py_ssize_t, steps=int, index=int, cell=int, slot=int, start=int, stop=int, column=Py_ssize_t)
    cpdef int cross(self) except -1 nogil
