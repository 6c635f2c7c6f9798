"""How to judge an airstrike output: count by count."""

from collections.abc import Callable

from exactgrid.airstrike.problem import MODULUS, Problem
from exactgrid.core.text.comparing import compare_counts
from exactgrid.core.verdicts import Verdict


def compare(problem: Problem, output: str, answer: str | None, solution: Callable[[], str] | None = None) -> Verdict:
    return compare_counts(
        output,
        answer,
        len(problem.rows.cells),
        solution,
        name=lambda cell: f"the count at {problem.rows.place(cell)}",
        modulus=MODULUS,
    )
