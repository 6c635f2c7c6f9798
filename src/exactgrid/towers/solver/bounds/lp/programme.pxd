cimport cython

from exactgrid.towers.solver.bounds.lp.pdhg cimport Pdhg
from exactgrid.towers.solver.bounds.lp.solution cimport Solution
from exactgrid.towers.solver.bounds.lp.tables cimport Table
from exactgrid.towers.solver.bounds.potentials cimport Potentials, PowerCuts, Pricing
from exactgrid.towers.solver.model cimport inline_slots as slots
from exactgrid.towers.solver.model.columns cimport Columns
from exactgrid.towers.solver.model.field cimport Field, wide

cdef int TARGET_BITS, NEW_LINKS
cdef wide NEVER
cdef double KNOWN, PULL, SLACK, TRICKLE, FINE_TRICKLE, SURE

cdef int target_of(int name) noexcept nogil

@cython.locals(flags="unsigned char[::1]", entry=int, slot=int, target=int, link=int)
cdef unsigned char[::1] links_in_use(Columns links, Table weights, int tree)

@cython.locals(columns=Columns, most=wide, chosen="unsigned char[::1]", column=int, cell=int, start=int, stop=int,
               cheapest=int)
cpdef Columns core_of(Pricing pricing, Solution solution, double limit)

@cython.final
cdef class Programme:
    cdef readonly Pdhg pdhg
    cdef Pricing pricing
    cdef Potentials potentials
    cdef Solution solution
    cdef Field field
    cdef wide unit, limit, uphill
    cdef int trees
    cdef double own_share
    cdef int[::1] link_name, row_owner, row_slot, first_link, column_group, row_at
    cdef unsigned char[::1] link_tree
    cdef readonly unsigned char[::1] highest

    @cython.locals(tree=int, links=Columns, costs="long long[::1]", chosen="unsigned char[::1]", cell=int, terminal=int,
                   link=int, flow=int, potential=int, start=int, stop=int)
    cdef build(self)

    @cython.locals(_=int, best=int, least=wide, link=int)
    cdef int choose(self, int start, int stop, wide shortfall, wide[::1] costs, unsigned char[::1] chosen) except -1 nogil

    @cython.locals(slot=int, power=int, link=int, group=int, cost=double, name=int)
    cdef int add_links(self, int tree, int cell, Columns links, unsigned char[::1] chosen) except -1 nogil

    @cython.locals(row=int)
    cdef int add_row(self, int owner, int slot, double price, double demand, double pull, bint is_chained) noexcept nogil

    @cython.locals(begun=int, dearest=wide, slot=int, arc=int, price=double, row=int, lower=int, own_cost=wide, paid=wide)
    cdef int add_ties(self, int tree, int cell, wide[::1] costs) except -1 nogil

    @cython.locals(cut=int, row=int, at=int, cell=int, slot=int)
    cdef int add_cuts(self, PowerCuts cuts) except -1 nogil

    @cython.locals(potential=int, first_row=int, at=int, index=int, cell=int, row=int, slot=int, height=double,
                   link=int, target=int)
    cdef int add_flow(self, int first_potential, int terminal) except -1 nogil

    @cython.locals(lp_values="double[::1]", link=int, top=int, slot=int)
    cpdef double[::1] lp_values(self)

    @cython.locals(cost=double, link=int)
    cpdef double cost(self) noexcept

    @cython.locals(old=Solution, result=Solution, row=int, price=double, link=int, flow=int)
    cpdef Solution result(self, double[::1] lp_values)

    @cython.locals(name=int, first=int, target=int, rank=int, cell=int, parent=int, has_arrived=bint, arrives=bint,
                   row=int, potential=int, amount=double)
    cdef int note_flow(self, Solution result, int link, int flow, double[::1] lp_values) except -1 nogil
