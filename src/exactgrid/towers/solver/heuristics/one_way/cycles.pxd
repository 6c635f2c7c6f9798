cimport cython

from exactgrid.towers.solver.heuristics.one_way.chains cimport Chains
from exactgrid.towers.solver.heuristics.one_way.links cimport Links
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field

cdef int FEWEST_LINKS

@cython.final
cdef class Cycles:
    cdef Chains chains
    cdef Field field
    cdef Links links
    cdef const unsigned char[::1] powers
    cdef int[::1] queue, parent, two_way_links

    @cython.locals(index=int)
    cpdef list use(self, bytes powers)

    @cython.locals(index=int, head=int, tail=int, best=double, receiver=int, cell=int, cost=double, at=int, other=int,
                   is_two_way=int)
    cpdef tuple best_from(self, int sender, double saving)

    @cython.locals(cell=int, reach=int, at=int, mask=bytearray)
    cpdef bytes around(self, list cells, int margin)
