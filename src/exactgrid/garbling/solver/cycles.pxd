cimport cython

ctypedef Py_ssize_t size

@cython.final
cdef class Band:
    cdef readonly size first_row, stop_row, top, bottom, start, stop
    cdef int[::1] carries, lengths
    cdef int carry_count, length_count, filled

@cython.final
cdef class Cycles:
    cdef const unsigned char[::1] letters
    cdef size width, cells, extra_moves
    cdef int[::1] after, before, passes, handed_down, endings, rests
    cdef readonly int[::1] writes
    cdef unsigned char[::1] early
    cdef unsigned int[::1] lap_residues

    @cython.locals(first=size, stop=size, pause=size, column=size, cell=size)
    cpdef play(self, Band band)

    cdef inline size row_of(self, size move) noexcept nogil

    @cython.locals(width=size, row=size, first=size, end=size, drop=size, cell=size, top_left=int, top_right=int,
                   bottom_left=int, bottom_right=int, letter=int, right=int, left=int, settled=int)
    cdef void play_moves(self, Band band, size move, size stop) noexcept nogil

    @cython.locals(writes="int[::1]", early="unsigned char[::1]", first=size, end=size, bits=int, cell=size)
    cdef void note_early(self, Band band, size start, size stop) noexcept nogil

    @cython.locals(own_pass=int, filled=int, cell=size, previous=int, following=int, passes=int)
    cpdef splice(self, size start, size stop, Band band)

    @cython.locals(band=Band, filled=int, index=int, length=int)
    cpdef divide(self, list bands, whole_passes, modulus)

    @cython.locals(filled=int, cell=size, following=int, head=int, is_on_the_way=int, passes=int, writes=int)
    cpdef unsplice(self, size start, size stop, Band band)

    cdef inline int head_of(self, int cell) noexcept nogil

    @cython.locals(index=int, cell=size)
    cpdef add_carries(self, Band band)

    @cython.locals(head=int)
    cdef void add_early(self, int cell, int writes) noexcept

    @cython.locals(length=int, is_away=int, to_head=int, passes_head=int, ending=int)
    cdef inline int writes_after_laps(self, int cell, int head) noexcept nogil

    @cython.locals(cell=size, head=int, laps=cython.ulonglong)
    cpdef reduce(self, size start, size stop, unsigned int modulus)

    @cython.locals(length=int, writes=int, kind=int, written=int, cell=size)
    cpdef list_laps(self, size start, size stop, int[::1] kinds, dict laps)

    @cython.locals(cell=size)
    cpdef spread_kinds(self, size start, size stop, int[::1] kinds)

cdef int turned(int still, int right, int if_right, int left, int if_left) noexcept nogil
