cimport cython

from exactgrid.towers.solver.bounds.dual cimport Dual
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.columns cimport Columns
from exactgrid.towers.solver.model.cut cimport Cut
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.heap cimport Heap

cdef double NEARLY_FEWEST

cdef class Ascent:
    cdef Dual dual
    cdef Cut cut
    cdef Columns columns
    cdef Field field
    cdef Heap queue
    cdef unsigned char[::1] waits, tight_power
    cdef int[::1] stack, last_tight, earlier_tight
    cdef int reach
    cdef wide enough

    @cython.locals(column=int)
    cpdef run(self, wide cost_to_beat, bint with_power_cuts)

    @cython.locals(far_end=int, cell=int, count=int)
    cdef int serve_all(self, bint by_power) except -1 nogil

    @cython.locals(price=wide, index=int)
    cdef int price_cut(self, int count) except -1 nogil

    @cython.locals(cell=int, power=int)
    cdef inline void note_tight(self, int column) noexcept nogil

    @cython.locals(size=int, column=int, target=int, parent=int)
    cdef bint grow_parent_cut(self, int terminal) except -1 nogil

    @cython.locals(done=int, first=int, length=int, at=int, cell=int)
    cdef bint grow_power_cut(self) except -1 nogil

    @cython.locals(lp_values="double[::1]", cell=int, power=int)
    cpdef double[::1] lp_values(self)
