"""The strong bounder: rounds of pricing the columns, then taking gradient steps on the programme that they suggest."""

from collections.abc import Iterator

from exactgrid.towers.solver.bounds.lp.branching import PseudoCosts
from exactgrid.towers.solver.bounds.lp.programme import Programme, core_of
from exactgrid.towers.solver.bounds.lp.separation import Separation
from exactgrid.towers.solver.bounds.lp.solution import Solution, empty_solution, farthest_first
from exactgrid.towers.solver.bounds.lp.step_control import StepControl
from exactgrid.towers.solver.bounds.potentials import Potentials, Pricing
from exactgrid.towers.solver.model import slots
lazy from exactgrid.core.compute.memory import Floats
lazy from exactgrid.towers.solver.model.columns import Columns
lazy from exactgrid.towers.solver.model.effort import Effort
lazy from exactgrid.towers.solver.model.field import Field
lazy from exactgrid.towers.solver.model.incumbent import Incumbent
lazy from exactgrid.towers.solver.model.node import Node, Round

# Tuned on fresh fields. None of these can affect what is proven.
STEPS, AVERAGED = 100, 0.45  # in a round, and the share of them that is averaged
FIRST_STEPS, MORE_STEPS = 30, 2  # at a one-way root, since its potentials grow only between rounds
LEAST_UNIT = 12
CORE = 2.5  # a core column's greatest reduced cost, over the square root of the unit
FULL_SHARE = 0.2  # of the effort, for pricing all the columns and not just the core
ROUNDS_A_SEPARATION = 2
ROOT_WINDOW, ROOT_GAIN = 12, 0.05  # that many rounds must close that share of the gap
STEADY = 3  # rounds for which a root's estimates must stay near their best
NODE_WINDOW, NODE_GAIN = 2, 0.2
FIRST_ROUNDS, ROOT_ROUNDS, NODE_ROUNDS = 100, 400, 30  # at most; the first is for a root that may get more trees
STAKE = 5  # units
SLIP = 0.1  # the share of the gap within which two bounds count as equal
THIN, THIN_ROUNDS = 10, 10  # a field this many times longer than wide gets further trees after so many rounds
GAP_WORTH_A_TREE = 1.0
TREES_GAIN = 0.2  # the share of the gap that they must close
OWN_SHARE, FADING, FADED = 0.9, 0.8, 0.005  # of the cost that the trees bear each for itself: at first, and on


def is_thin(field: Field) -> bool:
    shorter, longer = sorted([len(set(field.row_of)), len(set(field.column_of))])
    return longer >= THIN * shorter


class Relaxation:
    """Starts from the solution at which the parent's `rounds` ended, with its `lp_values` and its unrounded `bound`."""

    def __init__(self, rounds: Rounds | None = None, pseudo_costs: PseudoCosts | None = None, trees: int = 4) -> None:
        self.trees = trees  # the most that a root may get
        self.solution: Solution = rounds.solution if rounds else empty_solution()
        self.lp_values: Floats | None = rounds.lp_values if rounds else None
        self.bound: float = rounds.bound if rounds else 0
        self.size = self.solution.size()
        self.pseudo_costs = pseudo_costs or PseudoCosts()

    def tighten(self, node: Node, incumbent: Incumbent, effort: Effort) -> Iterator[Round]:
        rounds = Rounds(self, node, incumbent, effort)
        if not node.depth or self.lp_values is None:
            yield from self.from_scratch(rounds, incumbent.field)
        else:
            try:
                yield from rounds.until_stalled(NODE_ROUNDS)
            finally:  # also when the search closes the node
                side = node.least[slots.cell_of(node.parent_slot)] >= slots.power_of(node.parent_slot)
                gain = min(rounds.bound, incumbent.cost) - self.bound
                self.pseudo_costs.note(node.parent_slot, side, gain, self.lp_values, incumbent.field)
        node.bounder = Relaxation(rounds, self.pseudo_costs)

    def from_scratch(self, rounds: Rounds, field: Field) -> Iterator[Round]:
        """Begin with one tree. One-way, add trees to far buildings when that stalls, and keep them if they help."""
        rounds.add_trees([field.root], 1)
        roots = farthest_first(field, field.root)[1 : self.trees]
        patience = THIN_ROUNDS if is_thin(field) else FIRST_ROUNDS
        yield from rounds.until_stalled(ROOT_ROUNDS if field.is_symmetric else patience)
        if not field.is_symmetric and rounds.gap() > GAP_WORTH_A_TREE:
            alone, gap = (rounds.solution, rounds.lp_values), rounds.gap()
            rounds.add_trees(roots, OWN_SHARE * rounds.unit() / field.tower_cost[1] / (1 + len(roots)))
            yield from rounds.until_stalled(ROOT_ROUNDS)
            if rounds.gap() > (1 - TREES_GAIN) * gap > 0:
                rounds.solution, rounds.lp_values = alone

    def split_slot(self, node: Node, guess: bytes) -> int | None:
        assert self.lp_values is not None  # rounds stall only after a solve
        return self.pseudo_costs.choose(node.open_slots(), self.lp_values, node.columns.field)

    def synchronise(self) -> None:
        self.pseudo_costs.learn()


