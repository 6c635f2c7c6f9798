"""Kinds of towers input, each named for what it breaks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import isqrt

from exactgrid.core.errors import InputError, require
from exactgrid.testgen.generating import RandomSource, Unfit
from exactgrid.towers.problem import CONTEST, MAX_CELLS, Problem, check_size
from exactgrid.towers.solver.method import solve
from exactgrid.towers.testgen.generator import field, mixed, shapes

Range = tuple[int, int]
MAX_DRAWS = 3000


def legal_shapes(rng: RandomSource) -> list[tuple[int, int]]:
    return shapes(rng.limits.rows, rng.limits.columns, rng.limits.cells)


def shape(rng: RandomSource, fits: Callable[[int, int], bool]) -> tuple[int, int]:
    """A legal shape that suits the kind. Sizes that were asked for come first, even if they make it a larger one."""
    rows, columns, buildings = rng.sizes.get("rows"), rng.sizes.get("columns"), rng.sizes.get("buildings", 2)
    legal = [(n, m) for n, m in legal_shapes(rng) if rows in (None, n) and columns in (None, m) and n * m >= buildings]
    suitable = [(n, m) for n, m in legal if fits(n, m)]
    if not suitable and not rng.sizes:
        raise Unfit
    if options := suitable or legal:
        return options[rng.size("shape", 0, len(options) - 1)]
    require("buildings", buildings, 2, MAX_CELLS)
    side = max(CONTEST.rows, -(-buildings // (rows or columns or isqrt(buildings) or 1)))
    height, width = rng.sides((side, side), (side, side), MAX_CELLS)
    check_size(height, width)
    return height, width


def build(
    rng: RandomSource,
    fits: Callable[[int, int], bool] = lambda *_: True,
    buildings: Range | None = None,
    base_cost: Range | None = None,
    first_cells: Callable[[int, int], Iterable[int]] = lambda *_: (),
) -> Problem:
    """`first_cells(height, width)` places buildings, before the rest go anywhere."""
    height, width = shape(rng, fits)
    cells = height * width
    fewest, most = buildings or (2, rng.limits.cells)
    count = rng.randint(min(fewest, cells), min(most, cells))
    count = require("buildings", rng.sizes.get("buildings", count), 2, cells)
    chosen = list(dict.fromkeys([*first_cells(height, width), *rng.sample(range(cells), count)]))[:count]
    highest = rng.limits.base_cost
    cheapest, dearest = base_cost or rng.choice([(1, 5), (1, 30), (1, highest)])
    if not 1 <= cheapest <= highest:
        raise Unfit
    cost = rng.randint(cheapest, min(dearest, highest))
    return Problem(field(height, width, chosen), rng.sizes.get("base_cost", cost))


def first_that(holds: Callable[[Problem], bool], draw: Callable[[], Problem]) -> Problem:
    for _ in range(MAX_DRAWS):
        problem = draw()
        if len(problem.rows.cells) > CONTEST.cells:
            raise InputError(f"this kind is found by solving, so it takes fields of at most {CONTEST.cells} cells")
        if holds(problem):
            return problem
    raise InputError("found no field of this kind with these sizes")


def random(rng: RandomSource) -> Problem:
    """any shape, buildings and cost"""
    return build(rng, buildings=(2, rng.choice([4, 8, 8, rng.limits.cells])))


def smallest(rng: RandomSource) -> Problem:
    """two cells"""
    return build(rng, lambda n, m: n * m == 2)


def largest(rng: RandomSource) -> Problem:
    """the most cells, and few enough buildings to leave many choices"""
    most = max((n * m for n, m in legal_shapes(rng)), default=0)
    return build(rng, lambda n, m: n * m == most, buildings=(3, 10))


def full(rng: RandomSource) -> Problem:
    """a building on every cell"""
    return build(rng, buildings=(2**31, 2**31))


def line(rng: RandomSource) -> Problem:
    """one row or one column"""
    return build(rng, lambda n, m: min(n, m) == 1, buildings=(2, 5))


def relays_needed(rng: RandomSource) -> Problem:
    """two buildings out of each other's reach"""
    return build(rng, lambda n, m: max(n, m) > 10, buildings=(2, 2), first_cells=lambda n, m: (0, n * m - 1))


def cheap_towers(rng: RandomSource) -> Problem:
    """a low base cost, so that chains of weak relays win"""
    return build(rng, lambda n, m: n * m >= 12, buildings=(2, 6), base_cost=(1, 4))


def dear_towers(rng: RandomSource) -> Problem:
    """a high base cost, so that strong towers win"""
    return build(rng, lambda n, m: n * m >= 12, buildings=(2, 6), base_cost=(60, rng.limits.base_cost))


def power_9_needed(rng: RandomSource) -> Problem:
    """the cheapest layout uses the highest power"""

    def ends(height: int, width: int) -> tuple[int, int]:
        return 0, min(9, width - 1) if width > height else min(9, height - 1) * width

    def has_power_9(problem: Problem) -> bool:
        return any(9 in row for row in solve(problem).powers)

    costs = (CONTEST.base_cost - 3, rng.limits.base_cost)
    return first_that(
        has_power_9, lambda: build(rng, lambda n, m: max(n, m) > 9 and n * m <= CONTEST.cells, (2, 3), costs, ends)
    )


def on_boundary(rng: RandomSource) -> Problem:
    """two buildings exactly 5 apart, by 3 one way and 4 the other"""

    def ends(height: int, width: int) -> tuple[int, int]:
        down, across = (3, 4) if width > 4 else (4, 3)
        down, across = min(down, height - 1), min(across, width - 1)
        return rng.choice([(0, down * width + across), (across, down * width)])

    return build(rng, lambda n, m: min(n, m) > 3 and max(n, m) > 4, (2, 3), (30, rng.limits.base_cost), ends)


def rules_differ(rng: RandomSource) -> Problem:
    """one-way links allow a cheaper layout than two-way links"""
    return first_that(
        lambda problem: solve(problem, "one-way").cost < solve(problem, "two-way").cost,
        lambda: build(
            rng, lambda n, m: min(n, m) > 1 and 15 <= n * m <= CONTEST.cells, (4, 7), (20, rng.limits.base_cost)
        ),
    )


def patterned(rng: RandomSource) -> Problem:
    """buildings in a lattice, rings, clusters or another pattern"""
    return mixed(rng.overriding(shape="fullest", layout="pattern"))


def far_clusters(rng: RandomSource) -> Problem:
    """a knot of buildings at each of two opposite corners"""
    return mixed(rng.overriding(shape="fullest", layout="far-clusters"))


def pair(rng: RandomSource) -> Problem:
    """two buildings on or just past the edge of a power's circle, and towers too dear to relay"""
    down, across = rng.sizes.get("down"), rng.sizes.get("across")
    if down is None or across is None:
        height, width = shape(rng, lambda n, m: is_near_circle(n - 1, m - 1))
        down, across = height - 1, rng.choice([1, -1]) * (width - 1)
    height, width = down + 1, abs(across) + 1
    ends = [0, height * width - 1] if across >= 0 else [width - 1, down * width]
    return Problem(field(height, width, ends), rng.sizes.get("base_cost", rng.limits.base_cost))


def is_near_circle(down: int, across: int) -> bool:
    return any(down * down + across * across - power * power in (0, 1) for power in range(1, 10))
