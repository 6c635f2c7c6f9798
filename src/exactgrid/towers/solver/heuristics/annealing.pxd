cimport cython

from exactgrid.towers.solver.heuristics.draft cimport Draft
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int PATIENCE, PLAIN
cdef double BUILDING_DISCOUNT, ANNEALING_DISCOUNT

@cython.final
cdef class Annealer:
    cdef object incumbent
    cdef Effort effort
    cdef Field field
    cdef Draft draft
    cdef unsigned char[::1] current, best
    cdef wide current_cost, best_cost
    cdef double[::1] luck
    cdef double temperature

    @cython.locals(cell=int)
    cpdef bytes build(self, double[::1] lp_values, int moves)

    @cython.locals(cell=int, given="const unsigned char[::1]")
    cpdef bytes repair(self, bytes powers)

    @cython.locals(slot=int, power=int, rise=wide, cell=int, weight=int)
    cdef void set_tariffs(self, double[::1] lp_values, double discount) noexcept nogil

    @cython.locals(least=wide, _=int)
    cdef walk(self, unsigned char[::1] powers, wide cost, int moves, double temperature)

    @cython.locals(centre=int, top=int, power=int, radius=int, kind=int, first=int, at=int, cell=int, raised=int,
                   choices=int, is_neighbour=bint)
    cdef int move(self) except -1 nogil

    @cython.locals(cell=int, stop=int, at=int)
    cdef int open_ceilings(self, int centre, int radius) except -1 nogil
