"""The searches that judging a layout may need."""

from time import monotonic

from exactgrid.towers.answer import Layout
from exactgrid.towers.problem import CONTEST_CELLS, Problem, other_rule
from exactgrid.towers.solver.method import solve

COURTESY_SECONDS = 0.5  # to spend, past contest size, on a search that can only improve a report


class Decided(Exception):
    """Ends a search that has shown enough."""


class Referee:
    def __init__(self, problem: Problem, links: str, time_limit: float | None = None) -> None:
        self.problem, self.links, self.time_limit = problem, links, time_limit
        self.is_small = len(problem.rows.cells) <= CONTEST_CELLS

    def challenge(self, cost: int) -> Layout:
        """Search until a layout is cheaper than `cost`, or none can be, or the time is up."""
        patience = monotonic() + COURTESY_SECONDS

        def watch(layout: Layout) -> None:
            if layout.lower_bound >= cost or (layout.cost < cost and monotonic() > patience):
                raise Decided(layout)

        try:
            return solve(self.problem, self.links, self.time_limit, None if self.is_small else watch)
        except Decided as decided:
            layout: Layout = decided.args[0]
            return layout

    def quick_optimum(self, links: str) -> Layout | None:
        layout = solve(self.problem, links, None if self.is_small else COURTESY_SECONDS)
        return layout if layout.proven else None

    def other_rule_hint(self, cost: int) -> str:
        other = other_rule(self.links)
        optimum = self.quick_optimum(other)
        hint = f" ({cost} is the {other} optimum); the statement is ambiguous, and --links {other} chooses that rule"
        return hint if optimum and optimum.cost == cost else ""
