"""The ways to make an airstrike input simpler."""

from collections.abc import Iterator
from functools import partial

from exactgrid.airstrike.problem import Problem
from exactgrid.testgen.editing import (
    Edit,
    spans,
    with_fewer_digits,
    with_fewer_lines,
    with_lower_number,
    with_plainer_cells,
)


def with_leads(problem: Problem, start: int, stop: int, *leads: int) -> Problem:
    return Problem(problem.rows, [*problem.leads[:start], *leads, *problem.leads[stop:]])


def smaller(problem: Problem) -> Iterator[Edit[Problem]]:
    for start, stop in spans(len(problem.leads)):
        yield Edit(2 * (stop - start), with_leads, problem, start, stop)
    yield from with_fewer_lines(problem.rows, partial(Problem, leads=problem.leads), problem.start)
    for turn, lead in enumerate(problem.leads):
        yield from with_fewer_digits(lead, partial(with_leads, problem, turn, turn + 1))


def plainer(problem: Problem) -> Iterator[Edit[Problem]]:
    yield from with_plainer_cells(problem.rows, "*", ".", partial(Problem, leads=problem.leads))
    yield Edit(0, Problem, problem.rows, [1] * len(problem.leads))
    for turn, lead in enumerate(problem.leads):
        yield from with_lower_number(lead, partial(with_leads, problem, turn, turn + 1))
