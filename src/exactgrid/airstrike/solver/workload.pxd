cimport cython

from exactgrid.airstrike.solver.terrain cimport Frontier

cdef long long FIXED_SUMS, SUM_OVERHEAD

@cython.locals(turn=int, work=cython.longlong)
cdef void count_work(int[::1] sums, Frontier frontier, long long[::1] work_before) noexcept
