cimport cython

from exactgrid.towers.solver.bounds.dual cimport Dual
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.columns cimport Columns
from exactgrid.towers.solver.model.cut cimport Cut
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef double HIGHEST_VALUE
cdef wide MOST_CHARGED

@cython.final
cdef class Potentials:
    cdef readonly int[::1] start, slot
    cdef readonly double[::1] value

@cython.final
cdef class PowerCuts:
    cdef readonly int count
    cdef readonly double[::1] price
    cdef int[::1] start, slot
    cdef unsigned char[::1] least, most

    cdef bint has_room(self, int size) noexcept nogil

    @cython.locals(index=int, cell=int)
    cpdef int add(self, Cut cut) except -1 nogil

    @cython.locals(size=int, index=int)
    cdef void carry(self, PowerCuts store, int cut, double price) noexcept nogil

    cdef void finish(
        self, int size, double price, const unsigned char[::1] least, const unsigned char[::1] most) noexcept nogil

    @cython.locals(holds=bint, cell=int)
    cdef bint hold_for(self, Dual dual) noexcept

@cython.locals(cell=Py_ssize_t)
cdef void narrow(unsigned char[::1] least, unsigned char[::1] most,
                 const unsigned char[::1] other_least, const unsigned char[::1] other_most) noexcept nogil

@cython.final
cdef class Pricing:
    cdef readonly Dual dual
    cdef Field field
    cdef Effort effort
    cdef Columns arcs
    cdef list arc_costs
    cdef int[::1] ends, region
    cdef unsigned char[::1] in_region
    cdef wide[::1] height, slot_charge
    cdef int region_size
    cdef wide charged, peak

    @cython.locals(tree=int, costs="long long[::1]", arc=int)
    cpdef Dual charge(self, Potentials potentials, PowerCuts cuts)

    cdef inline wide units(self, double value) noexcept nogil

    @cython.locals(index=int, slot=int, at=int, cell=int, height=wide)
    cdef int spread(self, Potentials potentials, int potential) except -1 nogil

    @cython.locals(terminal=int, steps=wide, index=int, first=int, start=int, stop=int, link=Py_ssize_t, tail=int)
    cdef int charge_tree(self, Potentials potentials, int tree, Columns links, wide[::1] costs) except -1 nogil

    @cython.locals(cell=int, dearest=wide, slot=int, earlier=wide, arc=int)
    cdef int charge_dearest_arcs(self, wide[::1] costs) except -1 nogil

    @cython.locals(cut=int, price=wide, at=int)
    cdef void charge_cuts(self, PowerCuts cuts) noexcept nogil

    @cython.locals(cell=int, charge=wide, slot=int, column=int)
    cdef void charge_slots(self) noexcept nogil
