"""Towers' samples and kinds, and the tests that every package and hunt holds."""

from collections.abc import Iterator

from exactgrid.core.limits import Limits
from exactgrid.testgen.generating import LARGEST, Cases, FixedCase
from exactgrid.towers.problem import CONTEST, Problem
from exactgrid.towers.testgen import kinds
from exactgrid.towers.testgen.corpus import corpus, landmark, near_landmark
from exactgrid.towers.testgen.generator import fullest_shapes, mixed, tiny

LONGEST_LINKS = ((0, 9), (9, 0), (3, 4), (3, -4), (4, 3), (4, -3))  # on a circle
SHORT_CUTS = ((2, 2), (2, -2))  # the first that take less power than a way along the grid
PAST_LINKS = ((0, 10), (10, 0), (1, 9), (9, -1))  # just past the largest


def fixed_cases(limits: Limits) -> Iterator[FixedCase[Problem]]:
    dearest = limits.base_cost
    yield FixedCase("smallest", mixed, rows=1, columns=2, base_cost=1)
    yield FixedCase("smallest-upright", mixed, rows=2, columns=1, base_cost=dearest)
    for down, across in SHORT_CUTS + LONGEST_LINKS + PAST_LINKS:
        sides, slope = {"rows": down + 1, "columns": abs(across) + 1}, "rising" if across < 0 else "falling"
        yield FixedCase(f"pair-{down}-by-{abs(across)}-apart", kinds.pair, **sides, slope=slope)
    for name in corpus():
        yield FixedCase(name, landmark, entry=name)
    shapes = fullest_shapes(limits.rows, limits.columns, limits.cells)
    if not shapes:
        return
    tallest, widest, largest = max(shapes), min(shapes), shapes[-1]
    for name, (rows, columns) in ("tallest", tallest), ("widest", widest):
        for label, cost in ("cheapest", 1), ("dearest", dearest):
            overrides = {"rows": rows, "columns": columns, "base_cost": cost, "buildings": 2}
            yield FixedCase(f"{name}-far-corners-{label}", mixed, LARGEST, layout="opposite-corners", **overrides)
    rows, columns = largest
    yield FixedCase("largest-full-dearest", mixed, LARGEST, rows=rows, columns=columns, buildings=rows * columns)
    yield FixedCase(
        "largest-one-gap", mixed, LARGEST, rows=columns, columns=rows, buildings=rows * columns - 1, base_cost=1
    )
    for layout in "many", "pattern":
        for label, cost in ("cheapest", 1), ("dearest", dearest):
            yield FixedCase(
                f"largest-{layout}-{label}", mixed, LARGEST, rows=rows, columns=columns, layout=layout, base_cost=cost
            )


CASES = Cases(
    CONTEST,
    samples=[
        Problem(["..*", "...", "*.."], 4),
        Problem(["*....", "....*", ".....", "*....", "....*"], 9),
        Problem(["......*", ".......", ".......", "*......"], 100),
    ],
    kinds=[
        kinds.random,
        mixed,
        kinds.smallest,
        kinds.largest,
        kinds.full,
        kinds.line,
        kinds.patterned,
        kinds.far_clusters,
        kinds.relays_needed,
        kinds.cheap_towers,
        kinds.dear_towers,
        kinds.power_9_needed,
        kinds.on_boundary,
        kinds.pair,
        kinds.rules_differ,
        landmark,
        near_landmark,
    ],
    sizes={"rows": "n", "columns": "m", "buildings": "the number of buildings", "base_cost": "a"},
    defaults=[*[mixed] * 9, near_landmark],
    fixed_cases=fixed_cases,
    tiny=tiny,
)
generate = CASES.generate
