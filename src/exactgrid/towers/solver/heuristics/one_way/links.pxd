cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field

@cython.final
cdef class Links:
    cdef Field field
    cdef int[::1] towers, first, last, receivers
    cdef int count

    @cython.locals(size=int, steps=int, cell=int, rings=int, at=int)
    cdef int list_all(self, const unsigned char[::1] powers, int sender, int receiver) noexcept nogil
