"""The ways to make a towers input simpler."""

from collections.abc import Iterator
from functools import partial

from exactgrid.testgen.editing import Edit, with_fewer_digits, with_fewer_lines, with_lower_number, with_plainer_cells
from exactgrid.towers.problem import Problem


def smaller(problem: Problem) -> Iterator[Edit[Problem]]:
    yield from with_fewer_lines(problem.rows, partial(Problem, base_cost=problem.base_cost), problem.buildings[0])
    yield from with_fewer_digits(problem.base_cost, partial(Problem, problem.rows))


def plainer(problem: Problem) -> Iterator[Edit[Problem]]:
    yield from with_plainer_cells(problem.rows, "*", ".", partial(Problem, base_cost=problem.base_cost))
    yield from with_lower_number(problem.base_cost, partial(Problem, problem.rows))
