cimport cython

from exactgrid.towers.solver.heuristics.one_way.chains cimport Chains
from exactgrid.towers.solver.heuristics.one_way.window cimport Window
from exactgrid.towers.solver.model cimport inline_bits as bits
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int ALONE, STUBS, RAISING, PLANTING, RUIN_DRAWS, REACH_DRAWS, HOPE

@cython.final
cdef class Moves:
    cdef Chains chains
    cdef Field field
    cdef Window window
    cdef double[::1] luck
    cdef wide[512] noise
    cdef wide[64] offer
    cdef wide seed, ends
    cdef double hope
    cdef int shift, top

    cdef int random(self, int below) noexcept nogil

    @cython.locals(start=int)
    cdef inline int any_of(self, wide sites) noexcept nogil

    @cython.locals(allowed=double, lot=int, power=int, favourite=int)
    cdef void try_move(self, int centre, double temperature) noexcept nogil

    @cython.locals(found=wide, most=wide, site=int, is_near=bint, _=int)
    cdef wide near(self, int centre, int draws) noexcept nogil

    @cython.locals(ruined=wide, follows_stubs=bint, site=int, linked=wide, other=int, out=wide, back=wide, ends=wide)
    cdef void ruin(self, int centre) noexcept nogil

    @cython.locals(power=int)
    cdef void shed(self, int site) noexcept nogil

    @cython.locals(cell=int, site=int, first=int, count=int)
    cdef int plant(self, int centre, int power, bint is_raise) noexcept nogil

    @cython.locals(goals=wide, hub=wide, is_forward=bint, first=wide, second=wide, cost=wide)
    cdef bint recreate(self, int favourite) noexcept nogil

    @cython.locals(reached=wide, scanned=wide, ends=wide, site=int, least=wide, sender=int, receiver=int)
    cdef wide connect(self, wide hub, wide goals, bint is_forward) noexcept nogil

    @cython.locals(least=wide, site=int, others=wide, offer=wide, other=int, sender=int, receiver=int, cost=wide)
    cdef inline wide cheapest_offer(self, wide inside, wide outside, bint is_forward) noexcept nogil

    cdef inline wide chain_cost(self, int sender, int receiver) noexcept nogil

    @cython.locals(slot=int, hop=int, across=int, down=int)
    cdef bint lay_chain(self, int site, int goal) noexcept nogil

    cdef void remove(self, wide sites) noexcept nogil

    @cython.locals(changed=wide, suspects=wide, site=int)
    cdef void trim(self, int favourite) noexcept nogil

    @cython.locals(power=int, own=wide, lost=wide, needy=wide, kept=wide, reached=wide)
    cdef bint try_lower(self, int site) noexcept nogil

    @cython.locals(own=wide, hub=wide, audience=wide, callers=wide)
    cdef bint try_remove(self, int site) noexcept nogil
