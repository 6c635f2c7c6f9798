"""The dynamic programmes and the windows, each against a method that shares nothing with it."""

from random import Random

import pytest

from exactgrid import towers
from exactgrid.core.compute.threads import ThreadPool
from exactgrid.towers.solver.bounds.ascent import DualAscent
from exactgrid.towers.solver.bounds.line import cheapest_line
from exactgrid.towers.solver.bounds.subsets import cheapest_tree
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.search.tree import Search
from tests.reference import towers as reference
from tests.support import RULES, by_mode, compiled_only
from tests.towers.solver.parts import field_of, random_problem, tiny_problem, unchecked


def optimum_by_ascent(field):
    search = Search(Incumbent(field, b"\x01" * field.cells), lambda: None, ThreadPool(1))
    search.guess()
    for _ in search.explore(DualAscent()):
        pass
    return search.best().cost


def assert_trees_hold(problem, links, optimum):
    field = field_of(problem, links)
    for root in field.buildings:
        cost, powers = cheapest_tree(field, root, ThreadPool(2), lambda: None)
        if links == "two-way" or problem.base_cost == 1:
            assert cost == problem.cost(powers) == optimum
            assert reference.is_valid(list(problem.rows), powers, links)
        else:
            assert problem.cost([1] * len(problem.buildings)) <= cost <= optimum


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(by_mode(8, 3)))
def test_the_subsets_programme_agrees_with_every_layout(seed, links):
    problem = tiny_problem(seed + 200)
    assert_trees_hold(problem, links, reference.cheapest_layouts(list(problem.rows), problem.base_cost, links)[0])


@compiled_only
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(30))
def test_dropping_labels_loses_no_optimum(seed, links):
    problem = random_problem(seed, [(7, 8), (3, 20), (2, 30)], 9, [1, 2, 10, 30, 100])
    assert_trees_hold(problem, links, optimum_by_ascent(field_of(problem, links)))


def test_the_one_way_bound_makes_the_root_send_too():
    field = field_of(towers.Problem(["*....*"], 100), "one-way")
    assert cheapest_tree(field, 0, ThreadPool(1), lambda: None)[0] == 2 * (100 + 5**2)


def random_line(seed, cells):
    random = Random(seed)
    density = random.choice([0.1, 0.2, 0.4])
    row = "*" + "".join(random.choices("*.", [density, 1 - density], k=cells - 2)) + "*"
    return towers.Problem(random.choice([[row], list(row)]), random.choice([1, 2, 4, 10, 30, 100, 10**6]))


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(by_mode(40, 2)))
def test_a_line_gets_its_optimum(seed, links):
    problem = random_line(seed, by_mode(30, 12) if seed % 10 else 5)
    field = field_of(problem, links)
    cost, powers = cheapest_line(field, unchecked())
    assert reference.is_valid(list(problem.rows), powers, links)
    if field.cells < 10:
        assert cost == reference.cheapest_layouts(list(problem.rows), problem.base_cost, links)[0]
    assert cost == problem.cost(powers) == optimum_by_ascent(field)
