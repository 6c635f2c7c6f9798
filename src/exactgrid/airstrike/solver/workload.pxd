cimport cython

from exactgrid.airstrike.solver.terrain cimport ActiveRegion

cdef long long FIXED_SUMS, SUM_OVERHEAD

@cython.locals(turn=int, work=cython.longlong)
cdef void count_work(int[::1] sums, ActiveRegion region, long long[::1] work_before) noexcept
