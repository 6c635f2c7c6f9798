cimport cython

from exactgrid.airstrike.solver.plan cimport Plan
from exactgrid.airstrike.solver.tables cimport Tables
from exactgrid.airstrike.solver.terrain cimport Frontier

@cython.final
cdef class Game:
    cdef readonly object workload, team, pulse
    cdef readonly int runners
    cdef int last_turn
    cdef list batons, handed
    cdef readonly Plan plan
    cdef readonly Tables tables
    cdef readonly Frontier frontier

@cython.final
cdef class Course:
    cdef readonly int tail, legs
    cdef list cuts, fronts

    @cython.locals(leg=int, count=int)
    cdef int finished_blocks(self, int least) except? -1

@cython.final
cdef class Sweep:
    cdef Game game
    cdef Course ahead
    cdef readonly Course course
    cdef object work
    cdef readonly int turns
    cdef int lag
    cdef int[::1] script

    @cython.locals(blocks=int, tail=int, fronts=int, start=int, stop=int, end=int, stride=int, finished=int)
    cpdef run(self, int leg)

    @cython.locals(front=int, first=int, turn=int, block=int, low=int, high=int)
    cdef void cross(self, int start, int stop) noexcept nogil
