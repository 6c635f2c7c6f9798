cimport cython

from exactgrid.towers.solver.bounds.ascent cimport Ascent
from exactgrid.towers.solver.bounds.dual cimport Dual
from exactgrid.towers.solver.bounds.lp.tables cimport Buckets, Table
from exactgrid.towers.solver.bounds.potentials cimport Potentials, PowerCuts
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field, wide

@cython.locals(distance="int[::1]", row=int, column=int, farthest=int, most=int, index=int, cell=int)
cpdef list farthest_first(Field field, int root)

@cython.final
cdef class Solution:
    cdef readonly list roots
    cdef readonly int[::1] rank
    cdef public Table heights, ties, weights, amounts
    cdef public PowerCuts cuts

    @cython.locals(order=Buckets, potential=int, cell=int, entry=int, potentials=Potentials, at=int)
    cpdef Potentials potentials(self, const unsigned char[::1] least)

    @cython.locals(grown=Solution, cut=int)
    cpdef Solution with_trees(self, list roots, double share, columns, least, effort)

cdef class Seeding(Ascent):
    cdef Solution solution
    cdef Table rises
    cdef int first_potential
    cdef double share

    @cython.locals(before=wide, price=wide, owner=int, index=int, rival=int, slot=int)
    cdef int price_cut(self, int count) except -1 nogil

    @cython.locals(entry=int, owner=int, top=int, slot=int)
    cpdef seed(self)
