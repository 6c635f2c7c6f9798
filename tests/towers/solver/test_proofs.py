"""No cut, deletion or bound may lose an optimal layout. The annealer is off, so that it cannot hide a loss."""

import subprocess
from random import Random
from types import SimpleNamespace

import pytest

from exactgrid import towers
from exactgrid.core.compute.threads import ThreadPool
from exactgrid.towers.solver.bounds.ascent import Ascent, DualAscent
from exactgrid.towers.solver.bounds.dual import Dual
from exactgrid.towers.solver.bounds.lp import relaxation
from exactgrid.towers.solver.bounds.lp.branching import PseudoCosts
from exactgrid.towers.solver.bounds.lp.relaxation import Relaxation
from exactgrid.towers.solver.bounds.lp.solution import empty_solution, farthest_first
from exactgrid.towers.solver.bounds.potentials import PowerCuts, Pricing
from exactgrid.towers.solver.model import slots
from exactgrid.towers.solver.model.columns import all_columns
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.model.node import Node
from exactgrid.towers.solver.search import tree
from tests.reference import towers as reference
from tests.support import RULES, by_mode, compiled_only, fields
from tests.towers.solver.parts import field_of, random_layout, random_problem, tiny_problem, unchecked

BOUNDERS = [DualAscent, Relaxation]


class Collector:
    """Takes the incumbent's place. It never lowers the cost to beat, but notes the valid layouts that do beat it."""

    def __init__(self, problem, links, cost_to_beat):
        self.problem, self.links, self.cost = problem, links, cost_to_beat
        self.field = field_of(problem, links)
        self.powers = bytes(self.field.cells)
        self.layouts = set()

    def copy(self):
        return self

    def offer(self, powers):
        is_cheaper = reference.cost(powers, self.problem.base_cost) < self.cost
        if is_cheaper and reference.is_valid(list(self.problem.rows), powers, self.links):
            self.keep(tuple(powers))

    def keep(self, powers):
        self.layouts.add(powers)


class FirstFinder(Collector):
    """Stops the search at the first layout under the cost to beat."""

    def keep(self, powers):
        self.layouts.add(powers)
        self.cost = 0


@pytest.fixture
def every_tree(monkeypatch):
    monkeypatch.setattr(relaxation, "GAP_WORTH_A_TREE", float("-inf"))
    monkeypatch.setattr(relaxation, "TREES_GAIN", 1)


def search_with(collector, bounder, root=None):
    def idle_annealer(incumbent, *_):
        return SimpleNamespace(build=lambda *_: bytes(incumbent.field.cells))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tree, "Annealer", idle_annealer)
        patch.setattr(tree, "ANNEALING_SHARE", 0)
        search = tree.Search(collector, lambda: None, ThreadPool(1))
        if root is not None:
            next(search.explore(DualAscent()), None)
            collector.layouts.clear()
            search.restart(root)
        for _ in search.explore(bounder, workers=3):
            pass
    return collector.layouts


def loses_nothing(problem, links, bounder):
    optimum, layouts = reference.cheapest_layouts(list(problem.rows), problem.base_cost, links)
    return search_with(Collector(problem, links, optimum + 1), bounder) == layouts


def tree_columns(problem, powers, links, root):
    """The slot and target of each of the layout's columns, on shortest paths to the root."""
    width, joined = problem.rows.width, [root]
    columns = [(slots.at(root, powers[root]), slots.at(len(powers), 1))]
    for parent in joined:
        for cell in range(len(powers)):
            if cell not in joined and reference.passes(powers, cell, parent, width, links):
                reply = reference.need(cell, parent, width) if links == "two-way" else 1
                columns.append((slots.at(cell, powers[cell]), slots.at(parent, reply)))
                joined.append(cell)
    return columns


@pytest.mark.parametrize("bounder", BOUNDERS)
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(by_mode(30, 3)))
def test_the_search_loses_no_optimal_layout(seed, links, bounder, every_tree):
    assert loses_nothing(tiny_problem(seed), links, bounder())


@pytest.mark.parametrize("seed", range(by_mode(10, 1)))
def test_a_restart_from_any_root_loses_no_optimal_layout(seed, every_tree, monkeypatch):
    monkeypatch.setattr(tree, "SHORTEST_EPOCH", 1)  # so that the first search is cut short
    problem = tiny_problem(seed)
    optimum, layouts = reference.cheapest_layouts(list(problem.rows), problem.base_cost, "one-way")
    for root in problem.buildings:
        assert search_with(Collector(problem, "one-way", optimum + 1), Relaxation(trees=2), root) == layouts


@pytest.mark.parametrize("bounder", BOUNDERS)
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(by_mode(10, 1)))
def test_the_weakest_power_and_even_costs_are_enough_at_the_least_base_cost(seed, links, bounder):
    assert loses_nothing(random_problem(seed, [(3, 4), (2, 6), (1, 10)], 3, base_costs=[1]), links, bounder())


