"""The search for one-way layouts. Validity comes from the reference, and the optima from the stored ladders."""

from random import Random

import pytest

from exactgrid import towers
from exactgrid.towers.solver.heuristics.crossing import Crossover
from exactgrid.towers.solver.heuristics.one_way.chains import Chains
from exactgrid.towers.solver.heuristics.one_way.cooling import Cooler
from exactgrid.towers.solver.heuristics.one_way.population import NO_LINK, Member, Population
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.search.balance import Balance
from exactgrid.towers.solver.search.state import SolverState
from tests.reference import towers as reference
from tests.support import by_mode, compiled_only, fields
from tests.towers.solver.parts import field_of, random_layout, random_problem, unchecked

SHAPES = [(1, 30), (2, 60), (40, 3), (5, 6), (16, 14)]


def is_valid(problem, powers):
    return reference.is_valid(list(problem.rows), list(powers), "one-way")


def best_after(field, powers, steps):
    population = Population(Incumbent(field, powers), lambda: None)
    for _ in range(20):
        for member in population.members:
            member.work(steps // 20 // len(population.members))
        best = min((member.incumbent for member in population.members), key=lambda rival: rival.cost)
        population.synchronise(best.powers, [])
    return best


@pytest.mark.parametrize("base_cost", [2, 4, 30, 10**6])
def test_a_chain_costs_what_the_shortest_path_does(base_cost):
    height, width = 7, 13
    chains = Chains(field_of(towers.Problem(["*" * width] * height, base_cost), "one-way"), unchecked())
    cells = range(height * width)
    to_corner = [0] + [10**9] * (len(cells) - 1)  # from a cell with no tower
    for _ in range(height + width):
        for cell in cells[1:]:
            hops = [(reference.need(cell, other, width), other) for other in cells if other != cell]
            to_corner[cell] = min(base_cost + need**2 + to_corner[other] for need, other in hops if need <= 9)
    assert [chains.cost[slots.at(cell, 0)] for cell in cells] == to_corner


@pytest.mark.parametrize("seed", range(by_mode(40, 4)))
def test_cooling_keeps_a_layout_valid_at_any_temperature(seed):
    problem, random = random_problem(seed, SHAPES, 30, (2, 4, 30, 10**6)), Random(seed)
    field = field_of(problem, "one-way")
    cooler, powers = Cooler(Chains(field, unchecked()), unchecked(), seed), b"\x01" * field.cells
    for _ in range(by_mode(8, 2)):
        focus = bytes(random.random() < 0.7 for _ in powers)
        powers = cooler.cool(powers, focus, 5, random.choice([0.1, 3, 10**7]), 0.1, NO_LINK)
        assert is_valid(problem, powers)


@pytest.mark.parametrize("seed", range(by_mode(20, 2)))
def test_a_cross_is_valid_and_no_dearer(seed):
    problem, random = random_problem(seed, [(2, 14), (5, 6)], 8), Random(seed)
    base, donor = (bytes(random_layout(problem, "one-way", random)) for _ in range(2))
    child = Crossover(field_of(problem, "one-way"), unchecked()).cross(base, donor)
    assert is_valid(problem, child)
    assert problem.cost(child) <= problem.cost(base)


def test_a_cross_takes_the_better_half_of_each():
    field = field_of(towers.Problem(["*" * 30], 4), "one-way")
    left, right = bytes([2] + [1] * 29), bytes([1] * 29 + [3])
    assert Crossover(field, unchecked()).cross(left, right) == bytes([1] * 30)


@compiled_only
@pytest.mark.parametrize("seed", range(10))
def test_every_kick_gives_a_valid_layout(seed, monkeypatch):
    problem, kicks = random_problem(seed, SHAPES, 30, (2, 4, 30, 10**6)), []
    consider = Member.consider
    monkeypatch.setattr(Member, "consider", lambda member, kicked: (kicks.append(kicked), consider(member, kicked)))
    field = field_of(problem, "one-way")
    best_after(field, b"\x01" * field.cells, 150_000_000)
    assert kicks
    assert all(is_valid(problem, kicked) for kicked in set(kicks))


@compiled_only
@pytest.mark.parametrize("name", ["16x16-b32-a3", "16x16-b64-a4", "30x30-b10-a4", "30x30-b40-a30", "30x30-b150-a30"])
def test_it_finds_a_proven_optimum_with_no_help_from_a_bound(name):
    [known] = [field for field in fields("ladder-wide") if (field["name"], field["links"]) == (name, "one-way")]
    search = SolverState(towers.parse(known["input"]), "one-way", None, None, 1, None, None).begin(two_way=False)
    assert best_after(search.field, search.incumbent.powers, 10**9).cost == known["cost"]


@compiled_only
def test_it_gives_the_same_layout_on_any_number_of_threads():
    problem = towers.generate(seed=1, rows=22, columns=22, buildings=60, base_cost=4)
    assert len({towers.solve(problem, gap=2.2, threads=threads) for threads in (1, 2, 7)}) == 1


def test_effort_goes_to_the_side_that_is_gaining():
    bound_gains, layout_gains = Balance(1000, 900), Balance(1000, 900)
    for epoch in range(1, 20):
        bound_gains.note(1000, 900 + epoch, 10**8, 10**8)
        layout_gains.note(1000 - epoch, 900, 10**8, 10**8)
    assert bound_gains.ratio() < 0.1 < 2 < layout_gains.ratio()
