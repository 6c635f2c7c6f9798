"""The ways to make a garbling input simpler."""

from collections.abc import Iterator
from functools import partial

from exactgrid.garbling.problem import Problem
from exactgrid.testgen.editing import Edit, with_fewer_digits, with_fewer_lines, with_lower_number, with_plainer_cells

MAX_CELLS_TO_TIDY = 400


def smaller(problem: Problem) -> Iterator[Edit[Problem]]:
    """A map of one letter counts as a large step, since all its rows go alike: that saves hundreds of runs."""
    rows = problem.rows
    yield from with_fewer_lines(rows, partial(Problem, moves=problem.moves))
    for letter in "NRL" if len(set(rows.cells)) > 1 else "":
        yield Edit(len(rows.cells) // 2, Problem, [letter * rows.width] * rows.height, problem.moves)
    yield from with_fewer_digits(problem.moves, partial(Problem, rows))


def plainer(problem: Problem) -> Iterator[Edit[Problem]]:
    if len(problem.rows.cells) > MAX_CELLS_TO_TIDY:
        return  # nobody traces this by hand, and each change means hundreds of runs to check it again
    yield from with_plainer_cells(problem.rows, "LR", "N", partial(Problem, moves=problem.moves))
    yield from with_lower_number(problem.moves, partial(Problem, problem.rows))
