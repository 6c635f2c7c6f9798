cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.flood cimport Flood
from exactgrid.towers.solver.model.heap cimport Heap

@cython.final
cdef class Paths:
    cdef Flood flood
    cdef Field field
    cdef Heap heap
    cdef wide[::1] tariff, distance, found_in
    cdef unsigned char[::1] powers, noise, ceiling, scanned
    cdef int[::1] previous
    cdef wide search

    @cython.locals(cell=int, distance=wide, slot=int, power=int, first=int, reach=int, length=int, reply=int, at=int)
    cdef int find(self, int source, bint to_marked) except -2 nogil

    @cython.locals(rise=wide)
    cdef inline wide extra(self, int cell, int power) noexcept nogil

    @cython.locals(slot=int)
    cdef inline void offer(self, int cell, int power, wide distance, int previous) noexcept nogil
