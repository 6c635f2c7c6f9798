"""Draw a field's shape, its buildings and its base cost, each without regard to the others."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import isqrt

from exactgrid.core.errors import require
from exactgrid.testgen.generating import ANY_SIZE, LARGEST, RandomSource, Unfit, into_rows
from exactgrid.testgen.patterns import distinct_images, every_grid, pattern
from exactgrid.towers.problem import CONTEST, MAX_CELLS, Problem, check_size

Shape = tuple[int, int]
NOTABLE_COSTS = (3, 4, 7, 8, 17, 31, 40, 49, 71, 81, 82)  # where one more tower starts to pay on a straight line
CELLS_BY_SCALE = ((0.03, 10), (0.06, 16), (ANY_SIZE, CONTEST.cells))  # the most cells, below each scale
TINY_SHAPES = ((1, 2), (1, 3), (2, 2), (1, 4), (1, 5), (2, 3), (1, 6), (1, 7), (2, 4), (1, 8), (3, 3))


@cache
def shapes(rows: int, columns: int, cells: int) -> list[Shape]:
    """All within these limits, the fewest cells first."""
    found = [(n, m) for n in range(1, min(rows, cells) + 1) for m in range(1, min(columns, cells // n) + 1)]
    return sorted(found[1:], key=lambda shape: shape[0] * shape[1])


@cache
def fullest_shapes(rows: int, columns: int, cells: int) -> list[Shape]:
    """Those that have no room for another row or column."""
    legal = set(shapes(rows, columns, cells))
    return [(n, m) for n, m in shapes(rows, columns, cells) if not legal & {(n + 1, m), (n, m + 1)}]


def draw_shape(rng: RandomSource, suits: Callable[[int, int], bool]) -> Shape:
    """One that suits the kind. Sizes that were asked for come first, even if they take it past the limits.

    Past the contest's size a field can take long to solve, so only the largest scales go there.
    """
    limits, rows, columns = rng.limits, rng.sizes.get("rows"), rng.sizes.get("columns")
    if rows is not None and columns is not None:
        return rows, columns
    buildings = require("buildings", rng.sizes["buildings"], 2, MAX_CELLS) if "buildings" in rng.asked else 2
    cells = next((cells for scale, cells in CELLS_BY_SCALE if rng.scale < scale), limits.cells)
    is_full = rng.scale == LARGEST or rng.pick("shape", ["fullest", "any"]) == "fullest"
    scaled = (fullest_shapes if is_full else shapes)(limits.rows, limits.columns, min(cells, limits.cells))
    for pool in scaled, shapes(limits.rows, limits.columns, limits.cells):
        roomy = [(n, m) for n, m in pool if rows in (None, n) and columns in (None, m) and n * m >= buildings]
        if options := [shape for shape in roomy if suits(*shape)]:
            return rng.choice(options)
    if not rng.asked:
        raise Unfit
    if roomy:
        return rng.choice(roomy)
    side = max(CONTEST.rows, -(-buildings // (rows or columns or isqrt(buildings))))
    return rng.fitted(rng.sizes.get("rows", side), rng.sizes.get("columns", side), MAX_CELLS)


def draw_buildings(rng: RandomSource, height: int, width: int) -> Sequence[int]:
    """Cells, the ones that matter most first. Any may come twice."""
    cells = height * width
    corners = [0, cells - 1] if rng.randrange(2) else [width - 1, cells - width]

    def scattered(least: int, most: int) -> list[int]:
        return rng.sample(range(cells), min(cells, rng.randint(least, max(least, most))))

    def near(corner: int) -> list[int]:
        row, column = divmod(corner, width)
        nearest = sorted(range(cells), key=lambda cell: abs(cell // width - row) + abs(cell % width - column))
        return rng.sample(nearest[:6], min(cells, rng.randint(1, 4)))

    layouts = {
        "few": lambda: scattered(2, 4),
        "several": lambda: scattered(4, 7),
        "many": lambda: scattered(cells // 4, cells // 2),
        "crowded": lambda: scattered(cells - rng.any_magnitude(cells // 2), cells),
        "opposite-corners": lambda: corners + scattered(0, 3),
        "far-clusters": lambda: near(corners[0]) + near(corners[1]) + scattered(0, 1),
        "pattern": lambda: [cell for cell, mark in enumerate("".join(pattern(rng, height, width))) if mark == "*"],
    }
    return rng.pick_from("layout", layouts)()


def mixed(
    rng: RandomSource,
    suits: Callable[[int, int], bool] = lambda *_: True,
    first_cells: Callable[[int, int], Sequence[int]] | None = None,
) -> Problem:
    """shape, buildings and cost drawn independently, each often at an extreme"""
    height, width = draw_shape(rng, suits)
    check_size(height, width)
    chosen = list(dict.fromkeys(first_cells(height, width) if first_cells else draw_buildings(rng, height, width)))
    cells, count = height * width, rng.sizes.get("buildings", max(2, len(chosen)))
    count = require("buildings", count if "buildings" in rng.asked else min(count, cells), 2, cells)
    if len(chosen) < count:
        chosen = list(dict.fromkeys(chosen + rng.sample(range(cells), count)))
    return Problem(field(height, width, chosen[:count]), draw_cost(rng))


def draw_cost(rng: RandomSource) -> int:
    return rng.number("base_cost", 1, rng.limits.base_cost, NOTABLE_COSTS)


def field(height: int, width: int, buildings: Sequence[int]) -> list[str]:
    chosen = set(buildings)
    return into_rows("".join(["*" if cell in chosen else "." for cell in range(height * width)]), width)


def tiny(rng: RandomSource) -> Iterator[Problem]:
    """Every field of up to 8 cells or 3 x 3, with base costs of 1, 2, 3 and the highest."""
    limits = rng.limits
    for shape in TINY_SHAPES:
        for images in distinct_images(rows for rows in every_grid(*shape, ".*") if "".join(rows).count("*") > 1):
            if fitting := [rows for rows in images if len(rows) <= limits.rows and len(rows[0]) <= limits.columns]:
                yield from (Problem(rng.choice(fitting), cost) for cost in sorted({1, 2, 3, limits.base_cost}))
