"""What a field past contest size gets, from the quickest method to the strongest."""

from __future__ import annotations

from collections.abc import Iterator

from exactgrid.towers.solver.bounds.ascent import DualAscent
from exactgrid.towers.solver.search.tree import Search

ASCENT_STEPS = 20_000_000  # before the linear programme takes over
QUICK_CELLS = 400  # up to here, dual ascent is tried even before the dynamic programmes
WINDOW_CELLS = 100  # the least field that gets windows
TWO_TREE_CELLS = 600  # up to here, one-way has more to gain from quick nodes than from a better root
WORKERS = 8


def prove(search: Search, two_way: Search | None = None) -> Iterator[None]:
    """A one-way search may be given the `two_way` search of its field, to get layouts from."""
    field = search.field
    if field.cells <= QUICK_CELLS:
        yield from search.explore(DualAscent(), steps=ASCENT_STEPS)
    if search.is_proven():
        return
    from exactgrid.towers.solver.bounds.line import cheapest_line, is_line
    from exactgrid.towers.solver.bounds.lp.relaxation import Relaxation, is_thin
    from exactgrid.towers.solver.bounds.lp.solution import farthest_first
    from exactgrid.towers.solver.bounds.subsets import cheapest_tree, has_few_buildings
    from exactgrid.towers.solver.search.primal import NeighbourhoodSearch, TwoWayHeuristic

    if is_line(field):
        search.accept(*cheapest_line(field, search.workers[0].effort))
    elif has_few_buildings(two_way.field if two_way else field):
        if two_way and not field.is_symmetric:
            two_way.accept(*cheapest_tree(two_way.field, field.root, search.pool, search.check))
            search.incumbent.offer(two_way.incumbent.powers)
        for root in [field.root] if field.is_symmetric else field.buildings:
            if has_few_buildings(field) and not search.is_proven():
                search.accept(*cheapest_tree(field, root, search.pool, search.check))
    yield
    if field.cells > QUICK_CELLS:
        yield from search.explore(DualAscent(), steps=ASCENT_STEPS)
    if field.cells >= WINDOW_CELLS:
        search.heuristics.append(NeighbourhoodSearch(search.incumbent.copy(), search.check))
    if two_way and not field.is_symmetric:
        search.heuristics.append(TwoWayHeuristic(search.incumbent.copy(), two_way, prove(two_way)))
    bounder = Relaxation()
    if not field.is_symmetric and (field.cells <= TWO_TREE_CELLS or is_thin(field)):
        search.restart(root=farthest_first(field, field.root)[1])  # so that two trees run against each other everywhere
        bounder = Relaxation(trees=2)
    yield from search.explore(bounder, WORKERS)
