"""Wrong readings of a statement that our own solver can answer, as a change of input, option or output.

Each problem has a short table of them in its `misreadings.py`. `judging/diagnosing.py` decides whether one is named.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from typing import NamedTuple

from exactgrid.core.text.comparing import word_lines
from exactgrid.core.text.numerals import SAFE_DIGITS, is_numeral, to_numeral

type Predict[P] = Callable[[P], Sequence[int] | None]  # the counts that a program prints; None if there is no telling


class Fit(NamedTuple):
    """A cause that agrees with every output seen, and foretells `evidence` wrong ones. It is empty while still open."""

    cause: str
    evidence: int


@dataclass(frozen=True)
class Misreading[P]:
    name: str
    shows_on: Callable[[P], bool]  # is an input likely to bring it out?
    fits: Callable[[Sequence[tuple[P, str]]], Iterator[Fit]]  # takes inputs, each with the program's output


def predicted[P](name: str, right: Predict[P], forms: Sequence[tuple[str, Predict[P]]]) -> Misreading[P]:
    """A misreading of a counting problem. Each of its forms is a cause, with the counts that it leads to."""

    def shows_on(problem: P) -> bool:
        return any(predict(problem) not in (None, right(problem)) for _, predict in forms)

    def fits(runs: Sequence[tuple[P, str]]) -> Iterator[Fit]:
        printed = [(problem, word_lines(output).split()) for problem, output in runs]
        for cause, predict in forms:
            evidence = 0
            for problem, words in printed:
                counts = predict(problem)
                if (counts is None and not evidence) or (counts is not None and list(map(signed, counts)) != words):
                    break
                evidence += counts not in (None, right(problem))
            else:
                yield Fit(cause, evidence)

    return Misreading(name, shows_on, fits)


def signed(count: int) -> str:
    return "-" * (count < 0) + to_numeral(abs(count))


def wrapped_to(bits: int, number: int, is_signed: bool) -> int:
    """What a machine integer of so many bits holds."""
    half = is_signed << bits - 1
    return (number + half) % (1 << bits) - half


def no_modulus[P](right: Predict[P], true_counts: Predict[P], modulus: int) -> Misreading[P]:
    def held_in(bits: int, is_signed: bool) -> Predict[P]:
        return lambda problem: (counts := true_counts(problem)) and [wrapped_to(bits, n, is_signed) for n in counts]

    cause = f"the program does not take the counts modulo {modulus:,}"
    overflows = [(f"{cause}, so they overflow", held_in(bits, sign)) for bits in (32, 64) for sign in (True, False)]
    return predicted("no modulus", right, [(cause, true_counts), *overflows])


def another_modulus[P](right: Predict[P], true_counts: Predict[P], modulus: int) -> Misreading[P]:
    """The program's modulus must divide the difference between each true count and the printed one."""

    def fits(runs: Sequence[tuple[P, str]]) -> Iterator[Fit]:
        other = largest = evidence = 0
        for problem, output in runs:
            counts, words = true_counts(problem), word_lines(output).split()
            if counts is None or len(words) != len(counts):
                return
            if not all(is_numeral(word) and len(word) <= SAFE_DIGITS for word in words):
                return
            printed = list(map(int, words))
            other = gcd(other, *(count - residue for count, residue in zip(counts, printed)))
            largest = max(largest, *printed)
            evidence += printed != right(problem)
        if other == 0:
            yield Fit("", 0)  # no count has been large enough to show the modulus
        elif other > max(largest, 1) and other not in (modulus, 2**32, 2**64) and other < 10**SAFE_DIGITS:
            yield Fit(f"the program counts modulo {other:,}, but the statement says {modulus:,}", evidence)

    return Misreading("another modulus", lambda problem: true_counts(problem) not in (None, right(problem)), fits)
