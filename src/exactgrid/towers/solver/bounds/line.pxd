cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef wide IMPOSSIBLE

@cython.final
cdef class Chains:
    cdef Field field
    cdef Effort effort
    cdef int top, width
    cdef wide[::1] under, cost
    cdef unsigned char[::1] power
    cdef int[::1] previous

    @cython.locals(power=int, cell=int, side=int)
    cdef int extend(self, int first, int last, bint is_under) except -1

    @cython.locals(least=wide, origin=int, earlier=int, power=int, link=int, state=int)
    cdef void reach(self, int first, int cell, int side, bint is_paid) noexcept

@cython.locals(moves="int[::1]", count=int, top=int, to_go="long long[::1]", later="long long[::1]", cell=int,
               choice="unsigned char[::1]", number=int, least=wide, best=int, power=int, cost=wide)
cpdef bytes one_way_layout(Field field, Effort effort)
