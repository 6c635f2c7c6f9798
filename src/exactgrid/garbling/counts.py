"""The garbling answer. A list of millions of ints would take longer to build than the answer takes to find."""

from collections.abc import Iterator, Sequence
lazy from typing import Any

from exactgrid.core.compute.counting import ExactList
from exactgrid.core.record import literal
from exactgrid.core.text.numerals import to_numeral
from exactgrid.core.text.writing import sum_chunks, table_chunks
lazy from exactgrid.core.compute.memory import Numbers


class Counts(Sequence[int]):
    """A read-only sequence that indexes, slices, compares and prints like a list. Item k is for the number k + 1.

    Its text is written by up to `threads` threads.
    """

    def __init__(self, values: Numbers | list[int], threads: int = 1) -> None:
        self.values = values
        self.threads = threads

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[int]:
        return iter(self.values)

    def __getitem__(self, index: int | slice) -> Any:
        return ExactList(self.values[index]) if isinstance(index, slice) else self.values[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return literal(tuple(self))

    def __reduce__(self) -> tuple[type[Counts], tuple[list[int]]]:
        return Counts, (list(self),)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """For NumPy: a read-only view of the counts, unless they are long."""
        import numpy as np

        if type(self) is not Counts or not isinstance(self.values, memoryview):
            return ExactList(self).__array__(dtype, copy)
        view = np.asarray(self.values.toreadonly(), dtype)
        return view.copy() if copy else view

    def chunks(self) -> Iterator[bytes]:
        return table_chunks(self.values, 1, self.threads)


class LongCounts(Counts):
    """True counts. Each is the writes of its whole laps, which its kind of lap decides, and a small one of `values`.

    `laps` gives the length and the writes of each kind.
    """

    def __init__(
        self, values: Numbers, threads: int, kinds: Numbers, laps: list[tuple[int, int]], whole_passes: int
    ) -> None:
        super().__init__(values, threads)
        self.values: Numbers
        self.kinds = kinds
        self.laps = laps
        self.whole_passes = whole_passes
        self.known: dict[int, int] = {}

    def total(self, kind: int, after_laps: int) -> int:
        if kind not in self.known:
            length, writes = self.laps[kind]
            self.known[kind] = self.whole_passes // length * writes
        return self.known[kind] + after_laps

    def __iter__(self) -> Iterator[int]:
        return map(self.total, self.kinds, self.values)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return ExactList(map(self.total, self.kinds[index], self.values[index]))
        return self.total(self.kinds[index], self.values[index])

    def chunks(self) -> Iterator[bytes]:
        """Decimal arithmetic spares the slow conversion of each long number."""
        from decimal import MAX_EMAX, MAX_PREC, Context, Decimal

        exactly, passes = Context(MAX_PREC, Emax=MAX_EMAX), Decimal(to_numeral(self.whole_passes))
        bases = (str(exactly.multiply(exactly.divide_int(passes, length), writes)) for length, writes in self.laps)
        return sum_chunks(bases, self.kinds, self.values, self.threads)
