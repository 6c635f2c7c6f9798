cimport cython

from exactgrid.towers.solver.heuristics.chains cimport Chains
from exactgrid.towers.solver.heuristics.links cimport Links
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field

@cython.final
cdef class Cycles:
    cdef Chains chains
    cdef Field field
    cdef Links links
    cdef const unsigned char[::1] powers
    cdef int[::1] queue, parent, mutual

    @cython.locals(down=int)
    cdef int offset(self, int cell, int other) noexcept

    @cython.locals(index=int, head=int, tail=int, best=double, receiver=int, cell=int, gain=double, at=int, other=int, is_mutual=int)
    cpdef tuple best_from(self, int sender, double saving)

    @cython.locals(cell=int, at=int, focus=bytearray)
    cpdef bytes around(self, list cells, int margin)