class Rounds:
    """The work at one node. Most rounds price only a *core* of cheap columns, which gives an estimate but no bound."""

    def __init__(self, start: Relaxation, node: Node, incumbent: Incumbent, effort: Effort) -> None:
        self.solution, self.lp_values, self.bound = start.solution, start.lp_values, start.bound
        self.node, self.incumbent, self.effort = node, incumbent, effort
        self.own_share = 0.0
        self.count, self.control = 0, StepControl(is_root=not node.depth)

    def gap(self) -> float:
        return self.incumbent.field.dearest_below(self.incumbent.cost) - self.bound

    def unit(self) -> float:
        """A typical price: that of a tower, until the gap shows that only smaller differences matter."""
        return min(self.incumbent.field.tower_cost[1], max(self.gap(), LEAST_UNIT))

    def stake(self) -> float:
        """The part of the gap that branching could close, against which gains are measured."""
        return min(self.gap(), STAKE * self.unit())

    def add_trees(self, roots: list[int], share: float) -> None:
        self.own_share = share if self.solution.roots else 0
        self.solution = self.solution.with_trees(roots, share, self.node.columns, self.node.least, self.effort)

    def pricing(self, columns: Columns) -> Pricing:
        return Pricing(columns, self.node.least, self.solution.roots, self.effort)

    def until_stalled(self, patience: int) -> Iterator[Round]:
        node, effort = self.node, self.effort
        estimates: list[float] = []
        full, start, has_stalled, has_promised = self.pricing(node.columns), 0.0, False, False
        while True:
            began, potentials = effort.steps, self.solution.potentials(node.least)
            full = full if full.dual.columns is node.columns else self.pricing(node.columns)
            dual = full.charge(potentials, self.solution.cuts)
            self.bound = max(self.bound, dual.total / dual.unit)
            start = start if estimates else self.bound
            yield dual, self.lp_values
            if has_stalled and (self.is_near(dual.total / dual.unit, estimates[-1]) or len(estimates) > patience):
                return
            core = self.pricing(core_of(full, self.solution, CORE * self.unit() ** 0.5))
            core.charge(potentials, self.solution.cuts)
            due = effort.steps + (effort.steps - began) / FULL_SHARE
            while True:
                self.solve(core, potentials, full, self.steps_after(len(estimates)))
                potentials = self.solution.potentials(node.least)
                dual = core.charge(potentials, self.solution.cuts)
                estimates.append(dual.total / dual.unit)
                has_stalled = len(estimates) > patience or self.has_stalled(estimates, start)
                has_promised = dual.bound() >= self.incumbent.cost and not has_promised
                if has_stalled or has_promised or effort.steps >= due:
                    break
                yield None, self.lp_values

    def is_fading(self) -> bool:
        return self.own_share * self.incumbent.field.tower_cost[1] > FADED * self.unit()

    def is_near(self, value: float, aim: float) -> bool:
        return value >= aim - SLIP * self.stake()

    def has_stalled(self, estimates: list[float], start: float) -> bool:
        """Estimates fall at first, when the programme has changed, and must have time to come back."""
        window, least_gain = (NODE_WINDOW, NODE_GAIN) if self.node.depth else (ROOT_WINDOW, ROOT_GAIN)
        if len(estimates) <= window or self.is_fading() or not self.is_near(estimates[-1], start):
            return False
        if not self.node.depth and not self.is_near(min(estimates[-STEADY:]), max(estimates)):
            return False
        return max(estimates[-window:]) - estimates[-1 - window] <= least_gain * self.stake()

    def steps_after(self, rounds: int) -> int:
        is_warm = self.node.depth or self.incumbent.field.is_symmetric
        return STEPS if is_warm else min(STEPS, FIRST_STEPS + MORE_STEPS * rounds)

    def solve(self, core: Pricing, potentials: Potentials, full: Pricing, steps: int) -> None:
        field, estimate = self.incumbent.field, core.dual.total / core.dual.unit
        programme = Programme(core, potentials, self.solution, self.unit(), self.own_share)
        limits = self.control.limits(self.unit(), field.tower_cost[1])
        programme.pdhg.run(steps, round(AVERAGED * steps), *limits, self.effort)
        self.lp_values = programme.lp_values()
        self.solution = programme.result(self.lp_values)
        if not field.is_symmetric and self.count % ROUNDS_A_SEPARATION == 0:
            Separation(full.dual.cut, self.lp_values, programme.highest).add_violated(self.solution.cuts)
        self.control.note(estimate, is_short=not self.is_near(programme.cost(), max(self.bound, estimate)))
        if self.is_fading() or not self.count:
            self.control.forget()
        self.count, self.own_share = self.count + 1, self.own_share * FADING
