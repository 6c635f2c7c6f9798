"""Find a cheapest layout and prove it, by branch and bound on a directed Steiner tree formulation.

The whole method is here, in the order that it runs. Each stage is a generator, which pauses so that `solve` can stop.
`Search.explore` is the branch and bound, and takes the bound to use. model/__init__.py has the words.
"""

from collections.abc import Callable, Iterator

from exactgrid.towers.answer import Layout
from exactgrid.towers.problem import CONTEST_CELLS, Problem
from exactgrid.towers.solver.bounds.ascent import DualAscent
from exactgrid.towers.solver.search.state import SolverState, TimeIsUp
from exactgrid.towers.solver.search.tree import Search
lazy from exactgrid.towers.answer import AnyLayout
lazy from exactgrid.towers.solver.bounds.line import cheapest_line, is_line
lazy from exactgrid.towers.solver.bounds.lp.relaxation import Relaxation, is_thin
lazy from exactgrid.towers.solver.bounds.lp.solution import farthest_first
lazy from exactgrid.towers.solver.bounds.subsets import cheapest_tree, has_few_buildings

ASCENT_STEPS = 20_000_000  # before the linear programme takes over
QUICK_CELLS = 400  # up to here, dual ascent is tried even before the dynamic programmes
TWO_TREE_CELLS = 600  # up to here, one-way has more to gain from quick nodes than from a better root
WORKERS = 8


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
        yield from prove_large(search, None if state.two_way else two_way)


def prove_large(search: Search, two_way: Search | None) -> Iterator[None]:
    """From the quickest bound to the strongest. With few buildings, one-way starts from the `two_way` optimum."""
    field = search.field
    if field.cells <= QUICK_CELLS:
        yield from search.explore(DualAscent(), steps=ASCENT_STEPS)
    if search.is_proven():
        return
    try_dynamic_programmes(search, two_way)
    yield
    if field.cells > QUICK_CELLS:
        yield from search.explore(DualAscent(), steps=ASCENT_STEPS)
    if not field.is_symmetric and not search.is_proven():
        search.add_population()
    relaxation = Relaxation()
    if not field.is_symmetric and (field.cells <= TWO_TREE_CELLS or is_thin(field)):
        search.restart(root=farthest_first(field, field.root)[1])  # two opposed trees bound nearly as well as four
        relaxation = Relaxation(trees=2)
    yield from search.explore(relaxation, WORKERS)


def try_dynamic_programmes(search: Search, two_way: Search | None) -> None:
    """One solves a single line of cells. The other goes over the subsets of a few buildings."""
    field = search.field
    if is_line(field):
        search.accept(*cheapest_line(field, search.workers[0].effort))
    elif has_few_buildings(two_way.field if two_way else field):
        if two_way and not field.is_symmetric:
            two_way.accept(*cheapest_tree(two_way.field, field.root, search.pool, search.check))
            search.incumbent.offer(two_way.incumbent.powers)
        for root in [field.root] if field.is_symmetric else field.buildings:
            if has_few_buildings(field) and not search.is_proven():
                search.accept(*cheapest_tree(field, root, search.pool, search.check))
