cimport cython

from exactgrid.towers.solver.heuristics.one_way.moves cimport Moves
from exactgrid.towers.solver.heuristics.one_way.window cimport Window
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int WINDOW_MOVES, MOVE_STEPS

@cython.final
cdef class Cooler:
    cdef Field field
    cdef Effort effort
    cdef Window window
    cdef Moves moves
    cdef int[::1] centres

    @cython.locals(cell=int, count=int, total=wide, left=wide, site=int, batch=int, heat=double)
    cpdef bytes cool(self, const unsigned char[::1] powers, const unsigned char[::1] focus, wide moves, double hot,
                     double cold, tuple link)

    @cython.locals(count=int, cell=int)
    cdef int list_centres(self, const unsigned char[::1] focus) noexcept nogil

    @cython.locals(_=int, centre=int)
    cdef void walk(self, const unsigned char[::1] focus, int moves, double temperature) noexcept nogil
