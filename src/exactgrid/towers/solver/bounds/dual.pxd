cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.columns cimport Columns
from exactgrid.towers.solver.model.cut cimport Cut
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef wide ENDLESS

@cython.final
cdef class Dual:
    cdef readonly Columns columns
    cdef readonly Cut cut
    cdef readonly wide total, unit
    cdef readonly wide[::1] reduced, shortfall
    cdef Field field
    cdef Effort effort
    cdef const unsigned char[::1] least

    @cython.locals(cell=int, start=int, stop=int, column=int)
    cdef int reset(self) except -1 nogil

    @cython.locals(index=int)
    cpdef int charge(self, wide price) except -1 nogil

    @cython.locals(best=wide, column=int)
    cdef wide least_reduced(self, int cell) noexcept nogil

    @cython.locals(cell=int, best=wide, start=int, stop=int, column=int)
    cpdef settle(self)

    @cython.locals(columns=Columns, spare=wide, onward="long long[::1]", inward="long long[::1]", slot=int,
                   chosen="unsigned char[::1]", column=int, least=wide)
    cpdef Columns fix_by_reduced_cost(self, wide cost_to_beat)

    @cython.locals(shortened=bint, index=int, cell=int, best=wide, slot=int, column=int)
    cdef bint shorten_onward(self, wide[::1] onward) except -1 nogil

    @cython.locals(shortened=bint, index=int, cell=int, start=int, stop=int, column=int, distance=wide, slot=int)
    cdef bint shorten_inward(self, wide[::1] inward) except -1 nogil
