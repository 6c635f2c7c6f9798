"""The usual wrong readings of airstrike."""

from functools import lru_cache
from itertools import chain, permutations

from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.airstrike.rules import FACINGS, is_quick_to_count
from exactgrid.airstrike.solver.method import solve
from exactgrid.present.explaining import listed
from exactgrid.present.misreadings import Misreading, Predict, another_modulus, no_modulus, predicted

RIGHT_ORDER = (0, 1, 2, 3)
CROSSED_ORDER = (1, 0, 3, 2)  # each facing's row step taken for its column step


@lru_cache(maxsize=512)
def right(problem: Problem) -> list[int]:
    return list(chain.from_iterable(solve(problem)))


@lru_cache(maxsize=128)
def true_counts(problem: Problem) -> list[int] | None:
    return list(chain.from_iterable(solve(problem, None))) if is_quick_to_count(problem) else None


def without_missiles(problem: Problem) -> list[int]:
    return right(problem.unarmed())


def by_columns(problem: Problem) -> list[int]:
    counts, width = right(problem), problem.rows.width
    return [count for column in range(width) for count in counts[column::width]]


def facings_in(order: tuple[int, ...]) -> tuple[str, Predict[Problem]]:
    digits = str.maketrans("0123", "".join(map(str, order)))
    slips = [f"{digit} for {FACINGS[facing]}" for digit, facing in enumerate(order) if digit != facing]
    cause = f"the program takes {listed(slips)}, but 0 is down, 1 right, 2 up and 3 left"
    return cause, lambda problem: right(Problem([row.translate(digits) for row in problem.rows], problem.leads))


MISREADINGS: list[Misreading[Problem]] = [
    predicted("no missiles", right, [("the program counts killed walks too", without_missiles)]),
    predicted(
        "axes swapped",
        right,
        [facings_in(CROSSED_ORDER), ("the program prints the counts column by column", by_columns)],
    ),
    predicted(
        "facings swapped",
        right,
        [facings_in(order) for order in permutations(RIGHT_ORDER) if order not in (RIGHT_ORDER, CROSSED_ORDER)],
    ),
    another_modulus(right, true_counts, MODULUS),
    no_modulus(right, true_counts, MODULUS),
]
