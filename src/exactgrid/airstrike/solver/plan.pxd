cimport cython

cdef int EMPTY, ALIVE, MOVERS, FIXED_TABLES, SAFE_STAYS

@cython.final
cdef class Plan:
    cdef readonly int turn, tables, reach, turn_size, safe_stays
    cdef int max_tables, oldest, spares, alive, safe, end
    cdef int[::1] landing, script, sighted, exposed, threats, expiry, survivors, spare

    @cython.locals(turn=int)
    cdef int longest_move(self) noexcept

    cpdef dry_run(self, int last_turn, int[::1] sums)

    @cython.locals(index=int, at=int)
    cpdef next_script(self, int turns)

    @cython.locals(threats=int)
    cdef void next_turn(self) noexcept nogil

    @cython.locals(earlier=int, table=int)
    cdef void land_missiles(self) noexcept nogil

    @cython.locals(count=int, missile=int, landing=int)
    cdef int find_threats(self) noexcept nogil

    @cython.locals(latest=int, everyone=int, total=int, survivors=int, threat=int, stay=int, group=int)
    cdef int gather_exposed_stays(self, int threats) noexcept nogil

    @cython.locals(stay=int)
    cdef void gather_safe_stays(self, int latest) noexcept nogil

    cdef int add_stay(self, int target, int base, int stay) noexcept nogil

    cdef int doom(self, int table, int missile, int survivors) noexcept nogil

    @cython.locals(at=int)
    cdef int add(self, int target, int base, int sign, int source, int steps) noexcept nogil

    cdef int take_table(self) noexcept nogil
    cdef void free_table(self, int table) noexcept nogil
