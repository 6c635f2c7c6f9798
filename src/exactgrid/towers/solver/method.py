"""Find a cheapest layout and prove it. `stages` is the whole method, and model/__init__.py has its words."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from exactgrid.towers.answer import Layout
from exactgrid.towers.problem import CONTEST_CELLS, Problem
from exactgrid.towers.solver.bounds.ascent import DualAscent
from exactgrid.towers.solver.search.state import SolverState, TimeIsUp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.answer import AnyLayout


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped `solve`. `layout` is the best valid layout that it had found."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.summary())
        self.layout = layout


class OutOfMemory(MemoryError):
    """`solve` ran out of memory. `layout` is the best valid layout that it had found."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout.summary())
        self.layout = layout


def solve(
    problem: Problem,
    links: str = "one-way",
    time_limit: float | None = None,
    progress: Callable[[Layout], object] | None = None,
    *,
    threads: int | None = None,
    gap: float | None = None,
    start: AnyLayout | None = None,
) -> Layout:
    """A cheapest layout under the link rule "one-way" or "two-way". The time can grow exponentially with the field.

    After `time_limit` seconds, or once the cost is within `gap` percent of the bound, it returns the best layout so
    far, which may not be `proven`. It is never dearer than `start`, a valid layout in any form. With no time limit,
    the layout is the same on every run and for any number of `threads`. At contest size, a one-way layout is valid
    two-way as well whenever that costs nothing. `progress(layout)` is given the best layout so far now and then.
    Ctrl-C raises `Interrupted` and a lack of memory `OutOfMemory`, each with the best layout so far.

    >>> layout = solve(Problem(["..*", "...", "*.."], base_cost=4))
    >>> layout.cost, layout.lower_bound, layout.proven
    (24, 24, True)
    """
    Problem.require(problem)
    state = SolverState(problem, links, time_limit, progress, threads, gap, start)
    try:
        try:
            for _ in stages(state):
                if state.is_near_enough():
                    break
        except TimeIsUp:
            pass
        return state.layout()
    except KeyboardInterrupt:
        raise Interrupted(state.layout()) from None
    except MemoryError as error:
        error.__traceback__ = None  # frees the tables of the search
        raise OutOfMemory(state.layout()) from None


def stages(state: SolverState) -> Iterator[None]:
    """A one-way search starts from a two-way layout, and gives it up only for a cheaper one."""
    is_small = len(state.problem.rows.cells) <= CONTEST_CELLS
    search = two_way = state.begin(two_way=True)
    if is_small:
        yield from search.explore(DualAscent())
    if not state.two_way:
        search = state.begin(two_way=False)
    if is_small:
        yield from search.explore(DualAscent())
    else:
        from exactgrid.towers.solver.search.large import prove

        yield from prove(search, None if state.two_way else two_way)