class Faulty(DualAscent):
    def __init__(self, fault):
        self.fault = fault

    def tighten(self, node, incumbent, effort):
        for dual, lp_values in super().tighten(node, incumbent, effort):
            yield self.fault(dual, node), lp_values


def passed_off(dual, **faults):
    return SimpleNamespace(
        **{"covers": dual.covers, "bound": dual.bound, "fix_by_reduced_cost": dual.fix_by_reduced_cost, **faults}
    )


def invalid_cut(dual, node):
    """Prices a cut around a cell that need not have a tower, by passing that cell off as a terminal."""
    cell = next((cell for cell, least in enumerate(node.least) if not least), None)
    if cell is None:
        return dual
    wrong = Dual(dual.columns, node.least[:cell] + b"\x01" + node.least[cell + 1 :], unchecked())
    wrong.settle()
    Ascent(wrong).run(10**9, False)
    return passed_off(dual, bound=wrong.bound, fix_by_reduced_cost=wrong.fix_by_reduced_cost)


def overstated_bound(dual, node):
    return passed_off(dual, bound=lambda: dual.bound() + 1)


def wrong_deletion(dual, node):
    return passed_off(dual, fix_by_reduced_cost=lambda cost_to_beat: dual.fix_by_reduced_cost(cost_to_beat - 1))


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("fault", [invalid_cut, overstated_bound, wrong_deletion])
def test_a_faulty_proof_is_caught(fault, links):
    problem = towers.Problem(["*..*", ".*.."], 4)
    assert loses_nothing(problem, links, Faulty(lambda dual, node: dual))
    assert not loses_nothing(problem, links, Faulty(fault))


def test_an_invalid_cut_cannot_be_made_or_charged():
    field = field_of(towers.Problem(["*.*.*"], 4), "one-way")
    columns, least = all_columns(field, unchecked()), bytes(field.least)
    dual = Dual(columns, least, unchecked())
    attempts = {
        "must hold a terminal": lambda: dual.cut.begin(1, False),
        "must leave out its far end": lambda: dual.cut.add(slots.at(field.cells, 1)),
        "only a power cut": lambda: PowerCuts(field.cells, 1, 10).add(dual.cut),
        "cannot be negative": lambda: dual.charge(-1),
        "leave out its far end": lambda: dual.cut.begin(field.root, True),
        "its far end": lambda: (dual.cut.begin(0, True), dual.cut.add(slots.at(field.root, 5))),
        "root must be a building": lambda: field.set_root(1),
        "power from 0 to 9": lambda: Incumbent(field, b"\x09" * 5).offer(bytes([1, 1, 10, 1, 1])),
        "for each cell": lambda: Incumbent(field, b"\x09" * 5).offer(b"\x01"),
        "must end at a building": lambda: Pricing(columns, least, [field.root, 1], unchecked()),
    }
    for message, attempt in attempts.items():
        with pytest.raises(ValueError, match=message):
            attempt()
    assert dual.total == 0


@pytest.mark.parametrize("bounder", BOUNDERS)
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(by_mode(6, 1)))
def test_every_round_accounts_for_layouts_that_the_solver_never_saw(seed, links, bounder, every_tree):
    """A layout costs at least the dual's total plus the reduced costs of its own columns, if the cuts all hold."""
    problem, random = random_problem(seed, by_mode([(4, 5), (3, 7)], [(2, 5)]), 7, [2, 4, 30]), Random(seed)
    field, layouts = field_of(problem, links), [random_layout(problem, links, random) for _ in range(8)]
    columns = all_columns(field, unchecked())
    numbers = {(columns.slot[k], columns.target[k]): k for k in range(columns.count)}
    used = [[numbers[column] for column in tree_columns(problem, powers, links, field.root)] for powers in layouts]
    node = Node(columns, bytes(field.least), b"\x09" * field.cells, 0, bounder(), 0)
    bounds = []
    for dual, _ in node.bounder.tighten(node, Incumbent(field, b"\x09" * field.cells), unchecked()):
        for powers, own in zip(layouts, used) if dual and dual.columns is columns else []:
            assert dual.total + sum(dual.reduced[k] for k in own) <= dual.unit * problem.cost(powers)
            bounds.append(dual.bound())
    assert max(bounds) > problem.cost([1] * len(problem.buildings))
    if bounder is Relaxation:
        assert (len(node.bounder.solution.roots) > 1) == (links == "one-way")


