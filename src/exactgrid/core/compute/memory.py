"""Flat tables of machine numbers."""

from __future__ import annotations

import mmap
from array import array
from itertools import count as count_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol, overload

    class Flat[Item](Protocol):
        """An array, bytearray or memoryview: whatever a .pxd can type as a one-dimensional view."""

        @overload
        def __getitem__(self, index: int, /) -> Item: ...
        @overload
        def __getitem__(self, index: slice, /) -> Any: ...
        def __getitem__(self, index: Any, /) -> Any: ...
        def __setitem__(self, index: Any, value: Any, /) -> None: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[Item]: ...
        def __buffer__(self, flags: int, /) -> memoryview: ...


type Numbers = Flat[int]
type Floats = Flat[float]

HUGE_PAGE = 1 << 21
STAGGERS = count_up(0, 576)  # tables that began alike within a page would fight for the same cache lines


def zeros(typecode: str, count: int) -> Numbers:
    """`count` zeros of an `array` type. A large table sits on huge pages, which are far quicker to touch."""
    zero = array(typecode, [0])
    size = count * zero.itemsize
    if size >= HUGE_PAGE and hasattr(mmap, "MADV_HUGEPAGE"):
        try:
            stagger = next(STAGGERS) % mmap.PAGESIZE
            pages = mmap.mmap(-1, stagger + size, flags=mmap.MAP_PRIVATE)
            pages.madvise(mmap.MADV_HUGEPAGE)
            return memoryview(pages)[stagger:].cast(typecode)  # type: ignore[call-overload, no-any-return]
        except OSError:
            pass  # the system has no huge pages, or no memory, which the plain array will report
    return zero * count


def sparse_zeros(typecode: str, count: int) -> Numbers:
    """Zeros for a table that is used only here and there. A large one takes memory only where it is touched."""
    size = count * array(typecode).itemsize
    if size < HUGE_PAGE:
        return zeros(typecode, count)
    try:
        return memoryview(mmap.mmap(-1, size)).cast(typecode)  # type: ignore[call-overload, no-any-return]
    except OSError:
        raise MemoryError from None
