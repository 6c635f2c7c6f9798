cdef inline long long only(int member) noexcept nogil:
    return <long long>1 << member

cdef inline int lowest(long long members) noexcept nogil:
    # A de Bruijn sequence has other top six bits for each shift. The text maps them back, counting from the digit 0.
    cdef const char *shifts = b"01`2iaL3mjbZVMA4ngkTec[F]WQNHB<5o_hKlYU@fSdE\\PG;^JX?RDO:I>C9=876"
    return shifts[<unsigned long long>(members & -members) * 0x03F79D71B4CB0A89ULL >> 58] - 48
