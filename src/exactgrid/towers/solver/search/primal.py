"""Primal heuristics that look for layouts beside a search, each by smaller searches of its own."""

from collections.abc import Callable, Iterator
from random import Random

from exactgrid.core.compute.threads import ThreadPool
from exactgrid.towers.solver.bounds.ascent import DualAscent
from exactgrid.towers.solver.heuristics.subproblem import Subproblem
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.search.tree import Search

FIRST_CELLS, FEWEST_CELLS, MOST_CELLS = 80, 40, 400  # in a window
WINDOW_STEPS = 15_000_000
GROWTH, SHRINKAGE = 1.05, 0.9  # of the next window, after one that was solved within its steps or was not


class NeighbourhoodSearch:
    """Large-neighbourhood search: solves one random window after another exactly, or as far as its steps go.

    An equally cheap layout is kept too.
    """

    def __init__(self, incumbent: Incumbent, check: Callable[[], object]) -> None:
        self.incumbent, self.field = incumbent, incumbent.field
        self.effort = Effort(check)
        self.allowance = 0
        self.powers = incumbent.powers
        self.cells: float = FIRST_CELLS
        self.random = Random(1).random  # the one method whose numbers Python promises to keep
        self.height, self.width = len(set(self.field.row_of)), len(set(self.field.column_of))

    def work(self, steps: int) -> None:
        self.allowance += steps
        while self.effort.steps < self.allowance:
            self.powers = min(self.powers, self.incumbent.powers, key=self.field.cost)
            subproblem = Subproblem(self.field, self.powers, self.next_window(), self.effort)
            rival = Incumbent(subproblem.field, subproblem.powers)
            rival.cost += 1
            search = Search(rival, self.effort.check, ThreadPool(1), seed=1 + int(self.random() * 2**30))
            search.guess()
            for _ in search.explore(DualAscent(), steps=WINDOW_STEPS):
                pass
            self.cells = min(max(FEWEST_CELLS, self.cells * (GROWTH if search.is_proven() else SHRINKAGE)), MOST_CELLS)
            self.effort.spend(search.steps())
            self.powers = subproblem.pasted(rival.powers)
            self.incumbent.offer(self.powers)

    def next_window(self) -> list[int]:
        height = min(self.height, max(round(self.cells**0.5), int(self.cells / self.width)))
        width = min(self.width, round(self.cells / height))
        rows, columns = self.span(height, self.height), self.span(width, self.width)
        return [row * self.width + column for row in rows for column in columns]

    def span(self, size: int, whole: int) -> range:
        start = min(max(0, int(self.random() * whole) - size // 2), whole - size)
        return range(start, start + size)


class TwoWayHeuristic:
    """Runs a two-way search, whose layouts are valid one-way, for as long as it might find a cheaper one."""

    def __init__(self, incumbent: Incumbent, search: Search, barriers: Iterator[None]) -> None:
        self.incumbent, self.search, self.barriers = incumbent, search, barriers
        self.allowance = search.steps()
        search.pool = ThreadPool(1)

    def work(self, steps: int) -> None:
        self.allowance += steps
        while self.search.steps() < self.allowance and self.search.lower_bound() < self.incumbent.cost:
            next(self.barriers, None)
            self.incumbent.offer(self.search.best().powers)
