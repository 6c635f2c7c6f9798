cimport cython

from exactgrid.airstrike.solver.plan cimport Plan
from exactgrid.airstrike.solver.tables cimport Tables
from exactgrid.airstrike.solver.terrain cimport ActiveRegion

@cython.final
cdef class Game:
    cdef readonly object workload, pool, meter
    cdef object contention
    cdef readonly int threads_begun
    cdef int last_turn
    cdef list queues, handed
    cdef readonly Plan plan
    cdef readonly Tables tables
    cdef readonly ActiveRegion region

@cython.final
cdef class Partition:
    cdef readonly int tail, stages
    cdef list cuts, fronts

    @cython.locals(stage=int, count=int)
    cdef int finished_blocks(self, int least) except? -1

@cython.final
cdef class Sweep:
    cdef Game game
    cdef Partition ahead
    cdef readonly Partition partition
    cdef object work
    cdef readonly int turns
    cdef int lag
    cdef int[::1] script

    @cython.locals(blocks=int, tail=int, fronts=int, start=int, stop=int, end=int, stride=int, finished=int)
    cpdef run(self, int stage)

    @cython.locals(front=int, first=int, turn=int, block=int, low=int, high=int)
    cdef void cross(self, int start, int stop) noexcept nogil
