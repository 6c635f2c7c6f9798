"""Fields whose optima have features too rare to wait for. `python -m benchmarks.survey_towers` finds them."""

from functools import cache
from pathlib import Path

from exactgrid.testgen.generating import RandomSource, Unfit
from exactgrid.testgen.patterns import images, padded, with_cell
from exactgrid.towers.problem import Problem, check_size
from exactgrid.towers.testgen.generator import draw_cost

STORE = Path(__file__).with_suffix(".txt")
SLOW = ("long-search", "hidden-optimum")  # their neighbours can take a hundred times as long as other fields


@cache
def corpus() -> dict[str, Problem]:
    """By name. A line of the store is a name, a base cost and the rows."""
    lines = map(str.split, STORE.read_text("ascii").splitlines())
    return {name: Problem(rows, int(cost)) for name, cost, *rows in lines}


@cache
def orientations(height: int, width: int, buildings: int | None) -> dict[str, list[list[str]]]:
    """Of each stored field that has this many buildings, the images that fit these sides, if any do."""
    found = {
        name: [rows for rows in images(stored.rows) if len(rows) <= height and len(rows[0]) <= width]
        for name, stored in corpus().items()
        if buildings in (None, len(stored.buildings))
    }
    return {name: fitting for name, fitting in found.items() if fitting}


def landmark(rng: RandomSource) -> Problem:
    """a stored field whose optimum has a rare feature or takes long to find, in any orientation"""
    return stored_field(rng, passing_over=())


def stored_field(rng: RandomSource, passing_over: tuple[str, ...]) -> Problem:
    """One that fits the sizes, and whose name has none of these beginnings."""
    sizes, limits = rng.sizes, rng.limits
    options = orientations(sizes.get("rows", limits.rows), sizes.get("columns", limits.columns), sizes.get("buildings"))
    names = [name for name in options if not name.startswith(passing_over)]
    name = rng.parameters.get("entry") or rng.choice(names or [""])
    if name not in options:
        raise Unfit
    rows = rng.choice(options[name])
    height, width = sizes.get("rows", len(rows)), sizes.get("columns", len(rows[0]))
    check_size(height, width)
    return Problem(padded(rng, rows, height, width, "."), sizes.get("base_cost", corpus()[name].base_cost))


def near_landmark(rng: RandomSource) -> Problem:
    """a stored field with a building moved, added or taken away, or with another cost"""
    return nudged(rng, stored_field(rng, passing_over=SLOW))


def nudged(rng: RandomSource, problem: Problem) -> Problem:
    rows, cost = list(problem.rows), problem.base_cost
    change = rng.choice(["move", "move", "cost", "cost-by-1"] + ["add", "remove"] * ("buildings" not in rng.sizes))
    empty = [cell for cell, symbol in enumerate("".join(rows)) if symbol == "."]
    if change in ("move", "add") and empty:
        rows = with_cell(rows, *divmod(rng.choice(empty), len(rows[0])), "*")
    if change in ("move", "remove") and "".join(rows).count("*") > 2:
        rows = with_cell(rows, *divmod(rng.choice(problem.buildings), len(rows[0])), ".")
    if change == "cost-by-1":
        cost = max(1, min(cost + rng.choice([-1, 1]), rng.limits.base_cost))
    return Problem(rows, draw_cost(rng) if change == "cost" else rng.sizes.get("base_cost", cost))
