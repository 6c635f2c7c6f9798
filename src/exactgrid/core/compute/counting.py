"""What the counting problems share: the modulus, the size of a true answer, and reports of progress."""

from _thread import allocate_lock, get_ident
from collections.abc import Callable
from time import monotonic
lazy from typing import Any

from exactgrid.core.errors import InputError, require

MAX_MODULUS = 2**31
MAX_ANSWER_BYTES = 4 * 10**9
REPORT_SECONDS = 0.05


def checked_modulus(modulus: int) -> int:
    return require("the modulus", modulus, 1, MAX_MODULUS)


def check_answer_size(counts: int, bits_each: int) -> None:
    size = counts * (bits_each * 30103 // 100000 + 2)
    if size > MAX_ANSWER_BYTES:
        limit = MAX_ANSWER_BYTES // 10**9
        raise InputError(f"the true counts would pass the limit of {limit} GB for an answer")


class ProgressMeter:
    """Passes `(done, total)` on to a progress callback, at most twenty times a second and always at the end.

    Any thread may `advance` it, but the callback runs only in the one that made it. This class is never compiled, so
    a kernel that calls it also gives Python the chance to act on Ctrl-C.
    """

    def __init__(self, progress: Callable[[int, int], object] | None, total: int) -> None:
        self.progress = progress
        self.total = total
        self.done = 0
        self.reported = -1
        self.due = monotonic() + REPORT_SECONDS
        self.owner = get_ident()
        self.adding = allocate_lock()

    def advance(self, steps: int = 0) -> None:
        if self.progress is None:
            return
        with self.adding:
            done = self.done = self.done + steps
        if get_ident() == self.owner and (monotonic() >= self.due or self.reported < done == self.total):
            self.due = monotonic() + REPORT_SECONDS
            self.reported = done
            self.progress(done, self.total)


class ExactList(list):  # type: ignore[type-arg]
    """True counts, or rows of them. From a plain list NumPy would make floats of any that take just 64 bits."""

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Of int64 if all the counts fit, and else of Python ints."""
        import numpy as np

        if copy is False:
            raise ValueError("true counts cannot become an array without a copy")
        counts = np.array(list(self), object)
        return counts.astype(dtype or (np.int64 if counts.max(initial=0) < 2**63 else object))
