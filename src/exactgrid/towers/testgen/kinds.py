"""Kinds of towers input: presets of the generator, each named for what it breaks."""

from collections.abc import Callable, Sequence

from exactgrid.core.errors import InputError
from exactgrid.testgen.generating import RandomSource, Unfit
from exactgrid.towers.problem import CONTEST, MAX_CELLS, Problem
from exactgrid.towers.solver.method import solve
from exactgrid.towers.testgen.generator import draw_shape, mixed, shapes

MAX_DRAWS = 3000


def scattered(
    rng: RandomSource,
    suits: Callable[[int, int], bool],
    buildings: tuple[int, int],
    costs: tuple[int, int] | None = None,
    first_cells: Callable[[int, int], Sequence[int]] = lambda *_: (),
) -> Problem:
    """Any shape that suits, with numbers drawn evenly. `first_cells(height, width)` places buildings before chance."""
    highest = rng.limits.base_cost
    cheapest, dearest = costs or (1, rng.choice([5, 30, highest]))
    if cheapest > highest:
        raise Unfit
    rng.overriding(buildings=rng.randint(*buildings), base_cost=rng.randint(cheapest, min(dearest, highest)))
    return mixed(rng.overriding(shape="any"), suits, first_cells)


def first_that(holds: Callable[[Problem], bool], rng: RandomSource, draw: Callable[[], Problem]) -> Problem:
    fixed = rng.sizes
    for _ in range(MAX_DRAWS):
        rng.sizes = dict(fixed)
        problem = draw()
        if len(problem.rows.cells) > CONTEST.cells:
            raise InputError(f"this kind is found by solving, so it takes fields of at most {CONTEST.cells} cells")
        if holds(problem):
            return problem
    raise InputError("found no field of this kind with these sizes")


def random(rng: RandomSource) -> Problem:
    """any shape, buildings and cost"""
    return scattered(rng, lambda *_: True, (2, rng.choice([4, 8, 8, max(2, rng.limits.cells)])))


def smallest(rng: RandomSource) -> Problem:
    """two cells"""
    return scattered(rng, lambda n, m: n * m == 2, (2, 2))


def largest(rng: RandomSource) -> Problem:
    """the most cells, and few enough buildings to leave many choices"""
    most = max((n * m for n, m in shapes(rng.limits.rows, rng.limits.columns, rng.limits.cells)), default=0)
    return scattered(rng, lambda n, m: n * m == most, (3, 10))


def full(rng: RandomSource) -> Problem:
    """a building on every cell"""
    return random(rng.overriding(buildings=MAX_CELLS))


def line(rng: RandomSource) -> Problem:
    """one row or one column"""
    return scattered(rng, lambda n, m: min(n, m) == 1, (2, 5))


def relays_needed(rng: RandomSource) -> Problem:
    """two buildings out of each other's reach"""
    return scattered(rng, lambda n, m: max(n, m) > 10, (2, 2), first_cells=lambda n, m: (0, n * m - 1))


def cheap_towers(rng: RandomSource) -> Problem:
    """a low base cost, so that chains of weak relays win"""
    return scattered(rng, lambda n, m: n * m >= 12, (2, 6), (1, 4))


def dear_towers(rng: RandomSource) -> Problem:
    """a high base cost, so that strong towers win"""
    return scattered(rng, lambda n, m: n * m >= 12, (2, 6), (60, rng.limits.base_cost))


def power_9_needed(rng: RandomSource) -> Problem:
    """the cheapest layout uses the highest power"""

    def ends(height: int, width: int) -> tuple[int, int]:
        return 0, min(9, width - 1) if width > height else min(9, height - 1) * width

    costs = (CONTEST.base_cost - 3, rng.limits.base_cost)
    return first_that(
        lambda problem: any(9 in row for row in solve(problem).powers),
        rng,
        lambda: scattered(rng, lambda n, m: max(n, m) > 9 and n * m <= CONTEST.cells, (2, 3), costs, ends),
    )


def on_boundary(rng: RandomSource) -> Problem:
    """two buildings exactly 5 apart, by 3 one way and 4 the other"""

    def ends(height: int, width: int) -> tuple[int, int]:
        down, across = (3, 4) if width > 4 else (4, 3)
        down, across = min(down, height - 1), min(across, width - 1)
        return rng.choice([(0, down * width + across), (across, down * width)])

    return scattered(rng, lambda n, m: min(n, m) > 3 and max(n, m) > 4, (2, 3), (30, rng.limits.base_cost), ends)


def rules_differ(rng: RandomSource) -> Problem:
    """one-way links allow a cheaper layout than two-way links"""
    costs = (20, rng.limits.base_cost)
    return first_that(
        lambda problem: solve(problem, "one-way").cost < solve(problem, "two-way").cost,
        rng,
        lambda: scattered(rng, lambda n, m: min(n, m) > 1 and 15 <= n * m <= CONTEST.cells, (4, 7), costs),
    )


def patterned(rng: RandomSource) -> Problem:
    """buildings in a lattice, rings, clusters or another pattern"""
    return mixed(rng.overriding(shape="fullest", layout="pattern"))


def far_clusters(rng: RandomSource) -> Problem:
    """a knot of buildings at each of two opposite corners"""
    return mixed(rng.overriding(shape="fullest", layout="far-clusters"))


def pair(rng: RandomSource) -> Problem:
    """two buildings on or just past the edge of a power's circle, and towers too dear to relay"""
    height, width = draw_shape(rng.overriding(shape="any"), lambda n, m: is_near_circle(n - 1, m - 1))
    ends = rng.pick_from("slope", {"falling": (0, height * width - 1), "rising": (width - 1, (height - 1) * width)})
    rng.overriding(rows=height, columns=width, buildings=2, base_cost=rng.limits.base_cost)
    return mixed(rng, first_cells=lambda *_: ends)


def is_near_circle(down: int, across: int) -> bool:
    return any(down * down + across * across - power * power in (0, 1) for power in range(1, 10))
