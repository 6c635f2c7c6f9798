cdef inline int at(int cell, int power) noexcept nogil:
    return 10 * cell + power

cdef inline int cell_of(unsigned int slot) noexcept nogil:
    return slot // 10

cdef inline int power_of(unsigned int slot) noexcept nogil:
    return slot % 10

cdef inline int before(int cell) noexcept nogil:
    return 10 * cell
