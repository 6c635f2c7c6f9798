"""The solver's parts, set up for tests."""

from random import Random

from exactgrid import towers
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.field import Field, grid_rings
from tests.reference import towers as reference


def unchecked():
    return Effort(lambda: None)


def field_of(problem, links):
    """The whole grid, with no box cut out."""
    height, width = problem.rows.height, problem.rows.width
    rings, places = grid_rings(height, width, unchecked()), [divmod(cell, width) for cell in range(height * width)]
    least = bytes(cell in problem.buildings for cell in range(height * width))
    return Field(places, least, problem.base_cost, links == "two-way", rings)


def random_problem(seed, shapes, most_buildings, base_costs=(1, 2, 4, 10, 30, 100, 10**6)):
    random = Random(seed)
    rows, columns = random.choice(shapes)
    buildings, base_cost = random.randint(2, most_buildings), random.choice(base_costs)
    return towers.generate(seed=seed, rows=rows, columns=columns, buildings=buildings, base_cost=base_cost)


def tiny_problem(seed):
    return random_problem(seed, [(1, 7), (2, 3), (2, 4), (4, 2), (3, 3), (2, 5)], 4)


def random_layout(problem, links, random):
    """A valid layout in which no power can be lowered, found by the reference alone."""
    rows, powers = list(problem.rows), [random.randint(1, 4) for _ in problem.rows.cells]
    before = None
    while powers != before:
        before = list(powers)
        for cell in random.sample(range(len(powers)), len(powers)):
            while powers[cell] and reference.is_valid(
                rows, [*powers[:cell], powers[cell] - 1, *powers[cell + 1 :]], links
            ):
                powers[cell] -= 1
    return powers
