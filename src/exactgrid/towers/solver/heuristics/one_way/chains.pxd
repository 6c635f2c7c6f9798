cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

@cython.final
cdef class Chains:
    cdef readonly Field field
    cdef readonly int width, ties
    cdef readonly wide relay_cost
    cdef readonly unsigned char[::1] length, hop_count
    cdef readonly wide[::1] cost
    cdef readonly short[::1] hops

    @cython.locals(down=int, across=int)
    cdef int offset(self, int cell, int other) noexcept nogil

    @cython.locals(top=int, offset=int, power=int)
    cdef fill_all(self, Effort effort)

    @cython.locals(slot=int, seen=int, least=wide, at=int, hop=int, rise=wide, cost=wide, place=int)
    cdef void fill(self, int offset, int power, int top) noexcept nogil
