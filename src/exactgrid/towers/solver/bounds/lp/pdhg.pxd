cimport cython

from exactgrid.towers.solver.bounds.lp.batches cimport Batches
from exactgrid.towers.solver.bounds.lp.tables cimport Buckets
from exactgrid.towers.solver.model.effort cimport Effort

cdef extern from *:
    ctypedef void wide_void "WIDE_VOID"  # see setup.py

ctypedef Py_ssize_t index

cdef double FLOW_STEP, MOST_WEIGHT, IDLE_WEIGHT, IDLE, LEVEL_PULL
cdef int WAKE, SAMPLED, GROUNDS, FEWEST_LEVELS

@cython.final
cdef class Pdhg:
    cdef readonly int rows, levels, groups, links
    cdef Buckets new_entries, new_flows
    cdef Batches entries, flows
    cdef double[::1] price, deficit, pull, step, earlier, cost, sign, inertia, weight, amount, wish
    cdef double[::1] lowest, highest, price_sum, weight_sum, amount_sum, block_mass, block_price
    cdef int[::1] group, level, floor, block_size
    cdef unsigned char[::1] is_chained, is_idle
    cdef double[::1] level_step, level_move, ceiling, cut_off, above, most, net_cost, change
    cdef double flow_step

    @cython.locals(row=int)
    cdef int add_row(self, double price, double demand, double pull, bint is_chained) noexcept nogil

    @cython.locals(top=int, is_banded=bint, row=int, level=int)
    cdef void add_levels(self, int first_row, double width) noexcept nogil

    cdef int add_group(self, double cost, double sign) noexcept nogil
    cdef void add_link(self, double weight) noexcept nogil
    cdef finish(self)

    @cython.locals(step=int, row=int, reach=double)
    cpdef run(self, int steps, int averaged, double scale, double radius, double growth, Effort effort)

    @cython.locals(group=int, size=double, link=int, flow=int, tail=int, head=int, at=int, row=int, leaves=int,
                   enters=int, level=int)
    cdef void measure(self, double scale) noexcept nogil

    @cython.locals(group=index, at=index, batch=index)
    cdef void move_groups(self, bint wakes_idle) noexcept nogil

    @cython.locals(level=index, rise=double, row=index)
    cdef void move_levels(self) noexcept nogil

    @cython.locals(stop=int, blocks=int, member=int, size=int, mass=double, price=double, block=int)
    cdef void order_chain(self, int row) noexcept nogil

@cython.locals(first=index, start=index, links=index, flows=index, flow=index, member=index, turn=index,
               flow_step=double, drop=double, change=double)
cdef wide_void move_batch(Pdhg pdhg, index batch) noexcept nogil

@cython.locals(member=index, turn=index, link=index, group=index, wish=double, excess=double, before=double,
               resistance=double, weight=double)
cdef wide_void move_weights(Pdhg pdhg, index first, index links, index turns) noexcept nogil

@cython.locals(row=index)
cdef wide_void move_prices(Pdhg pdhg) noexcept nogil

@cython.locals(row=index, link=index, flow=index)
cdef wide_void tally(Pdhg pdhg, double share) noexcept nogil
