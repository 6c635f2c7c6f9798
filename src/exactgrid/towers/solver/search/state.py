"""One call of `solve`: the box that it searches, its clock, and the best layout and bound so far."""

from _thread import get_ident
from collections.abc import Callable
from time import monotonic

from exactgrid.core.compute.threads import ThreadPool
from exactgrid.core.errors import require_amount, require_seconds
from exactgrid.towers.answer import Layout
from exactgrid.towers.problem import Problem, is_two_way
from exactgrid.towers.solver.model.effort import Effort
from exactgrid.towers.solver.model.field import Field, Rings, grid_rings
from exactgrid.towers.solver.model.incumbent import Incumbent
from exactgrid.towers.solver.search.tree import Search
lazy from exactgrid.towers.answer import AnyLayout
lazy from exactgrid.towers.solver.search.start import boxed_start

LEAST_SECONDS = 0.1  # even a time limit of 0 leaves this long to find a sensible layout
PROGRESS_SECONDS = 0.05


class TimeIsUp(Exception):
    pass


class SolverState:
    """Searches only the least box around the buildings: moving a tower onto that box lengthens no link."""

    def __init__(
        self,
        problem: Problem,
        links: str,
        time_limit: float | None,
        progress: Callable[[Layout], object] | None,
        threads: int | None,
        gap: float | None,
        start: AnyLayout | None,
    ) -> None:
        self.problem = problem
        self.links = links
        self.two_way = is_two_way(links)
        seconds = float("inf") if time_limit is None else require_seconds("the time limit", time_limit)
        self.deadline = monotonic() + max(seconds, LEAST_SECONDS)
        self.progress, self.progress_due = progress, 0.0
        self.pool, self.caller = ThreadPool(threads, while_waiting=self.check), get_ident()
        width = problem.rows.width
        rows, columns = zip(*(divmod(cell, width) for cell in problem.buildings))
        self.rows, self.columns = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
        self.places = [(row, column) for row in self.rows for column in self.columns]
        self.least = bytes(problem.rows.cells[row * width + column] == ord("*") for row, column in self.places)
        self.gap = 0 if gap is None else require_amount("the gap", gap, "a percentage")
        self.start = b"\x01" * len(self.places)
        if start is not None:
            boxed = boxed_start(problem, links, start, self.rows, self.columns)
            self.start = min(boxed, self.start, key=problem.cost)
        self.rings: Rings | None = None
        self.search: Search | None = None

    def begin(self, two_way: bool) -> Search:
        """A new search, with its first guess made. It takes over the best layout, if that is valid under its rule."""
        self.rings = self.rings or grid_rings(len(self.rows), len(self.columns), Effort(self.check))
        field = Field(self.places, self.least, self.problem.base_cost, two_way, self.rings)
        incumbent = Incumbent(field, b"\x01" * field.cells)
        incumbent.offer(self.best_powers())
        self.search = Search(incumbent, self.check, self.pool)
        self.search.guess()
        return self.search

    def is_near_enough(self) -> bool:
        self.check()
        return self.gap > 0 and 100 * self.problem.cost(self.best_powers()) <= (100 + self.gap) * self.lower_bound()

    def check(self) -> None:
        self.pool.check()
        now = monotonic()
        if now >= self.deadline:
            raise TimeIsUp
        if self.progress is not None and now >= self.progress_due and get_ident() == self.caller:
            self.progress_due = now + PROGRESS_SECONDS
            self.progress(self.layout())

    def best_powers(self) -> bytes:
        return min(self.search.best().powers if self.search else self.start, self.start, key=self.problem.cost)

    def lower_bound(self) -> int:
        if self.search and self.search.field.two_way == self.two_way:
            return self.search.lower_bound()
        return self.problem.cost(self.least)

    def layout(self) -> Layout:
        bound = self.lower_bound()  # first, since another thread may go on to raise it past the layout's cost
        rows = [[0] * self.problem.rows.width for _ in range(self.problem.rows.height)]
        for (row, column), power in zip(self.places, self.best_powers()):
            rows[row][column] = power
        return Layout(self.problem, rows, bound, self.links)
