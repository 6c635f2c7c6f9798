"""Importing the large libraries that stand on NumPy, which take Ctrl-C and a lack of memory badly."""

import mmap
import os
import sys
from concurrent.futures import ThreadPoolExecutor

LIBRARY_BYTES = 100 * 2**20  # of address space, for NumPy or for a library on top of it
BLAS_THREAD_BYTES = 48 * 2**20


def preload(module: str) -> None:
    """Import in another thread, since NumPy turns Ctrl-C into an ImportError. No room raises MemoryError."""
    if module not in sys.modules:
        with ThreadPoolExecutor(1) as importer:
            try:
                importing = importer.submit(import_if_it_fits, module)
            except RuntimeError as error:  # no thread could start
                raise MemoryError from error
            importing.result()


def import_if_it_fits(module: str) -> None:
    """OpenBLAS ends the whole process if it cannot have its buffers, so ask the system for that much first."""
    blas_threads = 1 if os.environ.get("OPENBLAS_NUM_THREADS") == "1" else min(os.cpu_count() or 1, 64)
    try:
        mmap.mmap(-1, LIBRARY_BYTES + BLAS_THREAD_BYTES * (0 if "numpy" in sys.modules else blas_threads - 1)).close()
    except OSError as error:
        raise MemoryError from error
    __import__(module)
