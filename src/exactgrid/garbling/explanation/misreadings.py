"""The usual wrong readings of garbling."""

from collections.abc import Callable
from functools import lru_cache, partial

from exactgrid.garbling.problem import MODULUS, Problem
from exactgrid.garbling.solver.method import solve
from exactgrid.present.misreadings import Predict, another_modulus, no_modulus, predicted, wrapped_to

MOST_BITS = 10**8  # of all true counts together


@lru_cache(maxsize=256)
def right(problem: Problem) -> list[int]:
    return list(solve(problem))


def true_counts(problem: Problem) -> list[int] | None:
    is_quick = problem.height * problem.width * problem.moves.bit_length() <= MOST_BITS
    return list(solve(problem, None)) if is_quick else None


def mirrored(problem: Problem) -> list[int]:
    return right(Problem([row.translate(str.maketrans("LR", "RL")) for row in problem.rows], problem.moves))


def with_n(change: Callable[[int], int]) -> Predict[Problem]:
    """There is no telling what a program does with a negative n."""
    return lambda problem: right(Problem(problem.rows, n)) if (n := change(problem.moves)) >= 0 else None


def cut_to(bits: int) -> list[tuple[str, Predict[Problem]]]:
    """A number that is too long either wraps round or stops at the largest value."""
    changes: list[Callable[[int], int]] = [partial(wrapped_to, bits, is_signed=sign) for sign in (False, True)]
    changes += [partial(min, 2**bits - 1), partial(min, 2 ** (bits - 1) - 1)]
    return [(f"the program keeps n in {bits} bits, but n can be far longer", with_n(change)) for change in changes]


MISREADINGS = [
    predicted("L and R swapped", right, [("the program turns L clockwise and R anticlockwise", mirrored)]),
    predicted(
        "n off by one",
        right,
        [
            ("the program makes n + 1 moves", with_n(lambda n: n + 1)),
            ("the program makes n - 1 moves", with_n(lambda n: n - 1)),
        ],
    ),
    predicted("n cut to 32 bits", right, cut_to(32)),
    predicted("n cut to 64 bits", right, cut_to(64)),
    another_modulus(right, true_counts, MODULUS),
    no_modulus(right, true_counts, MODULUS),
]