@pytest.mark.parametrize("links", RULES)
def test_nonsense_from_the_programme_loses_nothing(links, monkeypatch, every_tree):
    random, solve, garbled = Random(1), relaxation.Rounds.solve, []

    def garble(self, *arguments):
        solve(self, *arguments)
        for values in self.solution.heights.value, self.solution.cuts.price:
            for index in range(len(values)):
                is_wild = random.random() < 0.002
                values[index] *= random.choice([-1, 1e30, float("nan")]) if is_wild else random.gauss(1, 0.2)
        garbled.append(self)

    monkeypatch.setattr(relaxation.Rounds, "solve", garble)
    assert all(loses_nothing(tiny_problem(seed), links, Relaxation()) for seed in range(by_mode(6, 1)))
    assert garbled


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("advice", [None, -5, 0, 1, 10**6])
def test_bad_advice_on_branching_loses_nothing(advice, links, monkeypatch):
    monkeypatch.setattr(PseudoCosts, "choose", lambda *_: advice)
    assert all(loses_nothing(tiny_problem(seed), links, Relaxation()) for seed in range(by_mode(8, 1)))


def over_some_columns(dual, node):
    return node.columns.select(bytes(k % 3 > 0 for k in range(node.columns.count + 1)), unchecked()), node.least


def with_another_terminal(dual, node):
    return node.columns, node.least.replace(b"\x00", b"\x01", 1)


@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("part_of", [over_some_columns, with_another_terminal])
def test_a_dual_for_part_of_a_node_bounds_nothing(part_of, links):
    def partial_dual(dual, node):
        partial = Dual(*part_of(dual, node), unchecked())
        partial.settle()
        Ascent(partial).run(10**9, False)
        return partial

    assert loses_nothing(towers.Problem(["*..", "..*"], 4), links, Faulty(partial_dual))


@pytest.mark.parametrize("is_carried", [False, True])
@pytest.mark.parametrize("part", ["columns", "terminals"])
def test_a_cut_from_part_of_a_node_cannot_be_charged(part, is_carried):
    field = field_of(towers.Problem(["*...*"], 4), "one-way")
    columns, least = all_columns(field, unchecked()), bytes(field.least)
    fewer = columns.within(least, b"\x02" * 5, unchecked()) if part == "columns" else columns
    more = least if part == "columns" else bytes([1, 0, 1, 0, 1])
    solution = empty_solution().with_trees([field.root], 1, columns, least, unchecked())
    solution.cuts, cut = PowerCuts(field.cells, 1, 10), Dual(fewer, more, unchecked()).cut
    cut.begin(4 - field.root if part == "columns" else 2, True)
    solution.cuts.add(cut)
    if is_carried:
        solution = solution.with_trees([4 - field.root], 0.1, columns, least, unchecked())
    Pricing(fewer, more, solution.roots, unchecked()).charge(solution.potentials(more), solution.cuts)
    with pytest.raises(ValueError, match="stored cut"):
        Pricing(columns, least, solution.roots, unchecked()).charge(solution.potentials(least), solution.cuts)


@compiled_only
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_an_integer_programme(seed, links):
    problem = random_problem(seed, [(5, 6), (3, 11), (4, 7)], 4)
    optimum = reference.optimum_by_flows(list(problem.rows), problem.base_cost, links)
    assert towers.solve(problem, links).cost == optimum
    assert search_with(FirstFinder(problem, links, optimum + 1), Relaxation())


@compiled_only
@pytest.mark.parametrize("links", RULES)
@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_the_baseline(seed, links, baseline):
    problem = random_problem(seed, [(7, 7), (6, 9), (4, 14)], 12)
    layout = subprocess.check_output([baseline("towers", links)], input=towers.format_problem(problem), text=True)
    optimum = problem.cost(int(power) for power in layout if power.isdigit())
    for bounder in BOUNDERS:
        assert search_with(FirstFinder(problem, links, optimum + 1), bounder())
        assert not search_with(FirstFinder(problem, links, optimum), bounder())
    assert towers.solve(problem, links).cost == optimum


def root_shortfall(name, links, trees):
    """How far the bound of an unsplit search stays below the cost that the wide ladder lists."""
    [listed] = [row for row in fields("ladder-wide") if (row["name"], row["links"]) == (name, links)]
    field = field_of(towers.parse(listed["input"]), links)
    if trees > 1:
        field.set_root(farthest_first(field, field.root)[1])
    search = tree.Search(Incumbent(field, b"\x09" * field.cells), lambda: None, ThreadPool(1))
    search.guess()
    for bounder in DualAscent(), Relaxation(trees=trees):
        for _ in search.explore(bounder, steps=0):
            pass
    return listed["cost"] - search.lower_bound()


@compiled_only
def test_the_root_of_a_dense_two_way_field_is_nearly_closed():
    """A flow that stopped at any earlier terminal, whatever its power, would leave the bound 18 short."""
    assert 0 <= root_shortfall("50x50-b300-a30", "two-way", trees=1) <= 4


@compiled_only
def test_the_steps_converge_along_a_thin_field():
    """Unchecked, the prices along flows this long swing ever wider, and the bound stays 4 or more short."""
    assert 0 <= root_shortfall("3x800-b5-a4", "one-way", trees=2) <= 2
