cimport cython

from exactgrid.towers.solver.heuristics.chains cimport Chains
from exactgrid.towers.solver.heuristics.window cimport Window
from exactgrid.towers.solver.model cimport inline_bits as bits
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.effort cimport Effort
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int WINDOW_MOVES, MOVE_STEPS, ALONE, STUBS, SEED, RAISE, WIDE
cdef double RUIN, REACH, NOISE, HOPE, BEND

@cython.final
cdef class Cooler:
    cdef Chains chains
    cdef Field field
    cdef Effort effort
    cdef Window window
    cdef double[::1] luck
    cdef wide[512] noise
    cdef int[::1] centres
    cdef int centre_count
    cdef wide[64] offer
    cdef double hope
    cdef int shift
    cdef wide seed, hop, ends

    cdef inline int random(self, int below) noexcept nogil

    @cython.locals(start=int)
    cdef inline int any_of(self, wide sites) noexcept nogil

    @cython.locals(cell=int, count=int, total=wide, done=wide, inside=int, site=int, batch=int, left=int, centre=int, _=int, temperature=double, progress=double)
    cpdef bytes cool(self, const unsigned char[::1] powers, const unsigned char[::1] focus, wide moves, double hot, double cold, int sender, int receiver)

    @cython.locals(cell=int)
    cdef int list_centres(self, const unsigned char[::1] focus) noexcept nogil

    @cython.locals(allowed=double, lot=int, favourite=int)
    cdef void try_move(self, int centre, double temperature) noexcept nogil

    @cython.locals(found=wide, most=wide, site=int, is_near=bint)
    cdef wide near(self, int centre, double hops) noexcept nogil

    @cython.locals(ruined=wide, follows_stubs=bint, site=int, linked=wide, other=int, out=wide, back=wide, ends=wide)
    cdef void ruin(self, int centre) noexcept nogil

    @cython.locals(power=int)
    cdef void shed(self, int site) noexcept nogil

    @cython.locals(cell=int, power=int, site=int, first=int, count=int)
    cdef int plant(self, int centre, bint is_raise) noexcept nogil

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
