cimport cython

from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.heap cimport Heap

cdef int FAR

@cython.final
cdef class Labels:
    cdef readonly Field field
    cdef list sources
    cdef readonly int everyone
    cdef readonly int width, root
    cdef int[::1] label, first, stop, limit, exits, bit

    cpdef int get(self, int members, int slot) noexcept

    @cython.locals(label=int, part=int, length=int, ring=int, at=int, power=int)
    cpdef list origins(self, int members, int slot)

@cython.final
cdef class Labeller:
    cdef Labels labels
    cdef Field field
    cdef Effort effort
    cdef Heap heap
    cdef int[::1] label
    cdef unsigned char[::1] scanned
    cdef int members, limit, exits, first, stop

    @cython.locals(members=int, source=int, slot=int, power=int)
    cpdef label_all(self, list sets)

    @cython.locals(part=int, rest=int, exits=int, first=int, stop=int, left=int, right=int, slot=int)
    cdef int merge_halves(self) except -1 nogil

    cdef inline void note_exit(self, wide cost, int exits) noexcept nogil

    @cython.locals(cell=int, tower_cost=wide)
    cdef inline void queue(self, int slot) noexcept nogil

    @cython.locals(stop=int, higher=int)
    cdef void arrive(self, int slot, int cost) noexcept nogil

    @cython.locals(reply=int, at=int)
    cdef void scan(self, int ring, int cost) noexcept nogil

    @cython.locals(cell=int, cost=wide, slot=int, power=int, length=int)
    cdef int search(self) except -1 nogil

    @cython.locals(first=int, stop=int, start=int, slot=int)
    cdef int store(self) except -1 nogil

@cython.locals(slot=Py_ssize_t)
cdef void merge(int[::1] merged, int[::1] labels, Py_ssize_t left, Py_ssize_t right, Py_ssize_t first,
                Py_ssize_t stop) noexcept nogil
