"""Colour scales and short labels for counts of any size."""

from collections.abc import Sequence
from math import ceil, floor, log10


def brief(count: int) -> str:
    """A count of any size in a few characters."""
    if count < 10**6:
        return str(count)
    exponent = floor(log10(count) + 0.0022)  # from 9.95 up, the mantissa rounds to 10
    return f"{10 ** (log10(count) - exponent):.1f}e{exponent}"


class Scale:
    """Maps the counts above 0 to heats from 0 to 1: by logarithms if they span a hundredfold, and else evenly.

    Even counts that a float cannot hold, or that differ only in their last digits, get the whole range.
    """

    def __init__(self, counts: Sequence[int]) -> None:
        self.least, self.most = min(filter(None, counts), default=1), max(max(counts), 1)
        self.is_logarithmic = self.most > 100 * self.least
        self.floor, self.decades = log10(self.least), log10(self.most) - log10(self.least)
        self.offset = self.least if 100 * (self.most - self.least) < self.least and self.least < self.most else 0

    def heat(self, count: int) -> float:
        if self.is_logarithmic:
            return (log10(count) - self.floor) / self.decades
        return (count - self.least) / (self.most - self.least) if self.least < self.most else 1.0

    def ticks(self) -> dict[float, str]:
        if self.is_logarithmic:
            exponents = range(ceil(log10(self.least)), floor(log10(self.most)) + 1)
            marks = [10**exponent for exponent in exponents[:: ceil(len(exponents) / 6)]]
        else:
            marks = [self.least + (self.most - self.least) * step // 4 for step in range(5)]
        return {self.heat(mark): self.label(mark) for mark in marks}

    def label(self, count: int) -> str:
        return f"+{brief(count - self.offset)}" if self.offset else brief(count)

    def caption(self, noun: str) -> str:
        return f"{noun}, above {brief(self.offset)}" if self.offset else noun + ", log scale" * self.is_logarithmic
