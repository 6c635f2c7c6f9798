cimport cython

cdef int LINE

@cython.final
cdef class Terrain:
    cdef readonly int top, left, height, width, cells, reachable, most_choices, facing
    cdef readonly bint is_flipped
    cdef int[::1] order, distance, runs

    @cython.locals(done=int, cell=int, choices=int, facing=int, row=int, column=int)
    cdef void explore(self, unsigned char[::1] cells, int height, int width, int start, int turns) noexcept

    @cython.locals(bottom=int, right=int, index=int, row=int, column=int)
    cdef void crop(self, int grid_width) noexcept

    @cython.locals(step=int)
    cdef int stride(self, int facing) noexcept nogil

    @cython.locals(runs="int[::1]", facing=int, base=int, index=int, stride=int, first_column=int, cell=int,
                   is_inside=bint)
    cdef int[::1] straight_runs(self)

@cython.final
cdef class ActiveRegion:
    cdef Terrain terrain
    cdef readonly int block_size, blocks, area
    cdef int reached
    cdef int[::1] starts, stops

    @cython.locals(cell=int, block=int, first=int, start=int, stop=int)
    cpdef void widen(self, int turn) noexcept

    @cython.locals(left=int, block=int, cells=int)
    cpdef int block_after(self, int shares, int of) noexcept
