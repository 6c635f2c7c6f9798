cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field

@cython.final
cdef class Columns:
    cdef readonly Field field
    cdef readonly int count, room, sink
    cdef readonly int[::1] first
    cdef readonly unsigned short[::1] slot, target
    cdef readonly unsigned char[::1] lowest, highest

    @cython.locals(at=int)
    cdef inline void append(self, int slot, int target) noexcept nogil

    @cython.locals(cell=int)
    cdef inline void close(self, int slot) noexcept nogil

    @cython.locals(slot=int, cell=int, power=int, reaches_more=bint, length=int, ring=int, reply=int, at=int)
    cdef int fill(self, Effort effort) except -1 nogil

    @cython.locals(slot=int, at=int)
    cdef int fill_arcs(self, Columns columns, Effort effort) except -1 nogil

    @cython.locals(room=int, column=int, kept=Columns, slot=int)
    cpdef Columns select(self, const unsigned char[::1] chosen, Effort effort)

    @cython.locals(chosen="unsigned char[::1]", cell=int, start=int, stop=int, column=int, parent=int)
    cpdef Columns within(self, const unsigned char[::1] least, const unsigned char[::1] most, Effort effort)

@cython.locals(columns=Columns, room=int, slot=int)
cpdef Columns all_columns(Field field, Effort effort)

@cython.locals(arcs=Columns)
cpdef Columns all_arcs(Columns columns, int sink, Effort effort)
