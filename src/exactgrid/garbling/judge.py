"""How to judge a garbling output: count by count."""

from collections.abc import Callable

from exactgrid.core.text.comparing import compare_counts
from exactgrid.core.verdicts import Verdict
from exactgrid.garbling.problem import MODULUS, Problem


def compare(problem: Problem, output: str, answer: str | None, solution: Callable[[], str] | None = None) -> Verdict:
    return compare_counts(
        output,
        answer,
        problem.height * problem.width,
        solution,
        name=lambda index: f"the count for the number {index + 1}",
        modulus=MODULUS,
    )
