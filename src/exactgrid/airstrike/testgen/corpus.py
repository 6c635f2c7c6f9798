"""Grids with a count at or next to a multiple of the modulus, which chance gives to one count in 10^9.

`python -m benchmarks.survey_airstrike` finds them. No missile can hit up to that turn, since no lead is shorter than a
side. Further turns may follow, with short leads: a program that takes a residue of 0 for "unreachable" fails on those.
"""

from functools import cache
from pathlib import Path

from exactgrid.airstrike.problem import Problem, check_size
from exactgrid.testgen.generating import RandomSource, Unfit
from exactgrid.testgen.patterns import images, padded

STORE = Path(__file__).with_suffix(".txt")


@cache
def corpus() -> dict[str, tuple[int, list[str]]]:
    """Turns and rows, by name. A line of the store is those three."""
    return {name: (int(turns), rows) for name, turns, *rows in map(str.split, STORE.read_text("ascii").splitlines())}


def near_modulus(rng: RandomSource) -> Problem:
    """a large count that is a multiple of the modulus, or 1 away from one"""
    turns, rows = rng.pick_from("entry", corpus())
    side, limits = len(rows), rng.limits
    shortest, longest = max(side, rng.sizes.get("min_lead", side)), rng.sizes.get("max_lead", limits.lead)
    if shortest > longest or rng.sizes.get("turns", turns) != turns or "obstacles" in rng.sizes:
        raise Unfit
    height, width = rng.size("rows", side, limits.rows), rng.size("columns", side, limits.columns)
    check_size(height, width, turns)
    grid = rng.choice(images(rows, "0123"))
    leads = [rng.randint(shortest, longest) for _ in range(turns - 1)]
    if not rng.asked & {"turns", "min_lead"} and rng.pick("ending", ["at-that-turn", "later"]) == "later":
        leads += [1, *(rng.randint(1, 2) for _ in range(rng.randint(1, 5)))]
    return Problem(padded(rng, grid, height, width, "*"), leads)
