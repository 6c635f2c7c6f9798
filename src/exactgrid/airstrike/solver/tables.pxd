cimport cython

from exactgrid.airstrike.solver.terrain cimport Terrain

cdef extern from *:
    ctypedef void wide_void "WIDE_VOID"  # see setup.py

ctypedef Py_ssize_t size
ctypedef unsigned int residue

@cython.final
cdef class Tables:
    cdef Terrain terrain
    cdef residue modulus
    cdef residue[::1] pool
    cdef size span, totals

    cdef inline size address(self, size table, int facing) noexcept nogil
    cdef void play(self, int[::1] script, size at, size start, size stop) noexcept nogil

@cython.locals(facing=int, totals=size, alive=size, safe=size, movers=size)
cdef wide_void play_cells(Tables tables, int[::1] script, size at, size start, size cells) noexcept nogil

@cython.locals(modulus=residue, stride=size, extent=int, run=size, at=size, target=size, base=size, source=size,
               steps=int)
cdef wide_void run_sums(
    Tables tables, int[::1] script, size first, size end, int facing, size start, size cells) noexcept nogil

@cython.locals(cell=size, arriving=residue)
cdef void add_moved(residue[::1] pool, size target, size base, size source, int[::1] runs, size run, int steps,
                    size cells, residue modulus) noexcept nogil

@cython.locals(cell=size, arriving=residue)
cdef void subtract_moved(residue[::1] pool, size target, size base, size source, int[::1] runs, size run, int steps,
                         size cells, residue modulus) noexcept nogil

@cython.locals(right=size, up=size, left=size, cell=size, vertical=residue, horizontal=residue)
cdef void total_facings(residue[::1] pool, size totals, size down, size span, size cells, residue modulus) noexcept nogil

@cython.locals(cell=size, turning=residue)
cdef void gather_movers(
    residue[::1] pool, size movers, size totals, size alive, size safe, size cells, residue modulus) noexcept nogil

# Sums of residues wrap around as unsigned numbers, so that a difference fits an int for any modulus up to 2**31.
cdef residue wrapped(int difference, residue modulus) noexcept nogil
