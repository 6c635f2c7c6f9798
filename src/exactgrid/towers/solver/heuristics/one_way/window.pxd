cimport cython

from exactgrid.towers.solver.heuristics.one_way.chains cimport Chains
from exactgrid.towers.solver.heuristics.one_way.links cimport Links
from exactgrid.towers.solver.model cimport inline_bits as bits
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide
from exactgrid.towers.solver.model.heap cimport Heap

cdef int SITES, TOWERS, RINGS
cdef wide ALL_SITES

@cython.final
cdef class Window:
    cdef readonly Chains chains
    cdef readonly Field field
    cdef Effort effort
    cdef Heap heap
    cdef int[64] cell, row, column, power, floor, kept_power
    cdef wide[64] sends, hears, detours
    cdef wide[64 * 11] ring
    cdef short[64 * 64] offset
    cdef unsigned char[::1] layout
    cdef signed char[::1] site_at
    cdef Links links
    cdef int[::1] queue
    cdef wide[::1] seen_in
    cdef int used, next_site, sender, receiver
    cdef wide search, built, terminals, changed, cost

    @cython.locals(cell=int, row=int, column=int, at=int, site=int, index=int)
    cdef int open(self, int centre) except -1 nogil

    @cython.locals(source=int, head=int, tail=int, cell=int, at=int, other=int, is_pinned=int, is_own=bint)
    cdef int follow_detours(self, int site) except -1 nogil

    @cython.locals(site=int)
    cdef void close(self) noexcept nogil

    @cython.locals(free=wide, site=int)
    cdef int site_for(self, int cell) noexcept nogil

    @cython.locals(row=int, column=int, own=wide, hears=wide, width=int, length=int, other=int, offset=int, before=int,
                   is_heard=wide)
    cdef void place(self, int site, int cell) noexcept nogil

    @cython.locals(own=wide, sends=wide, length=int, differing=wide)
    cdef void set_power(self, int site, int power) noexcept nogil

    @cython.locals(changed=wide, site=int)
    cdef void undo(self) noexcept nogil

    cdef wide outermost(self, int site, int power) noexcept nogil
    cdef wide spread(self, wide reached, wide frontier, bint is_forward, wide wanted) noexcept nogil

    @cython.locals(found=wide)
    cdef inline wide neighbours(self, wide sites, bint is_forward) noexcept nogil
