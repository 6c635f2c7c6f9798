cimport cython

from exactgrid.towers.solver.bounds.lp.tables cimport Table
from exactgrid.towers.solver.bounds.potentials cimport PowerCuts
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.cut cimport Cut
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int WHOLE, ENOUGH, NESTED

@cython.final
cdef class Separation:
    cdef Cut cut
    cdef Field field
    cdef double[::1] lp_values
    cdef unsigned char[::1] highest, used, is_sink
    cdef int[::1] last_arc, earlier_arc, head, capacity, room, came_by, queue
    cdef int arcs, queued, reach

    @cython.locals(most_arcs=int, slot=int)
    cdef int find_used(self) noexcept

    @cython.locals(side=int)
    cdef void add_arc(self, int tail, int head, int capacity) noexcept nogil

    @cython.locals(top=int, slot=int, weight=double, at=int)
    cdef void add_arcs(self, int cell) noexcept nogil

    @cython.locals(known=Table, cut=int, cell=int, index=int)
    cpdef add_violated(self, PowerCuts store)

    @cython.locals(wanted=int, _=int, at=int, arc=int)
    cdef int add_nested(self, int terminal, PowerCuts store, Table known) except -1 nogil

    @cython.locals(count=int, fingerprint=int)
    cdef int keep(self, PowerCuts store, Table known) except -1 nogil

    @cython.locals(total=wide, at=int, slot=wide)
    cdef int fingerprint(self, PowerCuts store, int cut) noexcept nogil

    @cython.locals(sink=int, amount=int, slot=int)
    cdef int send(self, int source, int wanted) except -1 nogil

    @cython.locals(at=int, done=int, arc=int)
    cdef int nearest_sink(self, int source) except -2 nogil

    @cython.locals(index=int, cell=int, is_idle=bint, length=int, ring=int, at=int, caller=int)
    cdef int add_idle_cells(self) except -1 nogil
