cimport cython

ctypedef Py_ssize_t size

@cython.locals(limbs=size, cell=size, index=size, limb=size, byte=size, residue=cython.ulonglong,
               carry=cython.ulonglong)
cpdef weigh(const unsigned int[::1] residues, size cells, const unsigned int[::1] weights,
            unsigned long long[::1] sums, unsigned char[::1] digits)
