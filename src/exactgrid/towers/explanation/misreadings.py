"""The usual wrong reading of towers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from exactgrid.present.misreadings import Fit, Misreading
from exactgrid.towers.problem import LINK_RULES, Problem, other_rule
from exactgrid.towers.rules import Network, read_powers
from exactgrid.towers.solver.method import solve

SEARCH_SECONDS = 1
NEEDS = {"one-way": "only the sender to reach the receiver", "two-way": "both towers to reach each other"}


@lru_cache(maxsize=256)
def optimum(problem: Problem, links: str) -> int | None:
    layout = solve(problem, links, SEARCH_SECONDS)
    return layout.cost if layout.proven else None


def the_other_link_rule(links: str) -> Misreading[Problem]:
    """Any cheapest layout under that rule fits it."""
    other = other_rule(links)

    def shows_on(problem: Problem) -> bool:
        return len({optimum(problem, rule) for rule in LINK_RULES} - {None}) == 2

    def fits(runs: Sequence[tuple[Problem, str]]) -> Iterator[Fit]:
        for index, (problem, output) in enumerate(runs):
            powers, cost = read_powers(output), optimum(problem, other)
            is_open = cost is None and index > 0
            if Network(problem, powers, other).fault() or not (is_open or problem.cost(powers) == cost):
                return
        cause = f"the program's links are {other}, which needs {NEEDS[other]}, but {links} needs {NEEDS[links]}"
        cause += f"; the statement is ambiguous, and --links {other} chooses that rule"
        yield Fit(cause, sum(shows_on(problem) for problem, _ in runs))

    return Misreading("the other link rule", shows_on, fits)
