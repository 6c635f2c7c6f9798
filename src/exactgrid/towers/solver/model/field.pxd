cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort

ctypedef long long wide

@cython.final
cdef class Rings:
    cdef readonly int[::1] near, end

    @cython.locals(count=int, cell=int, at=int, length=int, row=int, column=int)
    cpdef fill_grid(self, int height, int width, int[::1] offsets, Effort effort)

@cython.final
cdef class Field:
    cdef readonly int cells, root, top, objective_step, base_cost
    cdef readonly bint two_way, is_symmetric
    cdef readonly Rings rings
    cdef readonly wide[::1] tower_cost
    cdef readonly int[::1] row_of, column_of, buildings, outward
    cdef readonly const unsigned char[::1] least

    @cython.locals(down=int, across=int)
    cpdef int square_distance(self, int cell, int row, int column) noexcept nogil
    cpdef int reply(self, int length) noexcept nogil

    @cython.locals(total=wide, power=cython.uchar)
    cpdef cost(self, bytes powers)
